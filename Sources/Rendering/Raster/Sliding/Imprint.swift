/// What a display list drew where, without holding on to its bitmaps. Two of them tell what has scrolled in between.
struct Imprint {
    private struct Mark {
        let look: Look
        let covered, opaque: PixelBox

        func isTwin(of old: Mark, movedBy shift: Int) -> Bool {
            let moved = old.covered.offset(dx: 0, dy: shift)
            guard covered.intersects(moved), look.isSame(as: old.look, movedBy: shift) else { return false }
            guard case .fill = look else { return true }
            // Any fill of the same colour would be right, but a far one would leave all between them unpaired.
            return covered.minY == moved.minY || covered.maxY == moved.maxY || covered == old.covered
        }
    }

    /// Keeps the comparison, which is quadratic at worst, far cheaper than painting.
    private static let markLimit = 2048

    private let bounds: PixelBox
    private var marks: [Mark] = []

    /// It is nil for a list that is too long to compare.
    init?(of list: DisplayList, in bounds: PixelBox) {
        guard list.areas.count <= Self.markLimit else { return nil }
        self.bounds = bounds
        marks.reserveCapacity(list.areas.count)
        follow(list, in: bounds)
        guard marks.count <= Self.markLimit else { return nil }
    }

    /// By how many rows most of the copied pixels, such as text, have moved down. Those that stayed have no say.
    func likelyShift(since old: Imprint) -> Int? {
        var oldRows: [BitmapVersion.Stamp: Int] = [:]
        for mark in old.marks {
            if case .copy(let source, _, let row, _) = mark.look { oldRows[source] = row }
        }
        var votes: [Int: Int] = [:]
        for mark in marks {
            guard case .copy(let source, _, let row, _) = mark.look, let oldRow = oldRows[source], oldRow != row
            else { continue }
            votes[row - oldRow, default: 0] += mark.covered.area
        }
        return votes.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key
    }

    /// The pixels that are still wrong once the old picture has been moved down by `shift` rows.
    ///
    /// Marks are paired in their order, so every other pixel lies under the same operations as the one that it replaces.
    func differences(from old: Imprint, movedBy shift: Int) -> Region {
        let wrong = Region(bounds: bounds)
        let reused = bounds.intersection(bounds.offset(dx: 0, dy: shift))
        var unpaired = old.marks[...]
        for mark in marks where mark.covered.intersects(reused) {
            guard let index = unpaired.firstIndex(where: { mark.isTwin(of: $0, movedBy: shift) }) else {
                wrong.add(mark.covered)
                continue
            }
            for gone in unpaired[..<index] { wrong.add(gone.covered.offset(dx: 0, dy: shift)) }
            account(for: mark, pairedWith: unpaired[index], movedBy: shift, in: wrong)
            unpaired = unpaired[(index + 1)...]
        }
        for gone in unpaired { wrong.add(gone.covered.offset(dx: 0, dy: shift)) }
        bounds.forEachPart(outside: reused, wrong.add)
        return wrong
    }

    private func account(for mark: Mark, pairedWith twin: Mark, movedBy shift: Int, in wrong: Region) {
        let before = twin.covered.offset(dx: 0, dy: shift)
        before.forEachPart(outside: mark.covered, wrong.add)
        mark.covered.forEachPart(outside: before, wrong.add)
        // What changed behind a panel does not show. Small ones would only cut the region to pieces.
        let hidden = mark.opaque.intersection(twin.opaque.offset(dx: 0, dy: shift))
        if hidden.area >= bounds.area / 4 { wrong.subtract([hidden]) }
    }

    private mutating func follow(_ list: DisplayList, in box: PixelBox) {
        for (area, operation) in zip(list.areas, list.operations) {
            guard case let covered = area.covered.intersection(box), !covered.isEmpty else { continue }
            if case .mix(let mix) = operation {
                covered.forEachPart(outside: mix.whole) {
                    marks.append(Mark(look: .other, covered: $0, opaque: .empty))
                }
                follow(mix.shown, in: covered.intersection(mix.whole))
            } else {
                marks.append(Mark(look: Look(of: operation), covered: covered, opaque: area.opaque.intersection(box)))
            }
        }
    }
}
