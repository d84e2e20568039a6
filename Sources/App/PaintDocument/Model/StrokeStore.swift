/// Strokes at 40 bytes each beside their code, which lies end to end in pages. An hour of dabbing makes 100,000.
struct StrokeStore: RandomAccessCollection, Equatable, Sendable {
    private struct Entry {
        let extent: PackedDabs.Extent
        let page, start, end: UInt32
        let ink: Ink
        let isFilled: Bool
    }

    private static let pageSize = 65_536

    private var pages: [[UInt8]] = []
    private var entries: [Entry] = []

    var startIndex: Int { 0 }
    var endIndex: Int { entries.count }

    subscript(index: Int) -> Stroke {
        let entry = entries[index]
        let dabs = PackedDabs(in: pages[Int(entry.page)], at: Int(entry.start)..<Int(entry.end), extent: entry.extent)
        return Stroke(ink: entry.ink, isFilled: entry.isFilled, dabs: dabs)
    }

    static func == (store: StrokeStore, other: StrokeStore) -> Bool { store.elementsEqual(other) }

    mutating func reserveCapacity(_ count: Int) { entries.reserveCapacity(count) }

    mutating func append(_ stroke: Stroke) {
        let place = keepInLastPage(stroke.dabs)
        entries.append(
            Entry(
                extent: stroke.dabs.extent, page: UInt32(pages.count - 1), start: UInt32(place.lowerBound),
                end: UInt32(place.upperBound), ink: stroke.ink, isFilled: stroke.isFilled))
    }

    /// Code that lies in a file's bytes or in another store's page stays there, and those become a page here too.
    private mutating func keepInLastPage(_ dabs: PackedDabs) -> Range<Int> {
        if let part = dabs.part {
            if pages.last != dabs.bytes { pages.append(dabs.bytes) }
            return part
        }
        if pages.isEmpty || pages[pages.count - 1].count + dabs.bytes.count > Self.pageSize {
            pages.append([])
            pages[pages.count - 1].reserveCapacity(Swift.max(Self.pageSize, dabs.bytes.count))
        }
        let start = pages[pages.count - 1].count
        pages[pages.count - 1] += dabs.bytes
        return start..<start + dabs.bytes.count
    }
}
