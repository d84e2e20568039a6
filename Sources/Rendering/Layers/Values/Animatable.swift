import FingertipGeometry

/// A value that can be shown partway to another.
protocol Animatable: Equatable {
    associatedtype Difference

    /// Reads what an app gave as `Any`. Returns nil for another type, and for numbers that are not finite.
    init?(boxed: Any)

    /// What an app gets as `Any`.
    var boxed: Any? { get }
    /// What stands for nil while an optional value is on its way to or from it; if nil, the value jumps.
    static var absent: Self? { get }

    /// What must be added to this value to get `other`.
    func difference(to other: Self) -> Difference

    func adding(_ difference: Difference, times share: CGFloat) -> Self

    /// Only what has a place on the screen can be further along one axis than along the other.
    func adding(_ difference: Difference, shares: CGPoint) -> Self

    /// The sum that `byValue` and additive animations mean.
    func plus(_ other: Self, times factor: CGFloat) -> Self

    /// How far apart two values are, for an even pace.
    func separation(from other: Self) -> CGFloat

    /// The part that a key path such as "size.width" names.
    static func component(named name: String) -> PartialKeyPath<Self>?
}

extension Animatable {
    var boxed: Any? { self }
    static var absent: Self? { nil }

    func adding(_ difference: Difference, shares: CGPoint) -> Self { adding(difference, times: shares.x) }

    func plus(_ other: Self, times factor: CGFloat) -> Self { other }

    func separation(from other: Self) -> CGFloat { 1 }

    static func component(named name: String) -> PartialKeyPath<Self>? { nil }

    func mixed(with other: Self, share: CGFloat) -> Self { adding(difference(to: other), times: share) }
}

/// A value that has nothing between it and another, and so jumps halfway.
protocol Jumping: Animatable where Difference == Self {}

extension Jumping {
    func difference(to other: Self) -> Self { other }

    func adding(_ other: Self, times share: CGFloat) -> Self { share < 0.5 ? self : other }
}

/// The way between two values that can be mixed only sometimes.
enum Way<Mixing, Value> {
    case mix(Mixing)
    case jump(to: Value)
}

extension Optional: Animatable where Wrapped: Animatable {
    init?(boxed: Any) {
        guard let value = Wrapped(boxed: boxed) else { return nil }
        self = .some(value)
    }

    var boxed: Any? { self?.boxed }

    func difference(to other: Self) -> Way<Wrapped.Difference, Self> {
        guard let from = self ?? Wrapped.absent, let to = other ?? Wrapped.absent else { return .jump(to: other) }
        return .mix(from.difference(to: to))
    }

    func adding(_ way: Way<Wrapped.Difference, Self>, times share: CGFloat) -> Self {
        switch way {
        case .mix(let difference): (self ?? Wrapped.absent)?.adding(difference, times: share)
        case .jump(let other): share < 0.5 ? self : other
        }
    }

    func plus(_ other: Self, times factor: CGFloat) -> Self {
        other.map { self?.plus($0, times: factor) ?? $0 } ?? self
    }

    func separation(from other: Self) -> CGFloat { other.flatMap { self?.separation(from: $0) } ?? 1 }
}

extension Array: Animatable where Element: Animatable {
    init?(boxed: Any) {
        guard let boxes = boxed as? [Any] else { return nil }
        self = boxes.compactMap(Element.init(boxed:))
        if count != boxes.count { return nil }
    }

    func difference(to other: Self) -> Way<[Element.Difference], Self> {
        count == other.count ? .mix(zip(self, other).map { $0.difference(to: $1) }) : .jump(to: other)
    }

    func adding(_ way: Way<[Element.Difference], Self>, times share: CGFloat) -> Self {
        switch way {
        case .mix(let differences):
            differences.count == count ? zip(self, differences).map { $0.adding($1, times: share) } : self
        case .jump(let other): share < 0.5 ? self : other
        }
    }

    func plus(_ other: Self, times factor: CGFloat) -> Self {
        count == other.count ? zip(self, other).map { $0.plus($1, times: factor) } : other
    }
}

extension Bool: Jumping {
    init?(boxed: Any) {
        guard let value = boxed as? Bool ?? CGFloat(boxed: boxed).map({ $0 != 0 }) else { return nil }
        self = value
    }
}
