import FingertipGeometry

/// Dabs joined by straight lines, each line as wide as the dab that it leads to.
public struct Stroke: Equatable, Sendable {
    /// What it is made with.
    public let ink: Ink
    /// Whether the dabs go round an area that is painted too, as those of a fill or a stamp do.
    public let isFilled: Bool
    /// Oldest first.
    public private(set) var dabs = PackedDabs()

    /// Makes the stroke of a brush.
    public init(ink: Ink, dabs: [Dab] = []) {
        self.init(ink: ink, isFilled: false, dabs: PackedDabs())
        for dab in dabs { add(dab) }
    }

    /// Makes an area, by the even-odd rule. Its outlines are drawn `edge` points wide.
    public init(ink: Ink, filling outlines: [[CGPoint]], edge: CGFloat) {
        self.init(ink: ink, isFilled: true, dabs: PackedDabs())
        for outline in outlines {
            let ring = outline.map { Dab(at: $0, radius: edge / 2) }
            guard let start = ring.first else { continue }
            // Coming back to its start is what ends an outline.
            for dab in [start] + ring.filter({ $0 != start }) + [start] { add(dab) }
        }
    }

    init(ink: Ink, isFilled: Bool, dabs: PackedDabs) {
        self.ink = ink
        self.isFilled = isFilled
        self.dabs = dabs
    }

    /// All that it covers.
    public var bounds: CGRect { dabs.bounds }
    /// The line that leads to each dab; the first is a dot.
    public var lines: Lines { Lines(ink: ink, dabs: Array(dabs)) }

    /// The outlines of an area.
    public var outlines: [[CGPoint]] {
        var outlines: [[CGPoint]] = []
        var ring: [CGPoint] = []
        for dab in dabs {
            if dab.place == ring.first {
                outlines.append(ring)
                ring = []
            } else {
                ring.append(dab.place)
            }
        }
        return outlines
    }

    /// Extends the stroke.
    public mutating func add(_ dab: Dab) { dabs.append(dab) }
}
