import FingertipTestSupport
import Testing

@testable import FingertipRaster

/// Files that are large enough to be inflated apart from libpng.
struct LargePNGTests {
    private let picture: Bitmap
    private let file: [UInt8]

    init() throws {
        var random = SeededRandom(seed: 1)
        picture = try #require(Bitmap(bounds: PixelBox(width: 401, height: 500), isOpaque: true))
        // The flat half gives many blocks of rows from one chunk.
        for index in 0..<picture.bounds.area {
            picture.pixels[index] = .black | (index < 100_000 ? Pixel.random(in: 0...0xff_ffff, using: &random) : 77)
        }
        picture.touched = picture.bounds
        file = try #require(picture.encodedAsPNG())
    }

    private var packedRows: [UInt8] { PNGChunk.all(in: file).filter(\.holdsPixels).flatMap(\.contents) }

    private func file(of packed: [UInt8], inChunksOf length: Int) throws -> [UInt8] {
        let first = PNGChunk.all(in: file).first(where: \.holdsPixels)
        let start = try #require(first).start
        let chunks = stride(from: 0, to: packed.count, by: length).flatMap {
            PNGChunk.holdingPixels(packed[$0...].prefix(length))
        }
        return Array(file[..<start]) + PNGChunk.holdingPixels() + chunks + Array(file.suffix(12))
    }

    private func pixels(of bitmap: Bitmap) -> [Pixel] {
        Array(UnsafeBufferPointer(start: bitmap.pixels, count: bitmap.bounds.area))
    }

    @Test(arguments: [1, 7, 8192, 65535, 1 << 20]) func thePixelsAreTheSameHoweverTheyAreCutUp(length: Int) throws {
        let file = try file(of: packedRows, inChunksOf: length)
        #expect(InflatedPNG(file) != nil)
        let isSame = pixels(of: try #require(Bitmap.decoding(file: file))) == pixels(of: picture)
        #expect(isSame)
    }

    @Test func aFileThatIsCutShortIsRefused() throws {
        #expect(Bitmap.decoding(file: Array(file.prefix(file.count * 2 / 3))) == nil)
        #expect(Bitmap.decoding(file: try file(of: packedRows.dropLast(900), inChunksOf: 8192)) == nil)
    }

    @Test func aChangedByteIsNoticed() throws {
        let whole = packedRows
        for place in stride(from: 0, to: whole.count, by: 9973) {
            var packed = whole
            packed[place] ^= 0x15
            #expect(Bitmap.decoding(file: try file(of: packed, inChunksOf: 8192)) == nil, "at \(place)")
        }
    }
}
