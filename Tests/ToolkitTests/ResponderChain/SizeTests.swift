import FingertipTestSupport
import Testing

/// Trees and crowds far larger than usual. The benchmark shows how long they take.
@MainActor struct SizeTests {
    private final class CountingTap: UITapGestureRecognizer {
        var questionCount = 0

        override func shouldRequireFailure(of other: UIGestureRecognizer) -> Bool {
            questionCount += 1
            return false
        }
    }

    private final class RestlessView: UIView {
        var layoutCount = 0

        override func layoutSubviews() {
            layoutCount += 1
            frame.size.width += 1
            layoutIfNeeded()
        }
    }

    private final class SelfPortrait: UIView {
        var drawCount = 0

        override func draw(_ rect: CGRect) {
            drawCount += 1
            setNeedsDisplay()
            drawHierarchy(in: bounds, afterScreenUpdates: true)
        }
    }

    let screen = TestScreen()

    @Test func aThousandSubviewsKeepTheirOrderAndTheirLayersThroughALongRunOfEdits() {
        let views = (0..<1000).map { _ in UIView() }
        let root = screen.root
        for view in views { root.addSubview(view) }
        for view in views { root.sendSubviewToBack(view) }
        for view in views.prefix(500) { view.removeFromSuperview() }
        #expect(root.subviews == views.suffix(500).reversed())
        #expect(root.layer.sublayers?.elementsEqual(root.subviews.map(\.layer), by: ===) == true)
    }

    @Test func aCrowdOfRecognizersIsNotAskedAboutEveryPair() {
        let taps = (0..<1000).map { _ in CountingTap() }
        let logs = taps.map { ActionLog($0, on: screen.root) }
        screen.tap(at: point(10, 10))
        #expect(logs.map(\.states) == Array(repeating: [], count: 999) + [[.ended]])
        #expect(taps.map(\.questionCount).reduce(0, +) < 5 * taps.count)
    }

    @Test func aDelegateInACrowdCanStillMakeItsRecognizerWait() {
        let double = ActionLog(tapRecognizer(taps: 2), on: screen.root)
        for _ in 0..<100 { screen.root.addGestureRecognizer(UIPinchGestureRecognizer()) }
        let singleTap = tapRecognizer()
        let single = ActionLog(singleTap, on: screen.root)
        let delegate = ScriptedDelegate(of: singleTap)
        delegate.waitsForOthers = true
        withExtendedLifetime(delegate) { screen.tap(at: point(10, 10), count: 2) }
        #expect(double.states == [.ended])
        #expect(single.states.isEmpty)
    }

    @Test(arguments: [true, false]) func viewsNestUpToTheLimitAndNoFurther(isPlain: Bool) {
        let top = SpyView()
        screen.root.addSubview(top)
        var innermost: UIView = top
        var refused: UIView?
        while refused == nil {
            let view = UIView(rect(0, 0, 8, 8), color: .red)
            view.layer.cornerRadius = isPlain ? 0 : 1
            view.clipsToBounds = !isPlain
            view.alpha = isPlain ? 1 : 0.9999
            innermost.addSubview(view)
            if view.superview == nil { refused = view } else { innermost = view }
        }
        #expect(innermost.layer.depth == CALayer.depthLimit - 1)
        screen.drag(from: point(4, 4), to: point(50, 50), duration: 0.02)
        #expect(top.story == [.began, .moved, .ended])
        #expect(screen.color(at: point(4, 4)) == .red)
        top.removeFromSuperview()
        #expect(innermost.window == nil)
    }

    @Test func aLayoutThatKeepsStartingItselfIsStopped() {
        let view = RestlessView()
        screen.root.addSubview(view)
        screen.settle()
        #expect(view.layoutCount == 32)
    }

    @Test func aViewThatDrawsItselfIntoItselfDrawsOnceAFrame() {
        let view = SelfPortrait(frame: rect(0, 0, 10, 10))
        screen.root.addSubview(view)
        screen.wait(0)
        #expect(view.drawCount == 1)
    }

    @Test func aSnapshotOfTooManyPixelsIsNil() {
        let view = UIView(rect(0, 0, 16_000, 16_000), color: .red)
        #expect(view.snapshotView(afterScreenUpdates: true) == nil)
    }
}
