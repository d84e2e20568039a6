import Glibc
import PixmanRaster
import PlaneGeometry

/// A part of a layer's style that animates on its own, seen as a list of numbers.
enum AnimatedProperty {
    case position, size, scrollOffset, transform, cornerRadius, opacity, backgroundColor

    /// Whether a new animation joins the running ones, which keeps motion smooth, or takes their place.
    var isAdditive: Bool { self != .opacity && self != .backgroundColor }

    /// What must be added to `new` to get `old`.
    func difference(from new: LayerStyle, to old: LayerStyle) -> [CGFloat] {
        var difference = zip(numbers(in: old), numbers(in: new)).map(-)
        // An exact half turn goes clockwise.
        if self == .transform { difference[0] = (difference[0] + 1e-9).asShortestTurn - 1e-9 }
        return difference
    }

    func add(_ difference: [CGFloat], times share: CGFloat, to style: inout LayerStyle) {
        let n = zip(numbers(in: style), difference).map { $0 + $1 * share }
        switch self {
        case .position: style.position = CGPoint(x: n[0], y: n[1])
        case .size: style.bounds.size = CGSize(width: max(0, n[0]), height: max(0, n[1]))
        case .scrollOffset: style.bounds.origin = CGPoint(x: n[0], y: n[1])
        case .cornerRadius: style.cornerRadius = n[0]
        case .opacity: style.opacity = n[0]
        case .backgroundColor:
            style.backgroundColor = CGColor(red: n[0] / n[3], green: n[1] / n[3], blue: n[2] / n[3], alpha: n[3])
        case .transform:
            let stretch = CGAffineTransform(a: n[1], b: 0, c: n[2], d: n[3], tx: 0, ty: 0)
            style.transform = stretch.concatenating(CGAffineTransform(translationX: n[4], y: n[5]).rotated(by: n[0]))
        }
    }

    private func numbers(in style: LayerStyle) -> [CGFloat] {
        switch self {
        case .position: return [style.position.x, style.position.y]
        case .size: return [style.bounds.width, style.bounds.height]
        case .scrollOffset: return [style.bounds.origin.x, style.bounds.origin.y]
        case .cornerRadius: return [style.cornerRadius]
        case .opacity: return [style.opacity]
        case .backgroundColor:
            // Premultiplied, so that fading in from clear does not pass through black.
            let color = style.backgroundColor ?? .clear
            return [color.red * color.alpha, color.green * color.alpha, color.blue * color.alpha, color.alpha]
        case .transform:
            // An angle and a stretch, so that a turning view does not shrink on the way. A mirror is no half turn.
            let t = style.transform
            let angle = t.isUpright && t.determinant < 0 ? 0 : atan2(t.b, t.a)
            let stretch = t.concatenating(CGAffineTransform(rotationAngle: -angle))
            return [angle, stretch.a, stretch.c, stretch.d, t.tx, t.ty]
        }
    }
}
