import FingertipGeometry

/// An upright rectangle of whole pixels; the maximum edges are outside it.
package struct PixelBox: Equatable, Sendable {
    /// Coordinates are cut off here, far outside any image and well inside pixman's 32 bits.
    @inlinable package static var limit: CGFloat { 16_777_216 }

    /// Add it and round down to get the nearest pixel. Its excess keeps errors of arithmetic from deciding a tie.
    @inlinable package static var roundingShift: CGFloat { 0.500_001 }

    package var minX, minY, maxX, maxY: Int

    @inlinable package static var empty: PixelBox { PixelBox(width: 0, height: 0) }

    @inlinable package init(minX: Int, minY: Int, maxX: Int, maxY: Int) {
        self.minX = minX
        self.minY = minY
        self.maxX = maxX
        self.maxY = maxY
    }

    @inlinable package init(width: Int, height: Int) { self.init(minX: 0, minY: 0, maxX: width, maxY: height) }

    /// The pixels of a surface, rounded as the fractional-scale protocol asks.
    package init(size: CGSize, scale: CGFloat) {
        // Its scales are 120ths, which are not exact in binary: 810 × 1.15 falls just short of 931.5.
        let numerator = (scale * 120).rounded()
        func side(_ points: CGFloat) -> CGFloat { numerator / 120 == scale ? points * numerator / 120 : points * scale }
        self.init(nearest: CGRect(x: 0, y: 0, width: side(size.width), height: side(size.height)))
    }

    /// Every pixel that `rect` touches.
    @inlinable package init(enclosing rect: CGRect) { self.init(rect, low: .down, high: .up) }

    /// The pixels that lie wholly in `rect`.
    @inlinable package init(within rect: CGRect) { self.init(rect, low: .up, high: .down) }

    /// `rect` with each edge moved to the nearest pixel boundary.
    @inlinable package init(nearest rect: CGRect) {
        self.init(rect.offsetBy(dx: Self.roundingShift, dy: Self.roundingShift), low: .down, high: .down)
    }

    @inlinable @inline(__always)
    init(_ rect: CGRect, low: FloatingPointRoundingRule, high: FloatingPointRoundingRule) {
        let range = -Self.limit...Self.limit
        self.init(
            minX: Int(rect.minX.clamped(to: range).rounded(low)), minY: Int(rect.minY.clamped(to: range).rounded(low)),
            maxX: Int(rect.maxX.clamped(to: range).rounded(high)),
            maxY: Int(rect.maxY.clamped(to: range).rounded(high)))
    }

    @inlinable package var width: Int { maxX - minX }
    @inlinable package var height: Int { maxY - minY }
    @inlinable package var isEmpty: Bool { maxX <= minX || maxY <= minY }
    @inlinable package var area: Int { isEmpty ? 0 : width * height }
    @inlinable package var rect: CGRect { CGRect(x: minX, y: minY, width: width, height: height) }

    @inlinable package func intersection(_ other: PixelBox) -> PixelBox {
        PixelBox(
            minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX),
            maxY: min(maxY, other.maxY))
    }

    @inlinable package func intersects(_ other: PixelBox) -> Bool { !intersection(other).isEmpty }

    @inlinable package func union(_ other: PixelBox) -> PixelBox {
        if isEmpty || other.isEmpty { return isEmpty ? other : self }
        return PixelBox(
            minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX),
            maxY: max(maxY, other.maxY))
    }

    @inlinable package func contains(_ other: PixelBox) -> Bool {
        other.minX >= minX && other.minY >= minY && other.maxX <= maxX && other.maxY <= maxY
    }

    @inlinable package func offset(dx: Int, dy: Int) -> PixelBox {
        PixelBox(minX: minX + dx, minY: minY + dy, maxX: maxX + dx, maxY: maxY + dy)
    }

    @inlinable package func grown(by margin: Int) -> PixelBox {
        isEmpty ? self : PixelBox(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
    }

    /// Calls `body` with each of the up to four boxes that are left when `hole` is cut out.
    @inlinable package func forEachPart(outside hole: PixelBox, _ body: (PixelBox) -> Void) {
        let hole = intersection(hole)
        guard !hole.isEmpty else { return isEmpty ? () : body(self) }
        if minY < hole.minY { body(PixelBox(minX: minX, minY: minY, maxX: maxX, maxY: hole.minY)) }
        if minX < hole.minX { body(PixelBox(minX: minX, minY: hole.minY, maxX: hole.minX, maxY: hole.maxY)) }
        if hole.maxX < maxX { body(PixelBox(minX: hole.maxX, minY: hole.minY, maxX: maxX, maxY: hole.maxY)) }
        if hole.maxY < maxY { body(PixelBox(minX: minX, minY: hole.maxY, maxX: maxX, maxY: maxY)) }
    }

    /// The box grown to a grid whose pitch is a power of two.
    @inlinable package func aligned(to pitch: Int) -> PixelBox {
        guard !isEmpty else { return self }
        return PixelBox(
            minX: minX & -pitch, minY: minY & -pitch, maxX: (maxX + pitch - 1) & -pitch,
            maxY: (maxY + pitch - 1) & -pitch)
    }
}
