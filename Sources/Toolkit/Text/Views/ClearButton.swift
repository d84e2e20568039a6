/// The cross in a grey disc that empties a text field.
final class ClearButton: UIControl {
    override var isHighlighted: Bool { didSet { setNeedsDisplay() } }

    override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { isInFingerSizedBounds(point) }

    override func draw(_ rect: CGRect) {
        let middle = CGPoint(x: bounds.midX.rounded(), y: bounds.midY.rounded())
        UIColor(white: isHighlighted ? 0.4 : 0.72, alpha: 1).setFill()
        UIBezierPath(ovalIn: CGRect(center: middle, size: CGSize(width: 18, height: 18))).fill()
        let cross = UIBezierPath()
        for reach in [CGPoint(x: 3.2, y: 3.2), CGPoint(x: 3.2, y: -3.2)] {
            cross.move(to: middle - reach)
            cross.addLine(to: middle + reach)
        }
        cross.lineWidth = 1.6
        cross.lineCapStyle = .round
        UIColor.white.setStroke()
        cross.stroke()
    }
}
