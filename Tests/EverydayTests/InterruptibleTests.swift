import FingertipTestSupport
import Testing
import UIKit

@testable import FingertipEveryday

extension UIView {
    fileprivate var shownFrame: CGRect { layer.presentation()?.frame ?? .null }
}

@MainActor struct InterruptibleTests {
    let size = CGSize(width: 640, height: 480)

    @Test func theDrawerIsCaughtOnItsWayAndThrownBack() {
        let controller = DrawerViewController()
        let screen = TestScreen(root: controller, size: size)
        let closed = controller.drawer.frame
        screen.tap(at: point(320, 430))
        screen.wait(0.08)
        let finger = screen.touch(at: point(320, controller.drawer.shownFrame.minY + 30))
        finger.move(to: point(320, (finger.location?.y ?? 0) + 12))
        let caught = controller.drawer.shownFrame.minY
        #expect((130...380).contains(caught))
        screen.wait(0.2)
        #expect(controller.drawer.shownFrame.minY == caught)
        finger.move(to: point(320, (finger.location?.y ?? 0) + 60), over: 0.05)
        #expect(controller.drawer.shownFrame.minY ~= caught + 60)
        finger.lift()
        screen.settle()
        #expect(controller.drawer.frame ~= closed)

        screen.drag(from: point(320, 430), to: point(320, 360), duration: 0.06)
        screen.settle()
        #expect(controller.drawer.frame.minY ~= 120)
    }

    @Test func thePictureLeavesAtTheFingersSpeedAndCanBeCaught() {
        let controller = CornersViewController()
        let screen = TestScreen(root: controller, size: size)
        screen.drag(from: point(120, 90), to: point(240, 90), duration: 0.12)
        let released = controller.picture.shownFrame.midX
        screen.wait(0.004)
        #expect(abs((controller.picture.shownFrame.midX - released) / 0.004 - 1000) < 100)
        screen.wait(0.05)
        let inFlight = controller.picture.shownFrame.middle
        screen.drag(from: inFlight, to: inFlight + point(-60, 120), duration: 0.08)
        screen.settle()
        #expect(controller.picture.center ~= point(124, 390))
    }

    @Test func theNextCardCanBeThrownWhileTheFirstStillFlies() {
        let controller = CardsViewController()
        let screen = TestScreen(root: controller, size: size)
        let order = controller.cards
        screen.drag(from: point(320, 220), to: point(360, 220), duration: 0.5)
        screen.settle()
        #expect(controller.cards == order)
        screen.drag(from: point(320, 220), to: point(500, 220), duration: 0.1)
        screen.drag(from: point(300, 220), to: point(120, 220), duration: 0.1)
        screen.settle()
        #expect(controller.cards == [order[2], order[3], order[0], order[1]])
        #expect(screen.view(at: point(320, 220)) == order[2])
        #expect(order[2].transform == .identity)
    }
}
