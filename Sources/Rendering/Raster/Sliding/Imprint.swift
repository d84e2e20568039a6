/// What a display list drew where, without holding on to its bitmaps. Two of them tell what has scrolled in
/// between, and what has really changed.
struct Imprint {
    private struct Mark {
        let look: Look
        let covered, opaque: PixelBox

        func twin(among old: ArraySlice<Mark>, movedBy shift: Shift) -> (index: Int, common: PixelBox)? {
            for index in old.indices where covered.intersects(old[index].covered.moved(by: shift)) {
                if let common = pixelsInCommon(with: old[index], movedBy: shift) { return (index, common) }
            }
            return nil
        }

        /// The pixels to which it does what `old` did before they moved, or nil if that is another thing.
        private func pixelsInCommon(with old: Mark, movedBy shift: Shift) -> PixelBox? {
            let moved = old.covered.moved(by: shift)
            let both = covered.intersection(moved)
            let isSame = look.isSame(as: old.look, movedBy: shift)
            switch (look, old.look) {
            case (.fill, _) where isSame:
                // Any fill of the same colour would be right, but a far one would leave all between them unpaired.
                let isNear = covered.minY == moved.minY || covered.maxY == moved.maxY || covered.height == moved.height
                return isNear ? both : nil
            case (.shape(let shape, nil, let pixel), .shape(let oldShape, nil, let oldPixel)) where !isSame:
                guard pixel == oldPixel, shape.hasSameOutline(as: oldShape) else { return nil }
                return both.intersection(shape.solidRows).intersection(oldShape.solidRows.moved(by: shift))
            default:
                return isSame ? both : nil
            }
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

    /// How most of the copied pixels, such as text, have moved. Those that stayed have no say.
    func likelyShift(since old: Imprint) -> Shift? {
        var oldPlaces: [BitmapVersion.Stamp: [Shift]] = [:]
        for mark in old.marks {
            if case .copy(let source, let dx, let dy, _) = mark.look {
                oldPlaces[source, default: []].append(Shift(dx: dx, dy: dy))
            }
        }
        var votes: [Shift: Int] = [:]
        for mark in marks {
            guard case .copy(let source, let dx, let dy, _) = mark.look else { continue }
            let moves = oldPlaces[source]?.lazy.map { Shift(dx: dx - $0.dx, dy: dy - $0.dy) }
            if let shift = moves?.min(by: { $0.length < $1.length }), shift != .zero {
                votes[shift, default: 0] += mark.covered.area
            }
        }
        return votes.max { ($0.value, $0.key.dy, $0.key.dx) < ($1.value, $1.key.dy, $1.key.dx) }?.key
    }

    /// The pixels that are still wrong once the old picture has been moved by `shift`.
    ///
    /// Marks are paired in their order, so every other pixel lies under the same operations as the one that it replaces.
    func differences(from old: Imprint, movedBy shift: Shift) -> Region {
        let wrong = Region(bounds: bounds)
        let reused = bounds.intersection(bounds.moved(by: shift))
        var unpaired = old.marks[...]
        for mark in marks where mark.covered.intersects(reused) {
            guard let (index, common) = mark.twin(among: unpaired, movedBy: shift) else {
                wrong.add(mark.covered)
                continue
            }
            for gone in unpaired[..<index] { wrong.add(gone.covered.moved(by: shift)) }
            unpaired[index].covered.moved(by: shift).forEachPart(outside: common, wrong.add)
            mark.covered.forEachPart(outside: common, wrong.add)
            // What changed behind a panel does not show. Small ones would only cut the region to pieces.
            let hidden = mark.opaque.intersection(unpaired[index].opaque.moved(by: shift))
            if hidden.area >= bounds.area / 4 { wrong.subtract([hidden]) }
            unpaired = unpaired[(index + 1)...]
        }
        for gone in unpaired { wrong.add(gone.covered.moved(by: shift)) }
        bounds.forEachPart(outside: reused, wrong.add)
        return wrong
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
