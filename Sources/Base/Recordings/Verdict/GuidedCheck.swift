import FingertipGeometry

/// Leads a person through five steps, in each of which it is known what the screen ought to report. It knows no view.
public struct GuidedCheck: Sendable {
    /// In their order.
    public enum Step: Int, CaseIterable, Sendable { case targets, sweep, hold, fingers, handsOff }

    /// Hands need this long to leave.
    private static let withdrawal: TimeInterval = 2
    private static let holdDuration: TimeInterval = 3
    /// No turn or mirror takes one of them onto the buttons in the middle.
    private static let targetShares = [(0.08, 0.1), (0.92, 0.1), (0.92, 0.9), (0.08, 0.9), (0.22, 0.22)]

    /// Nil when all are done.
    public private(set) var step: Step? = .targets
    /// What the sweep has reached.
    public private(set) var coverage: Coverage
    /// The most fingers that were down together in their step.
    public private(set) var mostFingers = 0
    /// How many the screen is said to follow, if the person knows.
    public var claimedFingers: Int?
    /// What the screen is shown on, which decides how wrong axes are mended.
    public var monitor = Monitor()
    /// When the step ends by itself.
    public private(set) var deadline: TimeInterval?

    private let size: CGSize
    private var stepStart: TimeInterval = 0
    private var skipped: [Step] = []
    private var taps: [CGPoint] = []
    private var calibration: Calibration?
    private var down: [Int: (time: TimeInterval, place: CGPoint)] = [:]
    /// Of the sweep and the hold. Ten fingers that land at once bounce on any screen.
    private var strokes: TouchAnalysis
    private var strokeEnds: [CGPoint] = []
    private var ghosts: [CGPoint] = []
    private var stuck: [CGPoint] = []

    /// Starts at the first step.
    public init(size: CGSize) {
        self.size = size
        coverage = Coverage(of: size, cellSide: max(44, max(size.width, size.height) / 14))
        strokes = TouchAnalysis(size: size)
        strokes.expectsTaps = true
    }

    /// Where to tap or to hold now.
    public var target: CGPoint? {
        let share = step == .targets ? Self.targetShares[taps.count] : step == .hold ? (0.2, 0.5) : nil
        return share.map { CGPoint(x: $0 * size.width, y: $1 * size.height) }
    }

    /// Returns where a finger really is, as far as the targets have shown.
    public func corrected(_ place: CGPoint) -> CGPoint { calibration?.corrected(place) ?? place }

    /// Takes in what a finger does, at the place that the screen reports.
    public mutating func add(_ change: TouchAnalysis.Step, finger: Int, at reported: CGPoint, time: TimeInterval) {
        let place = corrected(reported)
        let start = down[finger]
        if change == .down { down[finger] = (time, place) } else if change != .move { down[finger] = nil }
        if change != .down || step == .sweep || step == .hold {
            strokes.add(change, finger: finger, at: place, time: time)
        }
        switch step {
        case .targets:
            // Anything shorter is a ghost.
            if change == .up, let start, time - start.time >= 0.02 { noteTap(at: place, time: time) }
        case .sweep:
            coverage.mark(place)
            if change != .move, strokeEnds.count < 1000 { strokeEnds.append(place) }
            if change == .up, coverage.share == 1 { goOn(at: time) }
        case .hold where change != .move:
            let holder = down.values.filter {
                $0.time >= stepStart && $0.place.distance(to: target ?? .zero) < 0.1 * size.diagonal
            }
            deadline = holder.map { $0.time + Self.holdDuration }.min() ?? stepStart + 20
        case .fingers:
            if mostFingers == 0, change == .down { deadline = time + 10 }
            mostFingers = max(mostFingers, change == .down ? down.count : 0)
        case .handsOff where change == .down && time > stepStart + Self.withdrawal && ghosts.count < 1000:
            ghosts.append(place)
        default: break
        }
    }

