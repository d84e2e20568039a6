/// The room for scrolling in one direction, and how a finger moves the content in it. Offsets are in points.
struct ScrollAxis {
    /// How much of a pull just past the end the content follows.
    private static let elasticity: CGFloat = 0.55

    let range: ClosedRange<CGFloat>
    let viewport: CGFloat
    let isScrollable: Bool
    let bounces: Bool

    /// Whether content at `offset` is short of the end that a change in `direction` leads to.
    func hasRoom(at offset: CGFloat, towards direction: CGFloat) -> Bool {
        direction > 0 ? offset < range.upperBound - 0.5 : offset > range.lowerBound + 0.5
    }

    /// Where content goes when a finger pulls it on by `step`. Past an end it lags more and more.
    func offset(_ offset: CGFloat, pulledBy step: CGFloat) -> CGFloat {
        isScrollable && step != 0 ? self.offset(pulledTo: pull(giving: offset) + step) : offset
    }

    func offset(pulledTo wanted: CGFloat) -> CGFloat {
        let end = wanted.clamped(to: range)
        guard bounces, isScrollable, viewport > 0 else { return end }
        let pull = (wanted - end) * Self.elasticity
        return end + pull * viewport / (abs(pull) + viewport)
    }

    /// The page that content comes to rest on: the nearest, or after a flick the next in its direction.
    func page(from offset: CGFloat, flick: CGFloat) -> CGFloat {
        guard viewport > 0 else { return offset }
        let rule: FloatingPointRoundingRule = flick == 0 ? .toNearestOrEven : flick > 0 ? .up : .down
        return (range.lowerBound + ((offset - range.lowerBound) / viewport).rounded(rule) * viewport).clamped(to: range)
    }

    /// The inverse of `offset(pulledTo:)`.
    private func pull(giving offset: CGFloat) -> CGFloat {
        let end = offset.clamped(to: range)
        return end + (offset - end) * viewport / max(1, viewport - abs(offset - end)) / Self.elasticity
    }
}
