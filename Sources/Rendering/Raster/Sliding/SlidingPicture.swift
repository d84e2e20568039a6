import Glibc

/// A screen's pixels from frame to frame, in memory that has rows to spare.
///
/// When most of the screen scrolls, the picture starts at another pixel of that memory. What is still in sight is then in
/// its new place without having been touched. Sideways, what leaves one end of a row enters the next, and is painted over.
///
/// Where things move over a ground that stands still, only the pixels that they leave another colour are painted.
package final class SlidingPicture {
    private final class OwnMemory {
        let address: UnsafeMutableRawPointer

        init?(size: Int) {
            guard let address = calloc(1, size) else { return nil }
            self.address = address
        }

        deinit { free(address) }
    }

    /// After a slide, this is another bitmap. It may reach further to the right than `bounds`.
    package private(set) var bitmap: Bitmap
    /// What has changed since these pixels were last painted.
    package let stale: Region
    /// If not, the pixels always start at a whole row of the memory.
    package var slidesSideways = true

    private let isShared: Bool
    private let memory: UnsafeMutableRawPointer
    private let owner: AnyObject
    private var firstPixel = 0
    /// Of what the pixels show, while frames are large.
    private var imprint: Imprint?

    /// Uses `memorySize(for:rowLength:)` bytes that `owner` keeps alive. Rows are `rowLength` pixels apart.
    package init?(
        bounds: PixelBox, rowLength: Int, isOpaque: Bool, zeroedMemory: UnsafeMutableRawPointer, isShared: Bool,
        owner: AnyObject
    ) {
        var padded = bounds
        padded.maxX = bounds.minX + rowLength
        guard let bitmap = Bitmap(bounds: padded, isOpaque: isOpaque, zeroedMemory: zeroedMemory, owner: owner) else {
            return nil
        }
        self.bitmap = bitmap
        self.owner = owner
        memory = zeroedMemory
        self.isShared = isShared
        stale = Region(covering: bounds)
    }

    /// Makes an opaque one with memory of its own, or nil if it would be empty or too large.
    package convenience init?(bounds: PixelBox) {
        guard Bitmap.canHold(bounds),
            let memory = OwnMemory(size: Self.memorySize(for: bounds, rowLength: bounds.width))
        else { return nil }
        self.init(
            bounds: bounds, rowLength: bounds.width, isOpaque: true, zeroedMemory: memory.address, isShared: false,
            owner: memory)
    }

    /// In bytes. The kernel provides the spare rows only once something has scrolled into them.
    package static func memorySize(for bounds: PixelBox, rowLength: Int) -> Int {
        (bounds.height + bounds.spareRowCount) * rowLength * 4
    }

    /// Where in the memory the pixels start, in bytes.
    package var offset: Int { firstPixel * 4 }
    package var bytesPerRow: Int { bitmap.bounds.width * 4 }
    package var bounds: PixelBox { stale.bounds }

    /// Brings the pixels up to date, given a way to list what is to be seen in a region.
    package func repair(listing list: (Region) -> DisplayList) {
        guard !stale.isEmpty else { return }
        defer { stale.removeAll() }
        let old = imprint.take()
        guard stale.area >= bounds.area / 2 else {
            stale.forEachBox(in: bounds) { bitmap.providePages(of: $0, isShared: isShared) }
            return list(stale).repaint(stale, in: bitmap)
        }

        let whole = list(Region(covering: bounds))
        if bitmap.touched.isEmpty, !whole.hasBlackGround(in: bounds) {
            bitmap.providePages(of: bounds, isShared: isShared)
        }
        imprint = Imprint(of: whole, in: bounds)
        guard let old, let imprint else { return whole.repaint(stale, in: bitmap) }
        lazy var changed = imprint.differences(from: old, movedBy: .zero)
        if let shift = imprint.likelyShift(since: old), shift.dx == 0 || slidesSideways {
            let wrong = imprint.differences(from: old, movedBy: shift)
            // Where little has changed, any shift fits, and none is worth a copy of all the pixels.
            let pays = wrong.area < stale.area / 2 && (hasRoom(for: shift) || wrong.area < changed.area / 2)
            if pays, slide(by: shift) { return whole.paint(wrong.joinedBoxes, into: bitmap) }
        }
        changed.intersect(stale)
        // A pixel costs more in a small box.
        whole.repaint(changed.area < stale.area * 3 / 4 ? changed : stale, in: bitmap)
    }

    /// Has `draw` put something within `box` that the next repair is to take away.
    package func overdraw(_ box: PixelBox, with draw: (Bitmap) -> Void) {
        imprint = nil
        stale.add(box)
        draw(bitmap)
    }

    private var lastStart: Int { bounds.spareRowCount * bitmap.bounds.width }

    private func distance(of shift: Shift) -> Int { shift.dy * bitmap.bounds.width + shift.dx }

    private func hasRoom(for shift: Shift) -> Bool { (0...lastStart).contains(firstPixel - distance(of: shift)) }

    /// Out of spare rows, it copies the pixels to the end of the memory that leaves the most room for going on.
    /// Returns false if memory ran out.
    private func slide(by shift: Shift) -> Bool {
        let distance = distance(of: shift)
        let wanted = firstPixel - distance
        let start = wanted < 0 ? lastStart : wanted > lastStart ? 0 : wanted
        guard
            let moved = Bitmap(
                bounds: bitmap.bounds, isOpaque: bitmap.isOpaque, zeroedMemory: memory + start * 4, owner: owner)
        else { return false }
        moved.touched = bounds
        if start != wanted {
            (moved.pixels + max(0, distance)).update(
                from: bitmap.pixels + max(0, -distance), count: bitmap.bounds.area - abs(distance))
        }
        bitmap = moved
        firstPixel = start
        return true
    }
}

extension PixelBox {

    fileprivate var spareRowCount: Int { height / 3 }
}

extension DisplayList {
    /// Black leaves new memory untouched.
    fileprivate func hasBlackGround(in box: PixelBox) -> Bool {
        largestOpaqueArea(in: box, upTo: areas.count).map { operations[$0.index] == .fill(.black) } ?? true
    }
}
