import Fingertip
import FingertipPosix
import FingertipRecordings

/// An app as a monkey gets it, with whatever must hold of it. The monkey makes a new one for each try.
@MainActor
public protocol MonkeySubject {
    /// The screen that shows the app.
    var screen: TestScreen { get }

    /// Throws if the app is in a state that it must never be in. It is called after each touch, lift, key and resize.
    func check() throws
    /// Returns whether the app holds on to a controller on purpose while that is not shown. By default it does not.
    func keeps(_ controller: UIViewController) -> Bool
}

extension MonkeySubject {
    /// Asks nothing of the app's own state.
    public func check() throws {}
    /// Returns false.
    public func keeps(_ controller: UIViewController) -> Bool { false }
}

extension TestScreen: MonkeySubject {
    /// Itself, for an app with no checks of its own.
    public var screen: TestScreen { self }
}

/// What a monkey has found.
public struct MonkeyFailure: Error, CustomStringConvertible {
    /// What the subject's check threw, or which of the monkey's own failed.
    public let cause: any Error
    /// A trace that brings it about.
    public let tracePath: String
    /// How many touches that trace has.
    public let touchCount: Int

    /// The cause and the trace.
    public var description: String { "\(cause), after the \(touchCount) touches of \(tracePath)" }
}

/// Uses an app as the public does: with several fingers, double taps, taps during transitions, cancels and resizes.
///
/// Besides the subject's own checks, it checks at the end that every controller which has left has been freed, and that
/// a plain tap still works. The same seed gives the same run.
@MainActor
public struct Monkey {
    /// The trace of the run. It is written as the run goes, so that it is there after a crash, and removed on success.
    public var tracePath: String
    /// How many gestures it makes.
    public var moveCount: Int
    /// The sizes that it gives the window; with none, it never resizes.
    public var sizes = [
        CGSize(width: 1280, height: 800), CGSize(width: 800, height: 1280), CGSize(width: 800, height: 480),
    ]
    /// The longest that it leaves the app alone. Make it longer than any idle timer.
    public var longestPause: TimeInterval = 120

    private let seed: Int

    /// Makes a monkey whose trace is `monkey-SEED.trace` in the working folder.
    public init(seed: Int, moveCount: Int = 200) {
        self.seed = seed
        self.moveCount = moveCount
        tracePath = "monkey-\(seed).trace"
    }

    /// Throws a `MonkeyFailure` if a check fails, after cutting the trace down to the touches that are needed for that.
    public func run(on makeSubject: () -> some MonkeySubject) throws {
        guard let (script, cause) = try improvise(on: makeSubject()) else { return FileSystem.remove(tracePath) }
        var lastCause = cause
        let shortest = script.shrunk { candidate in
            guard let found = Self.failure(of: candidate, on: makeSubject()), type(of: found) == type(of: cause) else {
                return false
            }
            lastCause = found
            return true
        }
        try shortest.write(to: tracePath)
        throw MonkeyFailure(cause: lastCause, tracePath: tracePath, touchCount: shortest.touchCount)
    }

    /// Plays a trace with all the checks of a run, and throws what fails.
    public static func replay(traceAt path: String, on subject: some MonkeySubject) throws {
        if let cause = failure(of: try TouchScript(reading: Recording(path: path)), on: subject) { throw cause }
    }

    private static func failure(of script: TouchScript, on subject: some MonkeySubject) -> (any Error)? {
        var trial = MonkeyTrial(of: subject)
        if subject.screen.window.bounds.size != script.size { subject.screen.resize(to: script.size) }
        return failure {
            for entry in script.entries { try trial.play(entry) }
            try trial.finish()
        }
    }

    private static func failure(of steps: () throws -> Void) -> (any Error)? {
        if case .failure(let cause) = Result(catching: steps) { cause } else { nil }
    }

    /// Makes up each move from what is on the screen then. Returns what was played, if a check failed.
    private func improvise(on subject: some MonkeySubject) throws(RecordingError) -> (TouchScript, any Error)? {
        var script = TouchScript(size: subject.screen.window.bounds.size)
        var trial = MonkeyTrial(of: subject)
        var hands = MonkeyHands(seed: seed, sizes: sizes, longestPause: longestPause)
        let writer = try TraceWriter(path: tracePath)
        try writer.writeHeader(size: script.size)
        var movesLeft = moveCount
        while true {
            while movesLeft > 0, hands.isReadyForMove {
                hands.planMove(on: subject.screen)
                movesLeft -= 1
            }
            guard let entry = hands.takeEntry() else {
                if movesLeft > 0 { continue }
                return Self.failure(of: trial.finish).map { (script, $0) }
            }
            script.entries.append(entry)
            try writer.write(entry)
            if let cause = Self.failure(of: { try trial.play(entry) }) { return (script, cause) }
        }
    }
}
