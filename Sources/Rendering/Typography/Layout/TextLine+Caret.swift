import CFingertipPango
import FingertipGeometry

// Across a line, distances count from the left of its frame.
extension TextLine {
    /// The last place for the caret. The end of a wrapped line is the start of the next.
    package var lastPlace: Int {
        guard isWrapped else { return range.upperBound }
        return max(range.lowerBound, origin.offset + text.characterBoundary(before: range.upperBound - origin.offset))
    }

    /// Returns where the caret stands for a place. Where directions meet, it keeps to the paragraph's own.
    package func x(of place: Int) -> CGFloat {
        let ownRange = range.moved(by: -origin.offset)
        let offset = min(max(place - origin.offset, ownRange.lowerBound), ownRange.upperBound)
        let items = items
        let before = items.first { $0.range.contains(offset - 1) }
        let after = items.first { $0.range.contains(offset) }
        let width = passage.lines[index].width
        guard let before else { return readsFromRight ? width : 0 }
        if before.readsFromRight == readsFromRight || after?.readsFromRight == before.readsFromRight {
            return edge(ofCharacterAt: text.scalarStart(at: offset - 1), isTrailing: true)
        }
        guard after != nil else { return readsFromRight ? 0 : width }
        return edge(ofCharacterAt: offset, isTrailing: false)
    }

    /// Returns the place for the caret that is nearest to `x`.
    package func place(nearestTo x: CGFloat) -> Int {
        if mixesDirections {
            return stops.min { abs($0.x - x) < abs($1.x - x) }?.place ?? range.lowerBound
        }
        let hit = hitTest(x)
        let offset = hit.isTrailing ? text.characterBoundary(after: hit.offset) : text.characterStart(at: hit.offset)
        return min(max(origin.offset + offset, range.lowerBound), lastPlace)
    }

    /// Returns the start of the character that `x` is on, or nearest to.
    package func character(at x: CGFloat) -> Int { origin.offset + text.characterStart(at: hitTest(x).offset) }

    /// Returns the next place for the caret to the left or right, or nil at the edge of the line.
    package func place(beside place: Int, toRight: Bool) -> Int? {
        guard mixesDirections else {
            let offset = place - origin.offset
            guard toRight == readsFromRight else {
                return place < lastPlace ? origin.offset + text.characterBoundary(after: offset) : nil
            }
            return place > range.lowerBound ? origin.offset + text.characterBoundary(before: offset) : nil
        }
        let places = stops.map(\.place)
        let ahead = (toRight ? places : places.reversed()).drop { $0 != place }
        return ahead.dropFirst().first
    }

    /// Returns the stretches that a range covers: several, where directions mix.
    package func spans(of covered: Range<Int>) -> [ClosedRange<CGFloat>] {
        let covered = covered.moved(by: -origin.offset)
        return items.map { $0.range.clamped(to: covered) }.filter { !$0.isEmpty }.map { part in
            let start = edge(ofCharacterAt: part.lowerBound, isTrailing: false)
            let end = edge(ofCharacterAt: text.scalarStart(at: part.upperBound - 1), isTrailing: true)
            return min(start, end)...max(start, end)
        }
    }

    /// The words of the line's passage, also in scripts that put no spaces between them.
    package var words: [Range<Int>] {
        let starts = passage.places { $0.is_word_start != 0 }
        let ends = passage.places { $0.is_word_end != 0 }
        return zip(starts, ends).map { Range(between: $0, and: $1).moved(by: origin.offset) }
    }

    private var text: String { passage.text.string }
    private var mixesDirections: Bool { items.contains { $0.readsFromRight != readsFromRight } }

    /// From left to right.
    private var stops: [(place: Int, x: CGFloat)] {
        let last = lastPlace
        let places = sequence(first: range.lowerBound) { place in
            place < last ? origin.offset + text.characterBoundary(after: place - origin.offset) : nil
        }
        // A character of no width has both of its places at one spot.
        let sign = readsFromRight ? -1 : 1
        return places.map { (place: $0, x: x(of: $0)) }.sorted { ($0.x, $0.place * sign) < ($1.x, $1.place * sign) }
    }

    private func edge(ofCharacterAt offset: Int, isTrailing: Bool) -> CGFloat {
        var x: Int32 = 0
        passage.withLine(index) { pango_layout_line_index_to_x($0, Int32(offset), isTrailing ? 1 : 0, &x) }
        return CGFloat(pangoUnits: x)
    }

    private func hitTest(_ x: CGFloat) -> (offset: Int, isTrailing: Bool) {
        var offset: Int32 = 0
        var trailing: Int32 = 0
        _ = passage.withLine(index) { pango_layout_line_x_to_index($0, x.pangoUnits, &offset, &trailing) }
        return (Int(offset), trailing > 0)
    }
}
