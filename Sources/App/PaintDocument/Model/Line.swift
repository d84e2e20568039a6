import FingertipGeometry

/// One step of a stroke, with round ends.
public struct Line: Sendable {
    /// What it is made with.
    public let ink: Ink
    /// Its two ends, in points.
    public var start, end: CGPoint
    /// In points.
    public var width: CGFloat

    /// Makes a line as wide as its second dab.
    @inlinable public init(ink: Ink, start: Dab, end: Dab) {
        self.ink = ink
        self.start = start.place
        self.end = end.place
        width = end.width
    }

    /// All that it covers.
    @inlinable public var box: CGRect {
        let span = CGRect(x: start.x, y: start.y, width: end.x - start.x, height: end.y - start.y)
        return span.insetBy(dx: -width / 2, dy: -width / 2)
    }
}

/// The lines of a stroke, unpacked.
public struct Lines: RandomAccessCollection {
    @usableFromInline let ink: Ink
    @usableFromInline let dabs: [Dab]

    /// Zero.
    @inlinable public var startIndex: Int { 0 }
    /// The number of lines.
    @inlinable public var endIndex: Int { dabs.count }

    /// The line that leads to a dab.
    @inlinable public subscript(index: Int) -> Line {
        Line(ink: ink, start: dabs[Swift.max(0, index - 1)], end: dabs[index])
    }
}
