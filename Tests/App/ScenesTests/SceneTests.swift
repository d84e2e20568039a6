import FingertipTestSupport
import Testing

@testable import FingertipScenes

@MainActor struct SceneTests {
    @Test func aSpotGrowsRoundFollowsItsFingerAndGoes() {
        let screen = TestScreen(root: SpotsViewController())
        let finger = screen.touch(at: point(300, 300))
        screen.wait(0.1)
        finger.move(to: point(500, 300))
        #expect(
            [point(522, 300), point(528, 300), point(521, 321), point(300, 300)].map(screen.color) == [
                .lightGray, .black, .black, .black,
            ])
        screen.wait(0.1)
        #expect([point(548, 300), point(551, 300), point(540, 340)].map(screen.color) == [.lightGray, .black, .black])
        finger.cancel()
        #expect(screen.color(at: point(500, 300)) == .black)
    }

    @Test func aTapLeavesADotAndAResizeLosesNoInk() {
        let screen = TestScreen(root: PaintViewController())
        screen.tap(at: point(1200, 600))
        screen.resize(to: CGSize(width: 480, height: 320))
        screen.resize(to: CGSize(width: 1920, height: 1080), scale: 2)
        #expect([point(1209, 600), point(1210.5, 600)].map(screen.color) == [.white, .black])
    }

    @Test func buttonsAndKeysChooseTheColourAndClearWhileAHandRests() {
        let screen = TestScreen(root: PaintViewController())
        screen.touch(at: point(50, 150))
        for (index, color) in [UIColor.red, .blue, .yellow, .green, .white].enumerated() {
            screen.tap(at: point(448 + 68 * CGFloat(index), 764))
            screen.tap(at: point(300, 300))
            screen.press(.keyboard5)
            screen.press(UIKeyboardHIDUsage(rawValue: UIKeyboardHIDUsage.keyboard1.rawValue + index) ?? .keyboard0)
            screen.tap(at: point(400, 300))
            #expect([point(300, 300), point(400, 300)].map(screen.color) == [color, color])
            #expect((screen.view(at: point(448 + 68 * CGFloat(index), 764)) as? ColorButton)?.isSelected == true)
            if index.isMultiple(of: 2) { screen.tap(at: point(818, 764)) } else { screen.press(.keyboardDeleteForward) }
            #expect(screen.color(at: point(300, 300)) == .black)
        }
    }

    @Test func aCancelledStrokeLeavesNoMark() {
        let screen = TestScreen(root: PaintViewController())
        screen.drag(from: point(100, 100), to: point(300, 100))
        let finger = screen.touch(at: point(200, 80))
        finger.move(to: point(200, 300), over: 0.1)
        finger.cancel()
        #expect([point(200, 100), point(200, 200)].map(screen.color) == [.white, .black])
    }

    @Test(arguments: [
        CGSize(width: 480, height: 320), CGSize(width: 320, height: 480), CGSize(width: 800, height: 1280),
    ])
    func everyControlIsFingerSizedAndInTheWindow(size: CGSize) {
        func controls(in view: UIView) -> [UIView] {
            view.isHidden ? [] : view is UIControl ? [view] : view.subviews.flatMap { controls(in: $0) }
        }
        for controller in [PaintViewController(), HomeViewController(paint: PaintSession())] {
            let screen = TestScreen(root: controller, size: size)
            // Below 480 points across, the tools scroll.
            let frames = controls(in: screen.root).filter { size.width >= 480 || !($0.superview is ToolBar) }.map {
                $0.convert($0.bounds, to: nil)
            }
            #expect(frames.count > 3)
            #expect(frames.allSatisfy { min($0.width, $0.height) >= 44 })
            #expect(frames.allSatisfy(screen.window.bounds.contains))
            guard let canvas = screen.root.subviews.first as? CircleBrushView else { continue }
            #expect(canvas.frame.contains(screen.window.bounds.insetBy(dx: size.width * 0.1, dy: size.height * 0.15)))
        }
    }

    @Test func homeOpensASceneAndComesBackWithoutLosingThePainting() throws {
        let screen = TestScreen(root: HomeViewController(paint: PaintSession()))
        let tile = try #require(screen.root.subviews[0].subviews.first { ($0 as? SceneTile)?.scene == .paint })
        screen.tap(at: tile.center)
        screen.tap(at: point(100, 200))
        screen.tap(at: point(34, 34))
        #expect(screen.color(at: point(100, 200)) == .black)
        screen.settle()
        screen.tap(at: tile.center)
        #expect(screen.color(at: point(100, 200)) == .white)
    }
}
