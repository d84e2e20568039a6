/// A ring over each finger of a replay.
@MainActor
final class FingerRings {
    private let overlay: UIWindow
    private var rings: [Contact: UIView] = [:]

    init(on screen: UIScreen) {
        overlay = UIWindow(frame: screen.bounds)
        overlay.windowLevel = .alert + 10000
        overlay.isUserInteractionEnabled = false
        overlay.isHidden = false
    }

    func hide() { overlay.isHidden = true }

    func follow(_ frame: InputFrame) {
        for change in frame.changes where change.contact.role == .touch {
            if change.phase == .began, !overlay.screen.dispatcher.isSecret(at: change.sample.location) {
                let ring = UIView()
                ring.layer.makeFingerRing(in: .systemOrange)
                overlay.addSubview(ring)
                rings[change.contact] = ring
            }
            rings[change.contact]?.center = change.sample.location.applying(overlay.screen.toSurface.inverted())
            if change.phase == .ended || change.phase == .cancelled {
                rings.removeValue(forKey: change.contact)?.removeFromSuperview()
            }
        }
    }
}
