import Glibc

/// A screen's pixels from frame to frame, in memory that has rows to spare.
///
/// When most of the screen scrolls, the picture starts at another row of that memory. What is still in sight is then in
/// its new place without having been touched.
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

    private let isShared: Bool
    private let memory: UnsafeMutableRawPointer
    private let owner: AnyObject
    private var firstRow = 0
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
    package var offset: Int { firstRow * bytesPerRow }
    package var bytesPerRow: Int { bitmap.bounds.width * 4 }
    package var bounds: PixelBox { stale.bounds }

    /// Brings the pixels up to date, given a way to list what is to be seen in a region.
    package func repair(listing list: (Region) -> DisplayList) {
        guard !stale.isEmpty else { return }
        defer { stale.removeAll() }
        let old = imprint.take()
        guard stale.area >= bounds.area / 2 else {
            stale.forEachBox(in: bounds) { bitmap.pages.provide(rowsOf: $0, in: bitmap.raster, isShared: isShared) }
            return list(stale).repaint(stale, in: bitmap)
        }

        let whole = list(Region(covering: bounds))
        imprint = Imprint(of: whole, in: bounds)
        guard let old, let (shift, wrong) = worthwhileSlide(from: old), let (moved, row) = view(afterSliding: shift)
        else { return whole.repaint(stale, in: bitmap) }
        if row != firstRow - shift { copyPixels(to: moved, movedBy: shift) }
        bitmap = moved
        firstRow = row
        whole.paint(wrong, into: bitmap)
    }

    /// Asks for all of its memory now. Painting black has left that untouched, and a later frame would wait for it.
    package func provideAllPages() { bitmap.pages.provide(rowsOf: bounds, in: bitmap.raster, isShared: isShared) }

    /// Has `draw` put something within `box` that the next repair is to take away.
    package func overdraw(_ box: PixelBox, with draw: (Bitmap) -> Void) {
        imprint = nil
        stale.add(box)
        draw(bitmap)
    }

    private func worthwhileSlide(from old: Imprint) -> (shift: Int, wrong: Region)? {
        guard let imprint, let shift = imprint.likelyShift(since: old) else { return nil }
        let wrong = imprint.differences(from: old, movedBy: shift)
        return wrong.area < stale.area / 2 ? (shift, wrong) : nil
    }

    /// Out of spare rows, it starts at the end of the memory that leaves the most room for going on.
    private func view(afterSliding shift: Int) -> (bitmap: Bitmap, firstRow: Int)? {
        var row = firstRow - shift
        if row < 0 { row = bounds.spareRowCount } else if row > bounds.spareRowCount { row = 0 }
        let start = memory + row * bytesPerRow
        guard let view = Bitmap(bounds: bitmap.bounds, isOpaque: bitmap.isOpaque, zeroedMemory: start, owner: owner)
        else { return nil }
        view.touched = bounds
        return (view, row)
    }

    private func copyPixels(to moved: Bitmap, movedBy shift: Int) {
        let reused = bitmap.bounds.intersection(bitmap.bounds.offset(dx: 0, dy: shift))
        let source = bitmap.raster.address(x: reused.minX, y: reused.minY - shift)
        moved.raster.address(x: reused.minX, y: reused.minY).update(from: source, count: reused.area)
    }
}

extension PixelBox {

    fileprivate var spareRowCount: Int { height / 6 }
}
