import PixmanRaster
import PlaneGeometry
import ResponderChain

/// The part of a slider or switch that the finger moves.
final class Knob: UIView {
    init(diameter: CGFloat) {
        super.init(frame: CGRect(x: 0, y: 0, width: diameter, height: diameter))
        isUserInteractionEnabled = false
        backgroundColor = .white
        layer.cornerRadius = diameter / 2
        layer.shadowOpacity = 0.3
        layer.shadowRadius = 2.5
        layer.shadowOffset = CGSize(width: 0, height: 1.5)
    }

    required init?(coder: NSCoder) { nil }
}

extension UIView {
    /// A plain view that is only there to be seen.
    static func ornament(in parent: UIView) -> UIView {
        let view = UIView()
        view.isUserInteractionEnabled = false
        parent.addSubview(view)
        return view
    }

    /// Whether a point is in the bounds, grown where needed to make a target of 44 points.
    func isInFingerSizedBounds(_ point: CGPoint) -> Bool {
        bounds.insetBy(dx: min(0, bounds.width / 2 - 22), dy: min(0, bounds.height / 2 - 22)).contains(point)
    }

    /// Lays out the subviews now, gliding them into place if asked.
    func rearrange(animated: Bool) {
        setNeedsLayout()
        guard animated else { return }
        UIView.animate(withDuration: 0.2, options: [.allowUserInteraction, .curveEaseOut]) { layoutIfNeeded() }
    }
}
