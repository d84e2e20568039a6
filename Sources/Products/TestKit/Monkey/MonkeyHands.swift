import Fingertip
import FingertipRecordings

/// Makes up a monkey's gestures. They overlap, so it keeps the steps that are still to come in the order of their times.
@MainActor
struct MonkeyHands {
    private enum Action {
        case down(Slot, CGPoint)
        case move(Slot, CGPoint)
        case up(Slot)
        case cancelAll
        case key(KeyChange)
        case resize(CGSize)
    }

    private enum Move {
        case tap, doubleTap, tapsTogether, hold, drag, sweep, edgeDrag, pinch, cancel, type, resize
    }

    /// How often each comes, against the others.
    private static let weights: KeyValuePairs<Move, Int> = [
        .tap: 36, .doubleTap: 12, .tapsTogether: 16, .hold: 8, .drag: 8, .sweep: 5, .edgeDrag: 3, .pinch: 2, .cancel: 3,
        .type: 5, .resize: 2,
    ]
    private static let sampleInterval = 20

    private var random: SeededRandom
    private let sizes: [CGSize]
    private let longestPause: Int
    /// Times are whole milliseconds, which a trace holds exactly.
    private var steps: [(time: Int, action: Action)] = []
    private var nextMoveTime = 500
    private var lastSlot = 0
    private var frames = FrameAssembler()
    private var entries: [Recording.Entry] = []

    init(seed: Int, sizes: [CGSize], longestPause: TimeInterval) {
        random = SeededRandom(seed: seed)
        self.sizes = sizes
        self.longestPause = Int(longestPause.clamped(to: 1...1e6) * 1000)
    }

    /// Whether all that comes before the next move has been played.
    var isReadyForMove: Bool { entries.isEmpty && steps.first?.time ?? .max >= nextMoveTime }

    mutating func planMove(on screen: TestScreen) {
        let start = nextMoveTime
        let move = random.pick(Self.weights.flatMap { repeatElement($0.key, count: $0.value) })
        nextMoveTime = plan(move, at: start, aim: Aim(on: screen)) + pause()
    }

    /// Nil once nothing is planned.
    mutating func takeEntry() -> Recording.Entry? {
        while entries.isEmpty, let time = steps.first?.time {
            while steps.first?.time == time { perform(steps.removeFirst().action, at: Double(time) / 1000) }
            entries += frames.takeFrames().map(Recording.Entry.input)
        }
        return entries.isEmpty ? nil : entries.removeFirst()
    }

    // MARK: Moves

    /// Returns when the next move may start, which for a hold is before its finger has lifted.
    private mutating func plan(_ move: Move, at start: Int, aim: Aim) -> Int {
        let place = aim.place(using: &random)
        switch move {
        case .tap:
            return stroke(from: place, at: start, lasting: between(30, 120))
        case .doubleTap:
            return stroke(from: place, at: stroke(from: place, at: start, lasting: 50) + between(40, 200), lasting: 50)
        case .tapsTogether:
            let end = stroke(from: place, at: start, lasting: 200)
            let ends = (0..<between(1, 2)).map { _ in
                let other = start + between(0, 100)
                return stroke(
                    from: aim.place(using: &random), at: other, lasting: end - other + random.pick([0, 0, 10, 60, 300]))
            }
            return ends.min() ?? end
        case .hold:
            _ = stroke(from: place, at: start, lasting: between(600, 2500))
            return start + 1
        case .drag:
            return stroke(from: place, to: aim.anyPlace(using: &random), at: start, lasting: between(60, 500))
        case .sweep:
            let across = CGPoint(x: aim.bounds.width * 0.8, y: place.y)
            return stroke(
                from: across, to: CGPoint(x: aim.bounds.width * random.pick([0.05, 0.6]), y: place.y), at: start,
                lasting: between(100, 500))
        case .edgeDrag:
            return stroke(
                from: CGPoint(x: 4, y: place.y), to: aim.anyPlace(using: &random), at: start, lasting: between(60, 500))
        case .pinch:
            let ends = [-1.0, 1].map { side in
                stroke(
                    from: place + CGPoint(x: 30 * side, y: 0), to: place + CGPoint(x: 120, y: 60) * side, at: start,
                    lasting: 240)
            }
            return ends[0]
        case .cancel:
            add(.cancelAll, at: start + between(10, 190))
            return stroke(from: place, at: start, lasting: 200)
        case .type:
            let keys: [(UIKeyboardHIDUsage, String)] = [
                (.keyboardA, "a"), (.keyboardA, "a"), (.keyboardReturnOrEnter, "\r"), (.keyboardEscape, ""),
                (.keyboardDeleteOrBackspace, ""),
            ]
            let (code, text) = random.pick(keys)
            for (phase, delay) in [(KeyChange.Phase.down, 0), (.up, 40)] {
                add(.key(KeyChange(phase: phase, code: code, characters: text, modifiers: [])), at: start + delay)
            }
            return start + 40
        case .resize:
            if !sizes.isEmpty { add(.resize(random.pick(sizes)), at: start) }
            return start
        }
    }

