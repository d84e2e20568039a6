import FingertipRaster

/// The plane of pixels, cut into equal cells.
struct TileGrid {
    let width, height: Int

    func cells(meeting box: PixelBox) -> [(index: SIMD2<Int>, box: PixelBox)] {
        guard !box.isEmpty else { return [] }
        func indices(from start: Int, to end: Int, pitch: Int) -> ClosedRange<Int> {
            func index(_ place: Int) -> Int { Int((Double(place) / Double(pitch)).rounded(.down)) }
            return index(start)...index(end - 1)
        }
        let first = PixelBox(width: width, height: height)
        return indices(from: box.minY, to: box.maxY, pitch: height).flatMap { row in
            indices(from: box.minX, to: box.maxX, pitch: width).map { column in
                (SIMD2(column, row), first.offset(dx: column * width, dy: row * height))
            }
        }
    }
}
