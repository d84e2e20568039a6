/// A direction and a length.
public struct CGVector: Hashable, Sendable {
    /// The components.
    public var dx, dy: CGFloat

    /// The vector of no length.
    public static var zero: CGVector { CGVector(dx: 0, dy: 0) }

    /// Makes the vector of no length.
    public init() { self = .zero }

    /// Makes a vector from its components.
    public init(dx: CGFloat, dy: CGFloat) {
        self.dx = dx
        self.dy = dy
    }
}
