import FingertipTestSupport
import Testing
import UIKit

@MainActor struct PictureTests {
    /// White, 64 by 32, with a red square in its top left corner.
    private let photo = UIImage.drawn(64, 32) { context in
        UIColor.red.setFill()
        context.fill(rect(0, 0, 16, 16))
    }

    private func jpeg(orientation: UInt8) throws -> Data {
        let plain = try #require(photo.jpegData(compressionQuality: 0.95))
        let tiff: [UInt8] = [
            0x4d, 0x4d, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0,
        ]
        return plain.prefix(2) + [0xff, 0xe1, 0, 34] + "Exif\0\0".utf8 + tiff + plain.dropFirst(2)
    }

    @Test(
        arguments: zip(
            1...9 as ClosedRange<UInt8>,
            [(0, 0), (48, 0), (48, 16), (0, 16), (0, 0), (16, 0), (16, 48), (0, 48), (0, 0)]))
    func aPhotoIsTurnedAsItsCameraSaid(orientation: UInt8, corner: (x: Int, y: Int)) throws {
        let image = try #require(UIImage(data: try jpeg(orientation: orientation)))
        #expect(image.size.width == ((5...8).contains(orientation) ? 32 : 64))
        #expect(image.box { $0.isNear(.red) } == CGRect(x: corner.x, y: corner.y, width: 16, height: 16))
        #expect(image.cgImage?.color(x: 24, y: 24).isNear(.white) == true)
    }

    @Test func aBrokenOrHugeFileGivesNil() throws {
        let whole = [UInt8](try jpeg(orientation: 1))
        for length in [0, 1, 30, whole.count / 2, whole.count - 20] {
            #expect(UIImage(data: whole.prefix(length)) == nil)
        }
        var huge = whole
        let frame = try #require(huge.indices.first { huge[$0] == 0xff && huge[$0 + 1] == 0xc0 })
        huge.replaceSubrange(frame + 5..<frame + 9, with: [0xf0, 0, 0xf0, 0])
        #expect(UIImage(data: huge) == nil)
    }

    @Test func aWebPKeepsItsTransparency() throws {
        // Two pixels: red, and blue at half opacity.
        let file = try #require(Data(base64Encoded: "UklGRiAAAABXRUJQVlA4TBMAAAAvAQAAEA8Q+z//D/yPChWI6H8AAA=="))
        let pixels = try #require(UIImage(data: file)?.cgImage)
        #expect(pixels.color(x: 0, y: 0) == UIColor.red.cgColor)
        #expect(pixels.color(x: 1, y: 0).isNear(UIColor.blue.withAlphaComponent(0.5)))
        #expect(UIImage(data: file.dropLast(6)) == nil)
    }

    @Test func aTemplateFollowsTheTintAndAnOriginalDoesNot() {
        let view = UIImageView(image: photo.withRenderingMode(.alwaysTemplate))
        let button = UIButton(type: .system)
        button.setImage(photo.withRenderingMode(.alwaysOriginal), for: .normal)
        button.frame = rect(100, 0, 64, 32)
        let screen = TestScreen(view, button)
        screen.root.tintColor = .green
        #expect(screen.color(at: point(8, 8)) == .green)
        #expect(screen.color(at: point(108, 8)) == .red)
    }

    @Test(arguments: [(UIImage.ResizingMode.stretch, 0.0), (.tile, 96)])
    func capsKeepTheirSize(mode: UIImage.ResizingMode, lastTile: CGFloat) {
        let caps = UIEdgeInsets(top: 18, left: mode == .tile ? 0 : 18, bottom: 4, right: 16)
        let view = UIImageView(image: photo.resizableImage(withCapInsets: caps, resizingMode: mode))
        view.frame = rect(0, 0, 150, 200)
        #expect(TestScreen(view).screenshot().box { $0.isNear(.red) } == rect(0, 0, lastTile + 16, 16))
    }

    @Test func everySymbolHasAnIcon() {
        #expect(SymbolNames.icons.count > 550)
        #expect(SymbolNames.icons.keys.filter { UIImage(systemName: $0)?.box().isNull != false } == [])
        #expect(Marks.all.keys.filter { UIImage(systemName: $0)?.box().isNull != false } == [])
    }

    @Test func anUnknownSymbolIsItsNearestBaseOrANeutralMark() {
        func bytes(_ name: String) -> [UInt8]? { UIImage(systemName: name)?.pngBytes() }
        #expect(bytes("cart.badge.questionmark") == bytes("cart"))
        #expect(bytes("../svg/cart") == bytes("no.such.symbol"))
        #expect(bytes("no.such.symbol") != bytes("cart"))
        #expect(UIImage(systemName: "no.such.symbol")?.box().isNull == false)
    }

    @Test func symbolsOfOneLookShareTheirPixels() {
        func pixels(weight: UIImage.SymbolWeight) -> CGImage? {
            UIImage(systemName: "cart", withConfiguration: UIImage.SymbolConfiguration(weight: weight))?.cgImage
        }
        // Another test may fill the cache, and so empty it, between any two calls.
        #expect((0..<5).contains { _ in pixels(weight: .bold) === pixels(weight: .bold) })
        #expect(pixels(weight: .bold) !== pixels(weight: .light))
    }

    @Test func aSymbolIsTintedAndSharpAtAnySize() throws {
        let view = UIImageView(image: UIImage(systemName: "square.fill"))
        view.tintColor = .red
        view.frame = rect(0, 0, 200, 200)
        let screen = TestScreen(view)
        #expect(screen.color(at: point(100, 100)) == .red)
        #expect((view.layer.contents as? CGImage)?.width == 200)
        let large = UIImage(systemName: "heart", withConfiguration: UIImage.SymbolConfiguration(pointSize: 50))
        #expect(large?.size == CGSize(width: 60, height: 60))
    }
}
