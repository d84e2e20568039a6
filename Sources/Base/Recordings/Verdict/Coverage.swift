import FingertipGeometry

/// Which cells of a grid over the screen have been touched.
public struct Coverage: Sendable {
    /// For each cell, row by row.
    public private(set) var isTouched: [Bool]

    private let size: CGSize
    private let columns: Int
    private let rows: Int

    /// Makes a grid of cells of about a size.
    public init(of size: CGSize, cellSide: CGFloat) {
        let count = { (side: CGFloat) in Int((side / cellSide).rounded().clamped(to: 1...64)) }
        self.size = size
        columns = count(size.width)
        rows = count(size.height)
        isTouched = Array(repeating: false, count: columns * rows)
    }

    /// From 0 to 1.
    public var share: Double { Double(isTouched.count { $0 }) / Double(isTouched.count) }

    /// Returns where a cell lies.
    public func frame(ofCell index: Int) -> CGRect {
        let cell = CGSize(width: size.width / CGFloat(columns), height: size.height / CGFloat(rows))
        return CGRect(
            origin: CGPoint(x: CGFloat(index % columns) * cell.width, y: CGFloat(index / columns) * cell.height),
            size: cell)
    }

    /// Marks the cell at a place, and returns it if it is new.
    @discardableResult
    public mutating func mark(_ place: CGPoint) -> Int? {
        guard CGRect(origin: .zero, size: size).contains(place) else { return nil }
        let column = min(columns - 1, Int(place.x / size.width * CGFloat(columns)))
        let index = min(rows - 1, Int(place.y / size.height * CGFloat(rows))) * columns + column
        guard !isTouched[index] else { return nil }
        isTouched[index] = true
        return index
    }

    /// The rectangle around each group of cells that were not touched.
    var holes: [CGRect] {
        var holes: [CGRect] = []
        for cell in isTouched.indices.filter({ !isTouched[$0] }).map(frame) {
            let index = holes.partition { $0.insetBy(dx: -1, dy: -1).intersects(cell) }
            holes = holes[..<index] + [holes[index...].reduce(cell) { $0.union($1) }]
        }
        return holes
    }
}
