/// The wheel that turns while somebody waits.
enum Spokes {
    static let count = 8
    /// From one spoke to the next.
    static let interval: TimeInterval = 0.1

    /// How much a spoke shows while another leads.
    static func opacity(of index: Int, leading: Int) -> CGFloat {
        1 - 0.8 * CGFloat((leading - index + count) % count) / CGFloat(count)
    }

    static func draw(around center: CGPoint, radius: CGFloat, color: UIColor, opacity: (Int) -> CGFloat) {
        color.setStroke()
        for index in 0..<count {
            let direction = CGPoint(angle: 2 * .pi * CGFloat(index) / CGFloat(count) - .pi / 2)
            let spoke = UIBezierPath()
            spoke.move(to: center + direction * (radius * 7 / 15))
            spoke.addLine(to: center + direction * (radius * 13 / 15))
            spoke.lineWidth = radius * 3.5 / 15
            spoke.lineCapStyle = .round
            spoke.stroke(with: .normal, alpha: opacity(index))
        }
    }
}