    /// Most pauses end during whatever transition the move began, or just after it.
    private mutating func pause() -> Int {
        switch between(1, 100) {
        case ...40: between(1, 400)
        case ...98: between(450, 1200)
        default: between(longestPause / 3, longestPause)
        }
    }

    private mutating func stroke(from place: CGPoint, to end: CGPoint? = nil, at start: Int, lasting duration: Int)
        -> Int
    {
        lastSlot += 1
        let slot = Slot(id: lastSlot)
        add(.down(slot, place), at: start)
        for elapsed in stride(from: Self.sampleInterval, to: end == nil ? 0 : duration, by: Self.sampleInterval) {
            add(
                .move(slot, place + ((end ?? place) - place) * (Double(elapsed) / Double(duration))),
                at: start + elapsed)
        }
        add(.up(slot), at: start + duration)
        return start + duration
    }

    private mutating func between(_ least: Int, _ most: Int) -> Int { Int.random(in: least...most, using: &random) }

    private mutating func add(_ action: Action, at time: Int) {
        steps.insert((time, action), at: steps.firstIndex { $0.time > time } ?? steps.count)
    }

    private mutating func perform(_ action: Action, at time: TimeInterval) {
        func whole(_ place: CGPoint) -> CGPoint { CGPoint(x: place.x.rounded(), y: place.y.rounded()) }
        switch action {
        case .down(let slot, let place): frames.down(slot, Sample(time: time, location: whole(place)))
        case .move(let slot, let place): frames.move(slot, to: whole(place), time: time)
        case .up(let slot): frames.up(slot, time: time)
        case .cancelAll: frames.cancelAll(time: time)
        case .key(let change): frames.press(change, time: time)
        case .resize(let size): entries += frames.takeFrames().map(Recording.Entry.input) + [.resize(size, time: time)]
        }
    }
}

/// Where fingers go: mostly to what can be touched, since places picked blindly seldom get past the first screen.
@MainActor
private struct Aim {
    let bounds: CGRect
    /// One list for each window, so that the many keys of a keyboard do not crowd out the app's few buttons.
    private let targets: [[CGPoint]]

    init(on screen: TestScreen) {
        let bounds = screen.window.bounds
        self.bounds = bounds
        screen.wait(0)
        targets = screen.stage.screen.windows.map { window in
            let touchable = window.accessibleDescendants.compactMap(\.accessibleView).filter(\.isUserInteractionEnabled)
            return touchable.map { $0.convert($0.bounds.middle, to: nil) }.filter(bounds.contains)
        }.filter { !$0.isEmpty }
    }

    func place(using random: inout SeededRandom) -> CGPoint {
        guard !targets.isEmpty, Int.random(in: 0..<6, using: &random) > 0 else { return anyPlace(using: &random) }
        return random.pick(random.pick(targets))
    }

    func anyPlace(using random: inout SeededRandom) -> CGPoint {
        CGPoint(
            x: bounds.width * .random(in: 0..<1, using: &random), y: bounds.height * .random(in: 0..<1, using: &random))
    }
}
