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
