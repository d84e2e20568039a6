/// The picture on a key. It is a path, since a kiosk may have no font or icon set with these signs.
final class KeyIcon: UIView {
    enum Shape: Equatable {
        case shift(KeyboardState.Shift)
        case delete, enter, globe, dismiss
    }

    static let side: CGFloat = 26

    var look: (shape: Shape, ink: UIColor)? {
        didSet {
            isHidden = look == nil
            if look?.shape != oldValue?.shape || look?.ink != oldValue?.ink { setNeedsDisplay() }
        }
    }

    override func draw(_ rect: CGRect) {
        guard let (shape, ink) = look else { return }
        let path = UIBezierPath()
        for stroke in Self.strokes(of: shape) {
            let points = stroke.map { CGPoint(x: $0.0, y: $0.1) }
            path.move(to: points[0])
            for point in points.dropFirst() { path.addLine(to: point) }
        }
        if shape == .globe {
            path.append(UIBezierPath(ovalIn: CGRect(x: 3, y: 3, width: 20, height: 20)))
            path.append(UIBezierPath(ovalIn: CGRect(x: 8.5, y: 3, width: 9, height: 20)))
        }
        path.lineWidth = 1.6
        path.lineJoinStyle = .round
        path.lineCapStyle = .round
        ink.set()
        if shape == .shift(.once) || shape == .shift(.locked) { path.fill() }
        path.stroke()
    }

    private static func strokes(of shape: Shape) -> [[(CGFloat, CGFloat)]] {
        switch shape {
        case .shift(.locked):
            [[(13, 3), (23, 13), (17, 13), (17, 18), (9, 18), (9, 13), (3, 13), (13, 3)], [(9, 22), (17, 22)]]
        case .shift: [[(13, 4), (23, 14), (17, 14), (17, 21), (9, 21), (9, 14), (3, 14), (13, 4)]]
        case .delete:
            [[(9, 5), (24, 5), (24, 21), (9, 21), (2, 13), (9, 5)], [(12, 10), (18, 16)], [(18, 10), (12, 16)]]
        case .enter: [[(22, 6), (22, 15), (4, 15)], [(9, 10), (4, 15), (9, 20)]]
        case .globe: [[(4, 9.5), (22, 9.5)], [(4, 16.5), (22, 16.5)]]
        case .dismiss:
            [[(3, 4), (23, 4), (23, 16), (3, 16), (3, 4)], [(9, 12.5), (17, 12.5)], [(9, 20), (13, 23), (17, 20)]]
                + [7, 11, 15, 19].map { [($0 - 0.3, 8), ($0 + 0.3, 8)] }
        }
    }
}
