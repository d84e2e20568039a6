import FingertipScenes
import FingertipTesting

private let fullHD = CGSize(width: 1920, height: 1080)

/// The median time of a step, in microseconds.
func median(of count: Int, _ step: (Int) -> Void) -> Double {
    (0..<count).map { index in ContinuousClock().measure { step(index) } / .microseconds(1) }.quantile(0.5)
}

/// A segment, from its sample to its pixels, early and late in one stroke.
@MainActor func strokeGrowth() -> Figures {
    let screen = TestScreen(root: Scene.paint.makeController(paint: PaintSession()), size: fullHD)
    let finger = screen.touch(at: CGPoint(x: 1260, y: 500))
    var count = 0.0
    func addSegment(_: Int) {
        count += 1
        finger.move(to: CGPoint(x: 960, y: 500) + CGPoint(angle: count / 40) * (300 + count / 1000))
        _ = screen.drawPixels()
    }
    _ = median(of: 50, addSegment)
    let early = median(of: 100, addSegment)
    _ = median(of: 99_800, addSegment)
    return [("the 100th segment (µs)", early), ("the 100,000th segment (µs)", median(of: 100, addSegment))]
}

/// The view-per-dab paint program, with the frame that follows each change.
@MainActor func crowdedView() -> Figures {
    let canvas = UIView()
    canvas.backgroundColor = .black
    let screen = TestScreen(view: canvas, size: fullHD)
    func addDab(_ index: Int) {
        let dab = UIView(frame: CGRect(x: 30 + index * 37 % 1860, y: 30 + index * 101 % 1021, width: 20, height: 20))
        dab.backgroundColor = .white
        dab.layer.cornerRadius = 10
        canvas.addSubview(dab)
    }
    for index in 0..<10_000 { addDab(index) }
    _ = screen.drawPixels()
    let adding = median(of: 200) {
        addDab($0 * 7)
        _ = screen.drawPixels()
    }
    let moving = median(of: 200) {
        canvas.subviews[$0 * 41].center.x += 5
        _ = screen.drawPixels()
    }
    // A corner with no dab in it, so that every subview is asked.
    let hitTesting = median(of: 200) { _ in precondition(canvas.hitTest(CGPoint(x: 5, y: 5), with: nil) === canvas) }
    return [
        ("10,000 views: add one (µs)", adding), ("10,000 views: move one (µs)", moving),
        ("10,000 views: hit-test (µs)", hitTesting),
    ]
}
