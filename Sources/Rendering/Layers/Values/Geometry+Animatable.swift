import FingertipGeometry

extension CGFloat: Animatable {
    init?(boxed: Any) {
        // iOS asks any object for its `doubleValue`, and so storyboards get away with a corner radius of "10f".
        let number =
            (boxed as? any NumberValue)?.doubleValue ?? (boxed as? String).flatMap { Scanner(string: $0).scanDouble() }
        guard let number, number.isFinite else { return nil }
        self = number
    }

    func difference(to other: CGFloat) -> CGFloat { other - self }

    func adding(_ difference: CGFloat, times share: CGFloat) -> CGFloat { self + difference * share }

    func plus(_ other: CGFloat, times factor: CGFloat) -> CGFloat { self + other * factor }

    func separation(from other: CGFloat) -> CGFloat { abs(other - self) }
}

extension CGPoint: Animatable {
    init?(boxed: Any) {
        guard let point: CGPoint = unboxed(boxed), point.isFinite else { return nil }
        self = point
    }

    func difference(to other: CGPoint) -> CGPoint { other - self }

    func adding(_ difference: CGPoint, times share: CGFloat) -> CGPoint { self + difference * share }

    func adding(_ difference: CGPoint, shares: CGPoint) -> CGPoint {
        CGPoint(x: x + difference.x * shares.x, y: y + difference.y * shares.y)
    }

    func plus(_ other: CGPoint, times factor: CGFloat) -> CGPoint { self + other * factor }

    func separation(from other: CGPoint) -> CGFloat { distance(to: other) }

    static func component(named name: String) -> PartialKeyPath<CGPoint>? { ["x": \Self.x, "y": \Self.y][name] }
}

extension CGSize: Animatable {
    init?(boxed: Any) {
        guard let size: CGSize = unboxed(boxed), size.isFinite else { return nil }
        self = size
    }

    func difference(to other: CGSize) -> CGSize { other.plus(self, times: -1) }

    func adding(_ difference: CGSize, times share: CGFloat) -> CGSize { plus(difference, times: share) }

    func plus(_ other: CGSize, times factor: CGFloat) -> CGSize {
        CGSize(width: width + other.width * factor, height: height + other.height * factor)
    }

    func separation(from other: CGSize) -> CGFloat { CGPoint(x: other.width - width, y: other.height - height).length }

    static func component(named name: String) -> PartialKeyPath<CGSize>? {
        ["width": \Self.width, "height": \Self.height][name]
    }
}

extension CGRect: Animatable {
    init?(boxed: Any) {
        guard let rect: CGRect = unboxed(boxed), rect.isFinite else { return nil }
        self = rect
    }

    func difference(to other: CGRect) -> CGRect { other.plus(self, times: -1) }

    func adding(_ difference: CGRect, times share: CGFloat) -> CGRect { plus(difference, times: share) }

    func plus(_ other: CGRect, times factor: CGFloat) -> CGRect {
        CGRect(origin: origin.plus(other.origin, times: factor), size: size.plus(other.size, times: factor))
    }

    func separation(from other: CGRect) -> CGFloat {
        origin.separation(from: other.origin) + size.separation(from: other.size)
    }

    static func component(named name: String) -> PartialKeyPath<CGRect>? {
        let components: [String: PartialKeyPath<CGRect>] = [
            "origin": \.origin, "origin.x": \.origin.x, "origin.y": \.origin.y,
            "size": \.size, "size.width": \.size.width, "size.height": \.size.height,
        ]
        return components[name]
    }
}