    /// Ends the step, which has been done.
    public mutating func goOn(at time: TimeInterval) {
        if step == .handsOff { stuck = down.values.filter { time - $0.time > Self.withdrawal }.map(\.place) }
        step = step.flatMap { Step(rawValue: $0.rawValue + 1) }
        stepStart = time
        let limits: [Step: TimeInterval] = [.sweep: 40, .hold: 20, .fingers: 20, .handsOff: Self.withdrawal + 6]
        deadline = step.flatMap { limits[$0] }.map { time + $0 }
    }

    /// Ends the step early. What the screen has shown by then still counts.
    public mutating func skip(at time: TimeInterval) {
        let hasResult = (step == .sweep && coverage.share > 0.8) || (step == .fingers && mostFingers > 1)
        if let step, !hasResult { skipped.append(step) }
        if step == .handsOff { down = [:] }
        goOn(at: time)
    }

    /// All that the steps so far have shown.
    public var faults: [Fault] {

        var faults =
            [calibration?.fault(on: monitor)].compactMap(\.self)
            + strokes.finished().faults.filter { $0.kind != "stuck" }
        faults += deadHoles.filter { hole in
            !faults.contains { $0.kind == "dead_zone" && $0.areas[0].insetBy(dx: -1, dy: -1).intersects(hole) }
        }.map {
            .deadZone(
                $0, shape: $0.height > 3 * $0.width ? .uprightStrip : $0.width > 3 * $0.height ? .levelStrip : .patch,
                breakCount: 0)
        }
        if !ghosts.isEmpty {
            faults = faults.filter { $0.kind != "ghost_tap" } + [.ghosts(ghosts, count: ghosts.count, within: 6)]
        }
        if !stuck.isEmpty { faults.append(.stuck(stuck, count: stuck.count)) }
        if isDone(.fingers), (1..<max(1, claimedFingers ?? 1)).contains(mostFingers) {
            faults.append(.tooFewFingers(seen: mostFingers, claimed: claimedFingers ?? 0))
        }
        return faults
    }

    /// Whether any step has been taken.
    public var hasCheckedAnything: Bool { Step.allCases.contains(where: isDone) }

    /// What the verdict does not cover, and figures that are no fault.
    public var notes: [String] {
        let names: [Step: String] = [
            .targets: "the targets", .sweep: "the sweep", .hold: "holding still", .fingers: "all fingers",
            .handsOff: "hands off",
        ]
        let missing = Step.allCases.filter { !isDone($0) }.compactMap { names[$0] }
        guard hasCheckedAnything else { return ["nothing was checked"] }
        return (missing.isEmpty ? [] : ["not checked: " + missing.joined(separator: ", ")])
            + (isDone(.targets) && calibration == nil
                ? ["the taps on the targets fit no pattern, so the axes were not judged"] : [])
            + (isDone(.sweep) ? ["the sweep covered \(Int(coverage.share * 100))% of the screen"] : [])
    }

    private func isDone(_ done: Step) -> Bool {
        !skipped.contains(done) && step.map { $0.rawValue > done.rawValue } ?? true
    }

    /// A hole is dead, and not just missed, if the rest was swept with care and strokes kept ending at it.
    private var deadHoles: [CGRect] {
        guard isDone(.sweep), coverage.share > 0.75 else { return [] }
        let reach = -coverage.frame(ofCell: 0).width
        return coverage.holes.filter { hole in strokeEnds.count(where: hole.insetBy(dx: reach, dy: reach).contains) >= 4
        }
    }

    private mutating func noteTap(at place: CGPoint, time: TimeInterval) {
        taps.append(place)
        guard taps.count == Self.targetShares.count else { return }
        calibration = Calibration(
            touched: taps, meant: Self.targetShares.map { CGPoint(x: $0 * size.width, y: $1 * size.height) }, in: size)
        goOn(at: time)
    }
}
