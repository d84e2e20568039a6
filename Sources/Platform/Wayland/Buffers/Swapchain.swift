import FingertipRaster

/// The window's buffers. There are only as many as the compositor's habits make necessary.
final class Swapchain {
    private static let limit = 3
    /// A buffer that this many frames have done without is given back.
    private static let longestDisuse = 60

    private let sharedMemory: Proxy
    /// KWin hands a buffer to the GPU without a copy only if it starts where a row may.
    private let alignsBuffers: Bool
    /// The most recently used, and so the least stale, first.
    private var buffers: [ShmBuffer] = []
    private var frame = 0
    private var wasSpareRefused = false

    init(sharedMemory: Proxy, alignsBuffers: Bool) {
        self.sharedMemory = sharedMemory
        self.alignsBuffers = alignsBuffers
    }

    /// A third buffer is worth its memory only for a frame that cannot wait for the release that is on its way.
    func hasFreeBuffer(canWait: Bool) -> Bool {
        buffers.count < (canWait ? 2 : Self.limit) || buffers.contains { !$0.isHeld }
    }

    /// Forgets buffers of another size or format. The compositor keeps its own mapping of any that it still shows.
    func keepOnly(bounds: PixelBox, isOpaque: Bool) {
        buffers.removeAll { $0.picture.bounds != bounds || $0.picture.bitmap.isOpaque != isOpaque }
    }

    /// Paints a second buffer ahead of need, if the compositor keeps the only one.
    func prepareSpare(repair: (SlidingPicture) -> Void) {
        guard !wasSpareRefused, buffers.count == 1, buffers[0].isHeld else { return }
        let shown = buffers[0].picture
        guard
            let spare = try? makeBuffer(bounds: shown.bounds, isOpaque: shown.bitmap.isOpaque)
        else {
            // The frame that needs it will try again, and report the failure.
            wasSpareRefused = true
            return
        }
        repair(spare.picture)
        buffers.append(spare)
    }

    /// The picture of the buffer that the next frame will get, if one is free.
    var nextPicture: SlidingPicture? { buffers.first { !$0.isHeld }?.picture }

    /// Returns a buffer that `repair` has brought up to date, and counts it as held.
    func nextBuffer(damage: Region, isOpaque: Bool, repair: (SlidingPicture) -> Void) throws(WaylandError) -> ShmBuffer
    {
        for buffer in buffers { buffer.picture.stale.add(damage) }
        let buffer: ShmBuffer
        if let index = buffers.firstIndex(where: { !$0.isHeld }) {
            buffer = buffers.remove(at: index)
        } else {
            buffer = try makeBuffer(bounds: damage.bounds, isOpaque: isOpaque)
        }
        buffers.insert(buffer, at: 0)
        frame += 1
        buffer.lastFrame = frame
        if let last = buffers.last, buffers.count == Self.limit, !last.isHeld,
            frame - last.lastFrame > Self.longestDisuse
        {
            buffers.removeLast()
        }
        repair(buffer.picture)
        buffer.followPicture()
        buffer.isHeld = true
        return buffer
    }

    private func makeBuffer(bounds: PixelBox, isOpaque: Bool) throws(WaylandError) -> ShmBuffer {
        let buffer = try ShmBuffer(bounds: bounds, isOpaque: isOpaque, sharedMemory: sharedMemory)
        buffer.picture.slidesSideways = !alignsBuffers
        return buffer
    }
}
