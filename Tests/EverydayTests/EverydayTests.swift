import FingertipTestSupport
import Testing
import UIKit

@testable import FingertipEveryday

@MainActor struct EverydayTests {
    let size = CGSize(width: 800, height: 500)

    @Test func aSingleTapDropsAPinAndADoubleTapOnlyClears() {
        let screen = TestScreen(root: TapsViewController(), size: size)
        screen.tap(at: point(100, 100))
        screen.settle()
        #expect(screen.color(at: point(100, 100)) == .systemRed)
        screen.tap(at: point(300, 300), count: 2)
        screen.settle()
        #expect(screen.root.subviews.isEmpty)
    }

    @Test(arguments: [0.1, 0.6]) func aCardMovesOnlyAfterALongPress(rest: TimeInterval) {
        let screen = TestScreen(root: PressAndDragViewController(), size: size)
        let finger = screen.touch(at: point(100, 100))
        screen.wait(rest)
        finger.move(to: point(600, 350), over: 0.3)
        finger.lift()
        screen.settle()
        #expect(screen.color(at: rest > 0.5 ? point(600, 350) : point(100, 100)) == .systemOrange)
    }

    @Test func photosPageAndZoomAndAZoomedOnePans() {
        let controller = PhotoViewController()
        let screen = TestScreen(root: controller, size: size)
        screen.drag(from: point(600, 250), to: point(400, 250), duration: 0.1)
        screen.settle()
        #expect(controller.pager.contentOffset.x == 800)
        #expect(screen.color(at: point(100, 100)) == .systemOrange)
        screen.tap(at: point(400, 250), count: 2)
        screen.settle()
        #expect(controller.pages[1].zoomScale == 2)
        #expect(controller.pages[1].contentOffset ~= point(400, 250))
        screen.drag(from: point(600, 100), to: point(200, 350), duration: 2)
        screen.settle()
        #expect(controller.pager.contentOffset.x == 800)
        #expect(screen.color(at: point(440, 260)) == .systemYellow)
    }

    @Test func aSignatureIsDrawnSavedAndCleared() throws {
        let controller = SignatureViewController()
        let screen = TestScreen(root: controller, size: size)
        screen.drag(from: point(100, 200.5), to: point(500, 200.5))
        #expect(screen.color(at: point(300, 200)) == .black)
        let saved = try #require(controller.pad.pngData().flatMap { UIImage(data: $0) })
        #expect(saved.cgImage?.bitmap[280, 180] == 0xff00_0000)
        #expect(saved.cgImage?.bitmap[280, 100] == 0xffff_ffff)
        screen.tap(at: controller.clearButton.center)
        #expect(screen.color(at: point(300, 200)) == .white)
    }

    @Test(arguments: [(1.0, true), (0.5, false)]) func onlyAWholeCircleIsRecognized(share: CGFloat, isRecognized: Bool)
    {
        let screen = TestScreen(root: CircleViewController(), size: size)
        screen.drag(along: (0...24).map { point(400, 250) + CGPoint(angle: CGFloat($0) / 24 * share * 2 * .pi) * 100 })
        #expect((screen.color(at: point(400, 350)) == .systemGreen) == isRecognized)
    }

    @Test func settingsScrollFromAnyControlButAThumb() {
        let controller = SettingsViewController()
        let screen = TestScreen(root: controller, size: size)
        screen.tap(at: point(740, 50))
        screen.drag(from: point(674, 118), to: point(790, 100))
        screen.tap(at: point(742, 186))
        #expect(controller.changes == ["0 on", "1 at 1.0", "test"])
        #expect(controller.scrollView.contentOffset == .zero)
        for start in [point(742, 390), point(740, 254)] {
            controller.scrollView.setContentOffset(.zero, animated: false)
            screen.drag(from: start, to: point(740, 100))
            #expect(controller.scrollView.contentOffset.y > 100)
        }
        #expect(controller.changes.count == 3)
    }
}
