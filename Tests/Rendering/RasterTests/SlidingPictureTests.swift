import FingertipTestSupport
import Testing

/// A spot that is put into the pixels behind the picture's back stays wherever they are not painted again.
struct SlidingPictureTests {
    private let bounds = PixelBox(width: 240, height: 240)
    private let spot: Pixel = 0xff12_3456
    private let picture: SlidingPicture
    private let photo: Bitmap

    init() throws {
        picture = try #require(SlidingPicture(bounds: bounds))
        let stripes = Bitmap.making(PixelBox(width: 480, height: 240), isOpaque: true) { Pixel($0 * 256 + $1) }
        photo = try #require(stripes)
    }

    private func show(photoAt x: Int, tileAt y: CGFloat? = nil) {
        var list = DisplayList()
        list.append(photo, dx: x, dy: 0, in: bounds)
        if let y, let tile = RoundedBox(rect(40, y, 160, 120), radius: 8, through: .identity) {
            list.append(.shape(tile, hole: nil, 0x8000_0000), in: tile.pixelBox)
        }
        picture.stale.add(bounds)
        picture.repair { _ in list }
    }

    private func putSpot(x: Int, y: Int) {
        picture.bitmap.set(PixelBox(width: 1, height: 1).offset(dx: x, dy: y), to: spot)
    }

    @Test(arguments: [-7, 7]) func aPictureThatScrollsSidewaysKeepsItsPixels(distance: Int) {
        show(photoAt: -100)
        putSpot(x: 120, y: 120)
        show(photoAt: -100 + distance)
        #expect(picture.bitmap[120 + distance, 120] == spot)
        #expect([0, 239].map { picture.bitmap[$0, 120] } == [0, 239].map { photo[$0 + 100 - distance, 120] })
    }

    @Test func onlyWholeRowsSlideWhereTheCompositorNeedsThat() {
        picture.slidesSideways = false
        show(photoAt: -100)
        show(photoAt: -107)
        #expect(picture.offset == 0)
        #expect(picture.bitmap[120, 120] == photo[227, 120])
    }

    @Test func aTranslucentTileThatMovesIsPaintedOnlyAtItsEnds() {
        show(photoAt: 0, tileAt: 40)
        for y in [44, 100] { putSpot(x: 120, y: y) }
        show(photoAt: 0, tileAt: 50)
        #expect(picture.bitmap[120, 100] == spot)
        #expect(picture.bitmap[120, 44] == photo[120, 44])
    }
}
