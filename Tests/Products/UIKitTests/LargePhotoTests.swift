import FingertipPosix
import FingertipTestSupport
import Testing
import UIKit

@MainActor struct LargePhotoTests {
    /// Blue, with a red quarter at the top left.
    private let photo = UIImage.drawn(1001, 600) { context in
        UIColor.blue.setFill()
        context.fill(rect(0, 0, 1001, 600))
        UIColor.red.setFill()
        context.fill(rect(0, 0, 500, 300))
    }

    private func file(isJPEG: Bool) throws -> Data {
        try #require(isJPEG ? photo.jpegData(compressionQuality: 1) : photo.pngData())
    }

    private func expectItsColors(_ image: UIImage?, sourceLocation: SourceLocation = #_sourceLocation) {
        let view = UIImageView(image: image)
        view.frame = rect(0, 0, 100, 60)
        let screen = TestScreen(view)
        #expect(screen.color(at: point(20, 10)).cgColor.red > 0.98, sourceLocation: sourceLocation)
        #expect(screen.color(at: point(20, 10)).cgColor.blue < 0.02, sourceLocation: sourceLocation)
        #expect(screen.color(at: point(80, 50)).cgColor.red < 0.02, sourceLocation: sourceLocation)
    }

    @Test(arguments: [true, false]) func itLooksTheSameHoweverItIsPrepared(isJPEG: Bool) async throws {
        let data = try file(isJPEG: isJPEG)
        #expect(UIImage(data: data)?.size == CGSize(width: 1001, height: 600))
        #expect(try #require(UIImage(data: data)?.cgImage).color(x: 1000, y: 599).blue > 0.98)
        expectItsColors(UIImage(data: data))
        expectItsColors(await UIImage(data: data)?.byPreparingForDisplay())
        let thumbnail = await UIImage(data: data)?.byPreparingThumbnail(ofSize: CGSize(width: 100, height: 100))
        #expect(thumbnail?.size == CGSize(width: 100, height: 60))
        expectItsColors(thumbnail)
        expectItsColors(UIImage.drawn(100, 60) { _ in UIImage(data: data)?.draw(in: rect(0, 0, 100, 60)) })
    }

    @Test(arguments: [true, false]) func aFileThatIsCutShortIsNoImageButOneWithMoreAtItsEndIs(isJPEG: Bool) throws {
        let data = try file(isJPEG: isJPEG)
        #expect(UIImage(data: data.prefix(data.count / 2)) == nil)
        expectItsColors(UIImage(data: data + Data(count: 999)))
    }

    @Test func itOutlastsItsFileAndSurvivesThatBeingEmptied() throws {
        let scratch = try Scratch()
        let data = try file(isJPEG: true) + Data(count: 300_000)
        let images = try ["deleted", "emptied"].map { name in
            try data.write(to: URL(filePath: "\(scratch.path)/\(name)"))
            return try #require(UIImage(contentsOfFile: "\(scratch.path)/\(name)"))
        }
        try FileManager.default.removeItem(atPath: scratch.path + "/deleted")
        try File(scratch.path + "/emptied", for: .update).truncate(to: 0)
        expectItsColors(images[0])
        #expect(images[1].cgImage?.color(x: 1, y: 1) == UIColor.black.cgColor)
    }

    @Test(arguments: [rect(0, 0, 300, 200), rect(0.3, 0.6, 333.3, 170.1)])
    func aPictureThatKeepsMovingKeepsItsPixels(frame: CGRect) throws {
        let view = UIImageView(image: UIImage(data: try file(isJPEG: true)))
        view.frame = frame
        let screen = TestScreen(view)
        let first = screen.screenshot().pngData()
        for shift in [7, -3, 9, -13] as [CGFloat] {
            view.frame.origin.x += shift
            _ = screen.screenshot()
        }
        #expect(screen.screenshot().pngData() == first)
    }
}
