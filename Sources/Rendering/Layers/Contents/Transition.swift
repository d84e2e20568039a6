import FingertipGeometry
import FingertipRaster

/// How a layer's new look takes the place of the old. A direction is a step of 1 along one axis.
package enum TransitionStyle {
    case fade
    case moveIn(CGPoint)
    case push(CGPoint)
    case reveal(CGPoint)
    /// The layer turns over like a card, whose near edge goes in this direction.
    case flip(CGPoint)
    /// The old look swings up about the top edge like a page, or the new one swings down.
    case turnPage(isUp: Bool)
}

/// A transition that is under way.
struct Transition {
    /// One of the two looks, and where it is in the layer.
    struct Sheet {
        var picture: Picture?
        var opacity: CGFloat
        var projection = Projection.identity

        var rect: CGRect { projection.bounds(of: picture?.rect ?? .null) }
    }

    let style: TransitionStyle
    let progress: CGFloat
    let old: Sheet
    /// How opaque the layer is once the transition is over.
    var newOpacity: CGFloat = 1

    /// Whether the sheets are cut off at the layer's bounds.
    var slides: Bool {
        switch style {
        case .moveIn, .push, .reveal: true
        case .fade, .flip, .turnPage: false
        }
    }

    /// Returns what to show, back to front. The two sheets of a fade are to be mixed.
    func sheets(new picture: Picture?, in bounds: CGRect) -> [Sheet] {
        let new = Sheet(picture: picture, opacity: newOpacity)
        func moved(_ sheet: Sheet, _ direction: CGPoint, by share: CGFloat) -> Sheet {
            var sheet = sheet
            sheet.projection = Projection(
                .init(translationX: direction.x * share * bounds.width, y: direction.y * share * bounds.height))
            return sheet
        }
        func turned(_ sheet: Sheet, _ direction: CGPoint, by angle: CGFloat, about pivot: CGPoint) -> Sheet {
            var eye = CATransform3DIdentity
            eye.m34 = -1 / (2.5 * max(1, bounds.width, bounds.height))
            var sheet = sheet
            sheet.projection = CATransform3DRotate(eye, angle, -direction.y, direction.x, 0).about(pivot).projection
            return sheet
        }
        switch style {
        case .fade: return [old, new]
        case .moveIn(let direction): return [old, moved(new, direction, by: progress - 1)]
        case .push(let direction):
            return [moved(old, direction, by: progress), moved(new, direction, by: progress - 1)]
        case .reveal(let direction): return [new, moved(old, direction, by: progress)]
        case .flip(let direction):
            let isOld = progress < 0.5
            return [
                turned(isOld ? old : new, direction, by: (isOld ? progress : progress - 1) * .pi, about: bounds.middle)
            ]
        case .turnPage(let isUp):
            let angle = (isUp ? progress : 1 - progress).clamped(to: 0...1) * .pi / 2
            let page = turned(
                isUp ? old : new, CGPoint(x: 0, y: -1), by: angle, about: CGPoint(x: bounds.midX, y: bounds.minY))
            return [isUp ? new : old, page]
        }
    }
}

extension CALayer {
    /// Takes a picture of the layer as the screen last showed it, and returns the effect that leads away from that.
    func transitionEffect(_ style: TransitionStyle, over range: ClosedRange<CGFloat> = 0...1) -> Effect {
        let picture = shown.scale.flatMap { Flattening.of(self, extent: coveredRect, scale: $0).picture }
        let opacity = shown.transition?.newOpacity ?? (shown.style.isInvisible ? 0 : shown.style.opacity)
        let old = Transition.Sheet(picture: picture, opacity: opacity)
        return ModelEffect<Transition?> { transition, moment in
            let progress = range.lowerBound + (range.upperBound - range.lowerBound) * moment.progress.x
            transition = Transition(style: style, progress: progress, old: old)
        }
    }
}

@MainActor
extension DisplayList {
    mutating func append(
        _ transition: Transition, new picture: Picture?, in bounds: CGRect, through toPixels: Projection, clip: PixelBox
    ) {
        let lists = transition.sheets(new: picture, in: bounds).map { sheet in
            var list = DisplayList()
            guard let picture = sheet.picture else { return list }
            list.append(
                picture, through: sheet.projection.concatenating(toPixels), tint: Pixel(fadingTo: sheet.opacity),
                in: clip)
            return list
        }
        var weights = DisplayList()
        if case .fade = transition.style {
            let box = lists[0].extents.union(lists[1].extents)
            weights.append(.fill(Pixel(fadingTo: transition.progress)), in: box)
            return append(Mix(lists[1], by: weights, otherwise: lists[0]), in: box)
        }
        var all = DisplayList()
        for list in lists { all.append(contentsOf: list) }
        guard transition.slides, let transform = toPixels.affine else { return append(contentsOf: all) }
        append(all, within: Silhouette(of: LayerStyle(bounds: bounds), through: transform))
    }
}
