import FingertipRaster
import Testing

@testable import FingertipGraphics

@Test func theCacheLetsGoOfTheOldestButNotOfWhatIsOnTheScreen() throws {
    final class Owner {}
    let cache = PixelCache(pixelLimit: 400)
    let owners = (0..<8).map { _ in Owner() }
    let bitmap = try #require(Bitmap(bounds: PixelBox(width: 10, height: 10)))
    func keep(_ index: Int, for use: PixelCache.Use) {
        cache.keep(bitmap, as: .halved(.zero), of: ObjectIdentifier(owners[index]), for: use)
    }
    func kept() -> [Int] {
        owners.indices.filter { cache.bitmap(.halved(.zero), of: ObjectIdentifier(owners[$0]), for: .once) != nil }
    }
    keep(0, for: .screen)
    for index in 1...4 { keep(index, for: .drawing) }
    keep(5, for: .once)
    #expect(kept() == [0, 3, 4])
    cache.beginFrame()
    cache.beginFrame()
    for index in 3...7 { keep(index, for: .screen) }
    #expect(kept() == [3, 4, 5, 6, 7])
}
