import FingertipTestSupport
import Testing

struct RegionTests {
    private let bounds = PixelBox(width: 400, height: 400)

    @Test func boxesThatStandBesideEachOtherComeBackWhole() {
        let boxes = (0..<8).map { PixelBox(width: 16, height: 96).offset(dx: 32 * $0, dy: 8 * $0) }
        let region = Region(bounds: bounds)
        for box in boxes { region.add(box) }
        #expect(region.count > 50)
        #expect(region.joinedBoxes == boxes)
    }

    @Test(arguments: 0..<8) func joinedBoxesHoldEachPixelOnce(seed: Int) {
        var random = SeededRandom(seed: seed)
        let region = Region(bounds: bounds)
        for _ in 0..<30 {
            let size = PixelBox(width: random.below(60), height: random.below(60))
            region.add(size.offset(dx: random.below(400), dy: random.below(400)))
        }
        let joined = region.joinedBoxes
        let again = Region(bounds: bounds)
        for box in joined { again.add(box) }
        #expect(Array(again) == Array(region))
        #expect(joined.map(\.area).reduce(0, +) == region.area)
    }
}
