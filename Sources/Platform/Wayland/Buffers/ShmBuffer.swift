import CFingertipWaylandShim
import FingertipPosix
import FingertipRaster
import FingertipWaylandEvents
import Glibc

/// Pixels that we share with the compositor.
final class ShmBuffer {
    private final class Mapping {
        let address: UnsafeMutableRawPointer
        private let size: Int

        init?(descriptor: Int32, size: Int) {
            guard let address = mmap(nil, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0),
                address != MAP_FAILED
            else { return nil }
            self.address = address
            self.size = size
        }

        deinit { munmap(address, size) }
    }

    let picture: SlidingPicture
    private(set) var proxy: Proxy
    /// From the commit until the release. The compositor may be reading, so nothing may write.
    var isHeld = false
    /// The number of the frame that it was last used for.
    var lastFrame = 0

    private let pool: Proxy
    private var proxyOffset = 0

    init(bounds: PixelBox, isOpaque: Bool, sharedMemory: Proxy) throws(WaylandError) {
        let action = "allocate a window buffer of \(bounds.width)×\(bounds.height) pixels"
        let tooLarge = WaylandError("cannot \(action): the limit is \(Bitmap.sideLimit) a side")
        guard max(bounds.width, bounds.height) <= Bitmap.sideLimit else { throw tooLarge }
        // KWin hands a buffer to the GPU without a copy only if its rows are multiples of 256 bytes, in whole pages.
        let rowLength = bounds.width.roundedUp(to: 64)
        let size = SlidingPicture.memorySize(for: bounds, rowLength: rowLength).roundedUp(to: Int(getpagesize()))
        guard let memory = Descriptor(owning: shim_shared_memory(size)) else { throw WaylandError(failedTo: action) }
        defer { withExtendedLifetime(memory) {} }
        guard let mapping = Mapping(descriptor: memory.rawValue, size: size),
            let picture = SlidingPicture(
                bounds: bounds, rowLength: rowLength, isOpaque: isOpaque, zeroedMemory: mapping.address, isShared: true,
                owner: mapping)
        else { throw WaylandError(failedTo: action) }

        self.picture = picture
        pool = sharedMemory.child(
            wl_shm_create_pool(sharedMemory.pointer, memory.rawValue, Int32(size)), destructor: wl_shm_pool_destroy)
        proxy = Self.makeProxy(for: picture, in: pool)
        listenForRelease()
    }

    /// A wl_buffer's place in its pool is fixed, so a picture that has slid needs a new one.
    func followPicture() {
        guard picture.offset != proxyOffset else { return }
        proxy = Self.makeProxy(for: picture, in: pool)
        proxyOffset = picture.offset
        listenForRelease()
    }

    private func listenForRelease() {
        proxy.listen(for: BufferEvent.self) { [unowned self] _ in isHeld = false }
    }

    private static func makeProxy(for picture: SlidingPicture, in pool: Proxy) -> Proxy {
        let bounds = picture.bounds
        let format = picture.bitmap.isOpaque ? WL_SHM_FORMAT_XRGB8888 : WL_SHM_FORMAT_ARGB8888
        let pointer: OpaquePointer = wl_shm_pool_create_buffer(
            pool.pointer, Int32(picture.offset), Int32(bounds.width), Int32(bounds.height), Int32(picture.bytesPerRow),
            format.rawValue)
        return pool.child(pointer, destructor: wl_buffer_destroy)
    }
}

extension Int {
    fileprivate func roundedUp(to step: Int) -> Int { (self + step - 1) / step * step }
}
