import FingertipScenes
import FingertipTesting
import Glibc

/// Paint, open on a file.
@MainActor
private struct Easel {
    static let path = ".build/benchmark.fingertip"

    let session: PaintSession
    let screen: TestScreen

    init(size: CGSize) throws {
        let session = try PaintSession(drawing: Self.path, usesLibrary: false, letters: nil, isLocked: false)
        self.session = session
        screen = TestScreen(root: Scene.paint.makeController(paint: session), size: size)
        _ = screen.drawPixels()
    }

    /// A short, wandering stroke of 40 samples.
    func wander(_ index: Int) {
        let size = screen.window.bounds.size
        var place = CGPoint(
            x: 40 + index * 379 % (Int(size.width) - 80), y: 100 + index * 211 % (Int(size.height) - 199))
        let finger = screen.touch(at: place)
        for step in 0..<40 {
            place = place + CGPoint(angle: Double(index) + 2 * sin(Double(step + index) / 9)) * 8
            finger.move(to: place)
        }
        finger.lift()
    }

    /// One stroke that goes to and fro over the whole canvas, and so is the hardest to undo.
    func scribble(_ index: Int) {
        let size = screen.window.bounds.size
        let finger = screen.touch(at: CGPoint(x: size.width / 2, y: 100))
        for step in stride(from: 0.0, to: 1000, by: 1) {
            let across = 0.5 + 0.48 * sin(step / 15 + Double(index))
            finger.move(to: CGPoint(x: size.width * across, y: 100 + (size.height - 200) * step / 1000))
        }
        finger.lift()
    }

    /// The milliseconds from the key to the pixels of the slowest of some undos, each after a pause in milliseconds.
    func slowestUndo(of count: Int, pause: Double = 0) -> Double {
        (0..<count).map { _ in
            // What the app does in the pause takes real time, which the virtual clock does not count.
            var spent = 0.0
            while spent < pause { spent += 1 + milliseconds { screen.wait(0.001) } }
            return milliseconds {
                screen.press(.keyboardZ, characters: "z", modifiers: .control)
                _ = screen.drawPixels()
            }
        }.quantile(1)
    }
}

/// Opening and undoing, in drawings whose strokes lie all over the canvas.
@MainActor func largeDrawings() throws -> Figures {
    try [1000, 10_000].flatMap { count -> Figures in
        unlink(Easel.path)
        defer { unlink(Easel.path) }
        let size = CGSize(width: 1920, height: 1080)
        var easel = try Easel(size: size)
        @MainActor func reopen() throws -> Double {
            try easel.session.close()
            return try milliseconds { easel = try Easel(size: size) }
        }
        for index in 0..<count { easel.wander(index) }
        var figures = [("open", try reopen()), ("slowest of 200 undos", easel.slowestUndo(of: 200))]
        for (name, pause) in [("200 ms apart", 200.0), ("with no pause", 0)] {
            for index in 0..<15 { easel.scribble(index) }
            easel.screen.settle()
            figures.append(("slowest undo of 15 scribbles, \(name)", easel.slowestUndo(of: 15, pause: pause)))
        }
        easel.screen.press(.keyboardDeleteForward)
        _ = try reopen()
        figures.append(("undo CLEAR after a restart", easel.slowestUndo(of: 1)))
        try easel.session.close()
        return figures.map { ("\(count) strokes: \($0) (ms)", $1) }
    }
}
