import Fingertip
import FingertipPaintDocument
import Glibc

/// The end of a stroke that has not been painted yet: a line to where the finger will be when the frame is shown.
///
/// It lies over the ink and is no part of the drawing.
@MainActor
final class PredictedTip {
    /// A finger that rests sends nothing, so a guess is withdrawn after this long.
    private static let lifetime: TimeInterval = 0.04

    private let capsule = StillLayer()
    private var expiry: DelayedAction?

    init(over ink: UIView) {
        capsule.isHidden = true
        ink.layer.addSublayer(capsule)
    }

    /// `place` is in the view's coordinates.
    func show(after stroke: Stroke, through viewport: Viewport, reaching place: CGPoint?) {
        expiry?.cancel()
        guard let place, let dab = stroke.dabs.last, stroke.ink != .eraser else {
            capsule.isHidden = true
            return
        }
        let last = (place: viewport.shown(dab.place), width: dab.width * viewport.scale)
        let way = CGVector(dx: place.x - last.place.x, dy: place.y - last.place.y)
        capsule.bounds.size = CGSize(width: hypot(way.dx, way.dy) + last.width, height: last.width)
        capsule.cornerRadius = last.width / 2
        capsule.position = CGPoint(x: last.place.x + way.dx / 2, y: last.place.y + way.dy / 2)
        capsule.setAffineTransform(CGAffineTransform(rotationAngle: atan2(way.dy, way.dx)))
        capsule.backgroundColor = stroke.ink.color.cgColor
        capsule.isHidden = false
        expiry = DelayedAction(after: Self.lifetime) { [capsule] in capsule.isHidden = true }
    }

    func remove() {
        expiry?.cancel()
        capsule.removeFromSuperlayer()
    }
}
