import CFingertipPixman

/// A set of pixels that need drawing, as boxes that do not overlap.
///
/// It may hold more than was added: many small boxes cost more than the few pixels that they save.
package final class Region {
    private static let pitch = 8
    private static let boxLimit = 256

    private let storage = UnsafeMutablePointer<pixman_region32_t>.allocate(capacity: 1)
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
    package var area: Int { reduce(0) { $0 + $1.area } }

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
        var all = pixman_region32_t()
        pixman_region32_init_rects(&all, holes.map(pixman_box32_t.init), Int32(holes.count))
        pixman_region32_subtract(region, region, &all)
        pixman_region32_fini(&all)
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

    private var region: UnsafeMutablePointer<pixman_region32_t> {
        if !added.isEmpty { uniteAdded() }
        return storage
    }

    private func uniteAdded() {
        unite(added)
        added.removeAll(keepingCapacity: true)
        coarsenIfNeeded()
    }

    private func unite(_ boxes: [pixman_box32_t]) {
        var all = pixman_region32_t()
        pixman_region32_init_rects(&all, boxes, Int32(boxes.count))
        pixman_region32_union(storage, storage, &all)
        pixman_region32_fini(&all)
    }

    private func coarsenIfNeeded() {
        var pitch = Self.pitch
        while count > Self.boxLimit {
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
