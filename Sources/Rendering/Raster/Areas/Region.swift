import CFingertipPixman

/// A set of pixels that need drawing, as boxes that do not overlap.
///
/// It may hold more than was added: many small boxes cost more than the few pixels that they save.
package final class Region {
    private typealias Storage = UnsafeMutablePointer<pixman_region32_t>

    private static let pitch = 8
    private static let boxLimit = 256
    /// Pixman cuts each box at the top and the bottom of all that stand beside it.
    private static let sliceLimit = 4 * boxLimit

    private let storage = Storage.allocate(capacity: 1)
    /// Boxes that wait to be united with the rest. Pixman takes as long for one as for many, since it copies the whole region.
    @exclusivity(unchecked) private var added: [pixman_box32_t] = []
    package let bounds: PixelBox

    /// Makes an empty region that never reaches outside `bounds`.
    package init(bounds: PixelBox) {
        self.bounds = bounds
        pixman_region32_init(storage)
    }

    package convenience init(covering bounds: PixelBox) {
        self.init(bounds: bounds)
        add(bounds)
    }

    deinit {
        pixman_region32_fini(storage)
        storage.deallocate()
    }

    package var isEmpty: Bool { added.isEmpty && pixman_region32_not_empty(storage) == 0 }
    package var extents: PixelBox { PixelBox(region.pointee.extents) }
    package var area: Int {
        var sum = 0
        forEachBox(in: bounds) { sum += $0.area }
        return sum
    }

    package func add(_ box: PixelBox) {
        let box = box.aligned(to: Self.pitch).intersection(bounds)
        guard !box.isEmpty, added.last.map(PixelBox.init)?.contains(box) != true else { return }
        added.append(pixman_box32_t(box))
        if added.count == Self.boxLimit { uniteAdded() }
    }

    package func add(_ other: Region) {
        pixman_region32_union(region, region, other.region)
        coarsenIfNeeded()
    }

    /// Adds the part of `other` that, once moved, lies within `clip`.
    package func add(_ other: Region, dx: Int, dy: Int, within clip: PixelBox) {
        let clip = clip.intersection(bounds).offset(dx: -dx, dy: -dy)
        guard !clip.isEmpty else { return }
        let part = Region(bounds: bounds)
        pixman_region32_intersect_rect(
            part.region, other.region, Int32(clip.minX), Int32(clip.minY), UInt32(clip.width), UInt32(clip.height))
        pixman_region32_translate(part.region, Int32(dx), Int32(dy))
        add(part)
    }

    /// Takes out exactly these pixels, however many boxes that leaves.
    func subtract(_ holes: [PixelBox]) {
        Self.combine(region, with: holes.map(pixman_box32_t.init), by: pixman_region32_subtract)
    }

    func intersect(_ other: Region) { pixman_region32_intersect(region, region, other.region) }

    /// Its pixels in few boxes: slices that lie right above each other are joined.
    package var joinedBoxes: [PixelBox] {
        var joined: [PixelBox] = []
        joined.reserveCapacity(count)
        // Places in `joined`, from left to right, of the boxes that reach the band above, and this one.
        var above: [Int] = []
        var current: [Int] = []
        var next = 0
        var top = Int.min
        forEachBox(in: bounds) { slice in
            if slice.minY != top {
                swap(&above, &current)
                current.removeAll(keepingCapacity: true)
                next = 0
                top = slice.minY
            }
            while next < above.count, joined[above[next]].minX < slice.minX { next += 1 }
            if next < above.count, case let upper = joined[above[next]], upper.maxY == slice.minY,
                upper.minX == slice.minX, upper.maxX == slice.maxX
            {
                joined[above[next]].maxY = slice.maxY
                current.append(above[next])
            } else {
                current.append(joined.count)
                joined.append(slice)
            }
        }
        return joined
    }

    package func intersects(_ box: PixelBox) -> Bool {
        var box = pixman_box32_t(box)
        return pixman_region32_contains_rectangle(region, &box) != PIXMAN_REGION_OUT
    }

    /// Calls `body` with each part of the region that lies in `area`.
    package func forEachBox(in area: PixelBox, _ body: (PixelBox) -> Void) {
        var count: Int32 = 0
        for box in UnsafeBufferPointer(start: pixman_region32_rectangles(region, &count), count: Int(count)) {
            let part = PixelBox(box).intersection(area)
            if !part.isEmpty { body(part) }
        }
    }

    package func removeAll() {
        added.removeAll(keepingCapacity: true)
        pixman_region32_clear(storage)
    }

    private var region: Storage {
        if !added.isEmpty { uniteAdded() }
        return storage
    }

    private func uniteAdded() {
        unite(added)
        added.removeAll(keepingCapacity: true)
        coarsenIfNeeded()
    }

    private func unite(_ boxes: [pixman_box32_t]) { Self.combine(storage, with: boxes, by: pixman_region32_union) }

    private static func combine(
        _ region: Storage, with boxes: [pixman_box32_t],
        by operation: (Storage?, UnsafePointer<pixman_region32_t>?, UnsafePointer<pixman_region32_t>?) -> pixman_bool_t
    ) {
        var other = pixman_region32_t()
        pixman_region32_init_rects(&other, boxes, Int32(boxes.count))
        _ = operation(region, region, &other)
        pixman_region32_fini(&other)
    }

    private func coarsenIfNeeded() {
        var pitch = Self.pitch
        while count > Self.sliceLimit || (count > Self.boxLimit && joinedBoxes.count > Self.boxLimit) {
            pitch *= 4
            unite(map { pixman_box32_t($0.aligned(to: pitch).intersection(bounds)) })
        }
    }
}

extension Region: RandomAccessCollection {
    package var startIndex: Int { 0 }
    package var endIndex: Int { Int(pixman_region32_n_rects(region)) }

    package subscript(index: Int) -> PixelBox { PixelBox(pixman_region32_rectangles(region, nil)[index]) }
}

extension PixelBox {
    fileprivate init(_ box: pixman_box32_t) {
        self.init(minX: Int(box.x1), minY: Int(box.y1), maxX: Int(box.x2), maxY: Int(box.y2))
    }
}

extension pixman_box32_t {
    fileprivate init(_ box: PixelBox) {
        self.init(x1: Int32(box.minX), y1: Int32(box.minY), x2: Int32(box.maxX), y2: Int32(box.maxY))
    }
}
