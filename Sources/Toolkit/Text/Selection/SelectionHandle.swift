/// The bar and knob at one end of a selection.
final class SelectionHandle: UIView {
    private static let knobSide: CGFloat = 12
    private static let reach: CGFloat = 22

    let isStart: Bool
    var isHeld = false { didSet { knob.transform = isHeld ? CGAffineTransform(scaleX: 1.4, y: 1.4) : .identity } }

    private let knob = UIView(frame: CGRect(x: 0, y: 0, width: knobSide, height: knobSide))

    init(isStart: Bool) {
        self.isStart = isStart
        super.init(frame: .zero)
        isHidden = true
        knob.layer.cornerRadius = Self.knobSide / 2
        addSubview(knob)
    }

    required init?(coder: NSCoder) { nil }

    func place(at rect: CGRect, color: UIColor) {
        frame = rect
        backgroundColor = color
        knob.backgroundColor = color
        knob.center = CGPoint(
            x: rect.width / 2, y: isStart ? -Self.knobSide / 2 + 1 : rect.height + Self.knobSide / 2 - 1)
    }

    override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        abs(point.x - knob.center.x) <= Self.reach && abs(point.y - knob.center.y) <= Self.reach
    }
}
