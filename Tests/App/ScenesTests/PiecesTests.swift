import FingertipTestSupport
import Testing

@testable import FingertipScenes

@MainActor struct PiecesTests {
    let screen = TestScreen(root: PiecesViewController())
    let middle = point(640, 400)

    func piece(at point: CGPoint) throws -> PieceView { try #require(screen.view(at: point) as? PieceView) }

    @Test func threePiecesStandInARow() {
        #expect([270, 640, 1010].map { screen.color(at: point($0, 400)) } == [.cyan, .magenta, .yellow])
    }

    @Test func pinchAndRotationKeepThePointBetweenTheFingersStill() throws {
        let piece = try piece(at: middle)
        let between = point(600, 370)
        let held = piece.convert(between, from: nil)
        screen.pinch(at: between, from: 80, to: 160, turningBy: 1)
        #expect(piece.convert(held, to: nil) ~= between)
        #expect(point(1, 0).applying(piece.transform) ~= CGPoint(angle: 1) * 2)
    }

    @Test func thePieceStaysUnderBothFingersWhileItAlsoPans() throws {
        let piece = try piece(at: middle)
        let first = screen.touch(at: point(600, 400))
        let second = screen.touch(at: point(680, 400))
        let held = [600, 680].map { piece.convert(point($0, 400), from: nil) }
        second.move(to: point(800, 550), over: 0.5)
        first.move(to: point(650, 300), over: 0.5)
        #expect(zip(held, [point(650, 300), point(800, 550)]).allSatisfy { piece.convert($0, to: nil) ~= $1 })
    }

    @Test func twoHandsMoveTwoPiecesAndTheLaterComesToTheFront() {
        let yellow = screen.touch(at: point(1010, 400))
        let cyan = screen.touch(at: point(270, 400))
        screen.together {
            yellow.move(to: point(700, 650))
            cyan.move(to: point(600, 650))
        }
        #expect([550, 650, 750].map { screen.color(at: point($0, 650)) } == [.cyan, .cyan, .yellow])
    }

    @Test func aPieceCannotShrinkToNothingOrBeLost() throws {
        let piece = try piece(at: middle)
        screen.pinch(at: middle, from: 180, to: 2)
        #expect(piece.frame.width ~= 60)
        screen.drag(from: middle, to: point(5000, 5000))
        screen.resize(to: CGSize(width: 480, height: 320))
        #expect(screen.color(at: point(470, 310)) == .magenta)
    }

    @Test func aPieceThatIsLetGoTooLargeSpringsBackAndLeavesBackgroundToShakeOn() throws {
        let piece = try piece(at: middle)
        screen.pinch(at: middle, from: 60, to: 700)
        #expect(screen.color(at: point(20, 780)) == .magenta)
        screen.settle()
        #expect(piece.frame.width ~= 640)
        #expect(screen.view(at: point(20, 780)) === screen.root)
    }

    @Test func aPieceThatIsLetGoOutsideSpringsInAndCanBeCaughtOnTheWay() throws {
        let piece = try piece(at: middle)
        screen.drag(from: point(550, 400), to: point(1270, 400))
        #expect(piece.layer.presentation()?.frame.minX ?? 0 ~= 1260)
        screen.wait(0.05)
        let finger = screen.touch(at: point(1270, 400))
        let caught = piece.frame
        screen.wait(1)
        #expect((1100...1250).contains(caught.minX))
        #expect(piece.layer.presentation()?.frame == caught)
        finger.lift()
        screen.settle()
        #expect(screen.root.bounds.contains(piece.frame.middle))
    }

    @Test(arguments: [
        ([0, 100, 0, 100, 0], true), ([0, -20, 0, -20, 0], true), ([0, 100, 0, 100], false),
        ([0, 19, 0, 19, 0, 19, 0, 19], false), ([0, 100, 90, 200, 190, 300, 290, 400], false),
    ])
    func threeTurningsSendThePiecesHome(offsets: [CGFloat], resets: Bool) throws {
        let piece = try piece(at: middle)
        let home = piece.frame
        screen.pinch(at: point(600, 380), from: 60, to: 90, turningBy: 0.5)
        let finger = screen.touch(at: point(300, 720))
        for offset in offsets { finger.move(to: point(300 + offset, 720), over: 0.1) }
        #expect(piece.frame != home)
        finger.lift()
        #expect((piece.frame == home) == resets)
        #expect(piece.layer.presentation()?.frame != home)
        screen.settle()
        #expect((piece.layer.presentation()?.frame == home) == resets)
    }

    @Test func shakingAPieceIsNoReset() {
        screen.drag(along: [0, 100, 0, 100, 0, 100].map { point(640 + $0, 400) })
        screen.settle()
        #expect(screen.color(at: point(830, 400)) == .magenta)
    }
}
