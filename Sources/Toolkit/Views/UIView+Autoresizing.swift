extension UIView {
    /// The lengths that give way when the superview is resized.
    public struct AutoresizingMask: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// The three lengths across.
        public static let flexibleLeftMargin = Self(rawValue: 1), flexibleWidth = Self(rawValue: 2),
            flexibleRightMargin = Self(rawValue: 4)
        /// The three lengths down.
        public static let flexibleTopMargin = Self(rawValue: 8), flexibleHeight = Self(rawValue: 16),
            flexibleBottomMargin = Self(rawValue: 32)
    }

    func autoresize(from old: CGSize, to new: CGSize) {
        // Worked out without the transform, which would otherwise leak into the size.
        let size = bounds.size
        let anchor = layer.anchorPoint
        let mask = autoresizingMask
        var across = Span(start: center.x - anchor.x * size.width, length: size.width)
        across.stretch(
            from: old.width, to: new.width, flexibleBefore: mask.contains(.flexibleLeftMargin),
            within: mask.contains(.flexibleWidth), after: mask.contains(.flexibleRightMargin))
        var down = Span(start: center.y - anchor.y * size.height, length: size.height)
        down.stretch(
            from: old.height, to: new.height, flexibleBefore: mask.contains(.flexibleTopMargin),
            within: mask.contains(.flexibleHeight), after: mask.contains(.flexibleBottomMargin))
        if transform.isIdentity {
            frame = CGRect(x: across.start, y: down.start, width: across.length, height: down.length)
        } else {
            bounds.size = CGSize(width: across.length, height: down.length)
            center = CGPoint(x: across.start + anchor.x * across.length, y: down.start + anchor.y * down.length)
        }
    }
}

/// Where a view lies along one axis of its superview.
private struct Span {
    var start: CGFloat
    var length: CGFloat

    /// Shares the superview's growth among the flexible parts in proportion to them, or evenly if they have no length.
    mutating func stretch(from old: CGFloat, to new: CGFloat, flexibleBefore before: Bool, within: Bool, after: Bool) {
        let flexibleCount = [before, within, after].count(where: \.self)
        guard flexibleCount > 0 else { return }
        let end = old - start - length
        let total = (before ? abs(start) : 0) + (within ? abs(length) : 0) + (after ? abs(end) : 0)
        func growth(of part: CGFloat) -> CGFloat {
            (new - old) * (total > 0 ? abs(part) / total : 1 / CGFloat(flexibleCount))
        }
        if before { start += growth(of: start) }
        if within { length = max(0, length + growth(of: length)) }
    }
}
