import FingertipTestSupport
import Testing

@testable import FingertipInput
@testable import FingertipTestKit

@MainActor struct InkTrailTests {
    /// Keeps its promises, with one line from the touch's last place to its newest.
    final class Slate: UIView {
        var color = UIColor.red
        var width: CGFloat = 12
        var promises = true
        private(set) var touch: UITouch?
        private var ends: [CGPoint] = []

        override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { promise(touches) }

        override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
            ends = touches.flatMap { [$0.previousLocation(in: self), $0.location(in: self)] }
            setNeedsDisplay()
            promise(touches)
        }

        override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { promise(touches) }

        override func draw(_ rect: CGRect) {
            let context = UIGraphicsGetCurrentContext()
            context?.setLineCap(.round)
            context?.setLineWidth(width)
            context?.setStrokeColor(color.cgColor)
            context?.strokeLineSegments(between: ends)
        }

        private func promise(_ touches: Set<UITouch>) {
            touch = touches.first
            if let touch, promises { promiseInk(from: touch, color: color, width: width) }
        }
    }

    let screen = TestScreen(view: UIView(), size: CGSize(width: 600, height: 500))
    let holder = UIView(frame: CGRect(x: 30, y: 20, width: 500, height: 400))
    let slate = Slate(frame: CGRect(x: 10, y: 10, width: 400, height: 300))

    init() {
        screen.window.backgroundColor = .white
        slate.isOpaque = false
        slate.isMultipleTouchEnabled = true
        holder.addSubview(slate)
        screen.window.addSubview(holder)
    }

    var trail: InkTrail? {
        _ = screen.drawPixels()
        return InkTrail(on: screen.stage.screen)
    }

    func input(_ phase: ContactChange.Phase = .moved, to place: CGPoint, by contact: Contact? = nil) -> InputFrame {
        let contact = contact ?? slate.touch?.contact ?? .foreignFinger
        return InputFrame(
            time: 0, changes: [ContactChange(contact: contact, phase: phase, sample: Sample(time: 0, location: place))])
    }

    func cover(_ frame: CGRect, in parent: UIView) {
        let view = UIView(frame: frame)
        view.backgroundColor = .blue
        view.isUserInteractionEnabled = false
        parent.addSubview(view)
    }

    @Test(arguments: [1.0, 2], [point(204, 197), point(170, 228)])
    func aPieceLooksAsWhatTheViewThenDraws(scale: CGFloat, end: CGPoint) throws {
        screen.resize(to: CGSize(width: 600, height: 500), scale: scale)
        let finger = screen.touch(at: point(200, 200))
        let piece = try #require(trail?.piece(for: [input(to: end)]))
        let early = try #require(screen.drawPixels()?.copy())
        piece.draw(in: early)

        finger.move(to: end)
        let real = try #require(screen.drawPixels())
        #expect(screen.color(at: end) == .red)
        var worst = 0
        for y in Int(140 * scale)..<Int(260 * scale) {
            for x in Int(140 * scale)..<Int(260 * scale) {
                worst = max(worst, abs(Int(early[x, y] & 0xFF) - Int(real[x, y] & 0xFF)))
                let isInBox = piece.box.contains(PixelBox(minX: x, minY: y, maxX: x + 1, maxY: y + 1))
                if !isInBox, early[x, y] != .white { worst = 255 }
            }
        }
        #expect(worst <= 2)
    }

    @Test func theLineIsAsWideAsTheViewIsShown() throws {
        slate.transform = CGAffineTransform(scaleX: 0.5, y: 0.5)
        _ = screen.touch(at: point(240, 180))
        let piece = try #require(trail?.piece(for: [input(to: point(250, 180))]))
        #expect(piece.box == PixelBox(minX: 237, minY: 177, maxX: 253, maxY: 183))
    }

    @Test func aPromiseThatIsNotKeptLeavesNoMark() throws {
        _ = screen.touch(at: point(200, 200))
        let piece = try #require(trail?.piece(for: [input(to: point(210, 200))]))
        piece.draw(in: try #require(screen.drawPixels()))
        #expect(screen.color(at: point(210, 200)) == .red)
        screen.stage.screen.compositor.spoil(piece.box)
        #expect(screen.color(at: point(210, 200)) == .white)
    }

    @Test func onlyTheNextShortMoveOfThatTouchIsDrawn() throws {
        _ = screen.touch(at: point(200, 200))
        let trail = try #require(trail)
        let move = input(to: point(210, 200))
        #expect(trail.piece(for: [move]) != nil)
        #expect(trail.piece(for: []) == nil)
        #expect(trail.piece(for: [move, input(.ended, to: point(210, 200))]) == nil)
        #expect(trail.piece(for: [input(.cancelled, to: point(210, 200))]) == nil)
        #expect(trail.piece(for: [input(to: point(210, 200), by: .foreignFinger)]) == nil)
        #expect(trail.piece(for: [input(to: point(250, 200))]) == nil)
    }

    @Test func aPromiseLastsForOneMoveOfOneFinger() {
        let finger = screen.touch(at: point(200, 200))
        slate.promises = false
        #expect(trail != nil)
        finger.move(to: point(205, 200))
        #expect(trail == nil)

        slate.promises = true
        let second = screen.touch(at: point(300, 200))
        #expect(trail == nil)
        second.lift()
        #expect(trail == nil)
        finger.move(to: point(210, 200))
        #expect(trail != nil)
    }

    @Test(arguments: [0, -1, CGFloat.nan, .infinity, 1e300]) func aWidthThatMeansNothingIsIgnored(width: CGFloat) {
        slate.width = width
        _ = screen.touch(at: point(200, 200))
        #expect(trail == nil)
    }

    enum Obstacle: CaseIterable {
        case subview, sibling, siblingOfAncestor, edge, clip, fade, hiding, mask, turn, removal, translucentInk
    }

    @Test(arguments: Obstacle.allCases) func nothingIsDrawnWhereTheViewIsNotInPlainSight(obstacle: Obstacle) {
        cover(CGRect(x: 400, y: 0, width: 50, height: 500), in: screen.window)
        let finger = screen.touch(at: point(200, 200))
        #expect(trail != nil)
        let near = CGRect(x: 180, y: 150, width: 20, height: 20)
        switch obstacle {
        case .subview: cover(near, in: slate)
        case .sibling: cover(near, in: holder)
        case .siblingOfAncestor: cover(near, in: screen.window)
        case .edge: slate.frame.size.width = 170
        case .clip:
            holder.frame.size.width = 180
            holder.clipsToBounds = true
        case .fade: holder.alpha = 0.5
        case .hiding: holder.isHidden = true
        case .mask: holder.layer.mask = CALayer()
        case .turn: holder.transform = CGAffineTransform(rotationAngle: 0.1)
        case .removal: slate.removeFromSuperview()
        case .translucentInk: slate.color = .red.withAlphaComponent(0.5)
        }
        finger.move(to: point(201, 200))
        #expect(trail == nil)
    }
}
