import Glibc

/// Which parts of a bitmap's memory the kernel has been asked for.
///
/// Left alone, it provides a page at each fault, and faults twice if the page is read first. Each row or two of a
/// stroke lies in another page, so on a new canvas that would be a fifth of the work.
struct ProvidedPages {
    /// In bytes. No page is larger.
    private static let chunkSize = 1 << 16
    /// MADV_POPULATE_READ and _WRITE, which older headers lack. A kernel before 5.14 refuses them, and goes on with faults.
    private static let populate: (forReading: Int32, forWriting: Int32) = (22, 23)

    private var isProvided: [Bool] = []

    /// Gets the rows of `box`, which is within `raster`, ready to be written. It changes no pixel.
    /// Shared memory is writable however it is mapped, and for reading the kernel maps many pages in one step.
    mutating func provide(rowsOf box: PixelBox, in raster: Raster, isShared: Bool = false) {
        let start = Int(bitPattern: raster.first)
        let end = Int(bitPattern: raster.first + raster.bounds.area)
        let firstChunk = start / Self.chunkSize
        if isProvided.isEmpty { isProvided = Array(repeating: false, count: end / Self.chunkSize - firstChunk + 1) }

        let top = Int(bitPattern: raster.address(x: box.minX, y: box.minY)) / Self.chunkSize
        let bottom = Int(bitPattern: raster.address(x: box.maxX - 1, y: box.maxY - 1)) / Self.chunkSize
        for chunk in top...bottom where !isProvided[chunk - firstChunk] {
            isProvided[chunk - firstChunk] = true
            let from = max(chunk * Self.chunkSize, start - start % Int(getpagesize()))
            let to = min((chunk + 1) * Self.chunkSize, end)
            madvise(
                UnsafeMutableRawPointer(bitPattern: from), to - from,
                isShared ? Self.populate.forReading : Self.populate.forWriting)
        }
    }
}

extension Bitmap {
    /// Gets the memory of a box ready to be written, which is quicker than a fault for each page.
    package func providePages(of box: PixelBox, isShared: Bool = false) {
        guard case let box = box.intersection(bounds), !box.isEmpty else { return }
        pages.provide(rowsOf: box, in: raster, isShared: isShared)
    }
}
