import FingertipTesting
import Glibc
import Scenes

private let fullHD = CGSize(width: 1920, height: 1080)

/// The median time of a step, in microseconds.
private func median(of count: Int, _ step: (Int) -> Void) -> Double {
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
        _ = screen.pixels
    }
    _ = median(of: 50, addSegment)
    let early = median(of: 100, addSegment)
    _ = median(of: 99_800, addSegment)
    return [("the 100th segment (µs)", early), ("the 100,000th segment (µs)", median(of: 100, addSegment))]
}

/// Opening, undoing and undoing a clear, in drawings of wandering strokes of 40 samples all over the canvas.
@MainActor func largeDrawings() throws -> Figures {
    try [1000, 10_000].flatMap { count -> Figures in
        let (path, size) = (".build/benchmark.fingertip", CGSize(width: 1280, height: 800))
        @MainActor func open() throws -> (PaintSession, TestScreen) {
            let session = try PaintSession(drawing: path, usesLibrary: false, letters: nil, isLocked: false)
            let screen = TestScreen(root: Scene.paint.makeController(paint: session), size: size)
            _ = screen.pixels
            return (session, screen)
        }
        unlink(path)
        defer { unlink(path) }
        var (session, screen) = try open()
        for index in 0..<count {
            var place = CGPoint(x: 40 + index * 379 % 1200, y: 100 + index * 211 % 601)
            let finger = screen.touch(at: place)
            for step in 0..<40 {
                place = place + CGPoint(angle: Double(index) + 2 * sin(Double(step + index) / 9)) * 8
                finger.move(to: place)
            }
            finger.lift()
        }
        try session.close()
        let opening = try ContinuousClock().measure { (session, screen) = try open() } / .milliseconds(1)
        @MainActor func undo(_: Int) {
            screen.press(.keyboardZ, characters: "z", modifiers: .control)
            _ = screen.pixels
        }
        let undoing = median(of: 30, undo) / 1000
        screen.press(.keyboardDeleteForward)
        _ = screen.pixels
        let restoring = median(of: 1, undo) / 1000
        screen.press(.keyboardDeleteForward)
        try session.close()
        (session, screen) = try open()
        let redrawing = median(of: 1, undo) / 1000
        try session.close()
        return [
            ("open", opening), ("undo", undoing), ("undo CLEAR", restoring), ("undo CLEAR after a restart", redrawing),
        ].map {
            ("\(count) strokes: \($0) (ms)", $1)
        }
    }
}

/// The view-per-dab paint program, with the frame that follows each change.
@MainActor func crowdedView() -> Figures {
    let canvas = UIView()
    canvas.backgroundColor = .black
    let screen = TestScreen(view: canvas, size: fullHD)
    func addDab(_ index: Int) {
        let dab = UIView(frame: CGRect(x: 30 + index * 37 % 1860, y: 30 + index * 101 % 1021, width: 20, height: 20))
        (dab.backgroundColor, dab.layer.cornerRadius) = (.white, 10)
        canvas.addSubview(dab)
    }
    for index in 0..<10_000 { addDab(index) }
    _ = screen.pixels
    let adding = median(of: 200) {
        addDab($0 * 7)
        _ = screen.pixels
    }
    let moving = median(of: 200) {
        canvas.subviews[$0 * 41].center.x += 5
        _ = screen.pixels
    }
    // A corner with no dab in it, so that every subview is asked.
    let hitTesting = median(of: 200) { _ in precondition(canvas.hitTest(CGPoint(x: 5, y: 5), with: nil) === canvas) }
    return [
        ("10,000 views: add one (µs)", adding), ("10,000 views: move one (µs)", moving),
        ("10,000 views: hit-test (µs)", hitTesting),
    ]
}
