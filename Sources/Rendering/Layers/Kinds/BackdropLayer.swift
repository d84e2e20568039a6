import FingertipEnvironment
import FingertipGeometry
import FingertipRaster

/// A layer that shows what lies behind it, blurred.
package final class BackdropLayer: CALayer {
    private struct Frost {
        var radius: CGFloat = 0
    }

    /// A blur is done on a smaller copy, as long as its deviation there keeps to this many pixels.
    private static let leastDeviation: CGFloat = 3
    private static let radius = LayerProperty<BackdropLayer, Frost, CGFloat>(
        "radius", in: \.frost, at: \.radius, blending: .replacing)

    private var frost = Frost()
    private var blurred: Picture?
    /// What `blurred` was made from.
    private var source: (list: DisplayList, box: PixelBox, deviation: CGFloat, transform: CGAffineTransform)?
    private var sharp: Bitmap?

    package required init() {
        super.init()
        isFixture = true
        masksToBounds = true
    }

    /// The deviation of the blur, in points.
    package var radius: CGFloat {
        get { frost.radius }
        set { Self.radius.change(to: newValue, in: self) }
    }

    override func picture(in bounds: CGRect) -> Picture? {
        host?.part(Backdrops.self).add(self)
        return blurred
    }

    /// Blurs again if `damage` has changed what lies behind, and adds to it what that changes.
    fileprivate func refresh(under root: CALayer, through toPixels: CGAffineTransform, damage: Region) {
        guard let transform = transformToPixels(rootTransform: toPixels) else { return }
        let box = PixelBox(enclosing: shown.style.bounds.applying(transform)).intersection(damage.bounds)
        guard !box.isEmpty, damage.intersects(box) else { return }
        let deviation = presented(frost).radius * transform.determinant.magnitude.squareRoot()
        var view = Viewpoint(toPixels, clip: deviation < 1 ? .empty : box)
        view.stop = Viewpoint.Stop(before: self)
        let list = DisplayList(of: root, from: view)
        if let source, source == (list, box, deviation, transform) { return }
        source = (list, box, deviation, transform)

        blurred = blur(list, in: view.clip, deviation: deviation).flatMap {
            let enlargement = CGAffineTransform(mapping: $0.bounds.rect, onto: box.rect)
            return Picture(.bitmap($0), placement: enlargement.concatenating(transform.inverted()))
        }
        shown.picture = blurred
        for layer in sequence(first: self as CALayer, next: \.superlayer) { layer.insidesDidChange() }
        damage.add(box)
    }

    /// Nil while the layer is not seen, or is part of a flattened picture, in which it keeps the blur that it had.
    private func transformToPixels(rootTransform: CGAffineTransform) -> CGAffineTransform? {
        let path = shownPath(through: rootTransform)
        let isShown = path.allSatisfy { layer, _, _ in
            !layer.shown.extent.isNull && layer.shown.flattening == nil && layer.superlayer?.maskLayer !== layer
        }
        guard isShown, let own = path.last?.own, own.isInvertible else { return nil }
        return own
    }

    private func blur(_ list: DisplayList, in box: PixelBox, deviation: CGFloat) -> Bitmap? {
        if sharp?.bounds != box { sharp = Bitmap(bounds: box, isOpaque: true) }
        guard let sharp else { return nil }
        list.paint([box], into: sharp)
        var bitmap = sharp
        var deviation = deviation
        while deviation >= 2 * Self.leastDeviation, min(bitmap.bounds.width, bitmap.bounds.height) > 1,
            let half = bitmap.halved()
        {
            bitmap = half
            deviation /= 2
        }
        bitmap.blur(deviation: deviation)
        return bitmap
    }
}

/// The backdrop layers of one screen.
@MainActor
final class Backdrops: EnvironmentPart {
    private struct Member { weak var layer: BackdropLayer? }

    private var members: [ObjectIdentifier: Member] = [:]

    init(in environment: Environment) {}

    fileprivate func add(_ layer: BackdropLayer) { members[ObjectIdentifier(layer)] = Member(layer: layer) }

    /// It goes from back to front, since one may lie behind another.
    func refresh(under root: CALayer, through toPixels: CGAffineTransform, damage: Region) {
        guard !members.isEmpty, !damage.isEmpty else { return }
        members = members.filter { $0.value.layer?.host === root.host }
        let layers = members.values.compactMap(\.layer).map { (layer: $0, path: $0.paintingPath) }
        for (layer, _) in layers.sorted(by: { $0.path.lexicographicallyPrecedes($1.path) }) {
            layer.refresh(under: root, through: toPixels, damage: damage)
        }
    }
}

extension CALayer {
    /// The place of each ancestor, and then of this layer, among its siblings.
    fileprivate var paintingPath: [Int] {
        sequence(first: self, next: \.superlayer).reversed().map {
            $0.superlayer?.paintedSublayers.firstIndex(of: $0) ?? 0
        }
    }
}
