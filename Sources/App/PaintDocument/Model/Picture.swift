import FingertipGeometry

/// Some of a drawing's strokes, from the lowest to the topmost. It shares them with the drawing.
public struct Picture: RandomAccessCollection, Sendable {
    let strokes: StrokeStore
    /// Indices into `strokes`.
    let order: ArraySlice<Int>

    /// The index of the lowest stroke, which need not be zero.
    public var startIndex: Int { order.startIndex }
    /// The index after the topmost stroke.
    public var endIndex: Int { order.endIndex }
    /// All that the strokes cover; null if there are none.
    public var bounds: CGRect { reduce(.null) { $1.ink == .eraser ? $0 : $0.union($1.bounds) } }

    /// A stroke.
    public subscript(index: Int) -> Stroke { strokes[order[index]] }
    /// A run of strokes, with the same indices.
    public subscript(range: Range<Int>) -> Picture { Picture(strokes: strokes, order: order[range]) }
}
