import FingertipTestSupport
import Testing

/// Random touches on a tree whose views and recognizers come and go, within handlers too.
@MainActor
private final class Mayhem {
    /// Sets whatever state it likes, whenever it likes.
    final class Erratic: UIGestureRecognizer {
        var choose: () -> State? = { nil }

        override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { state = choose() ?? state }
        override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) { state = choose() ?? state }
        override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { state = choose() ?? state }
    }

    let screen = TestScreen()
    var views: [SpyView] = []
    var recognizers: [UIGestureRecognizer] = []
    var logs: [ActionLog] = []
    var scrollViews: [UIScrollView] = []
    var controls: [UIControl] = []
    private var delegates: [ScriptedDelegate] = []
    private var fingers: [TestFinger] = []
    private var random: SeededRandom

    /// Whether views change their minds, in the middle of a touch, about passing it on.
    private let isFickle: Bool

    init(seed: Int, withRecognizers: Bool, isFickle: Bool = true) {
        self.isFickle = isFickle
        random = SeededRandom(seed: seed)
        for _ in 0..<8 {
            addView()
            if withRecognizers, random.chance(0.3) { addScrollView() }
        }
        for _ in 0..<(withRecognizers ? 10 : 0) { addRecognizer() }
        for recognizer in recognizers where random.chance(0.4) { recognizer.require(toFail: random.pick(recognizers)) }
    }

    func run() {
        for _ in 0..<120 {
            screen.together { for _ in 0...random.below(3) { touch() } }
            if random.chance(0.1) { meddle() }
            screen.wait(random.pick([0, 0.01, 0.01, 0.05, 0.4]))
        }
        for finger in fingers { finger.lift() }
        screen.settle()
    }

    private func place() -> CGPoint { point(random.number(0...300), random.number(0...220)) }

    private func touch() {
        let index = random.below(fingers.count + 1)
        guard index < fingers.count else {
            return fingers.append(screen.touch(at: place(), type: random.chance(0.1) ? .pencil : .direct))
        }
        switch random.below(10) {
        case 0..<4: fingers.remove(at: index).lift()
        case 4: fingers.remove(at: index).cancel()
        default:
            fingers[index].move(
                to: (fingers[index].location ?? .zero) + point(random.number(-15...15), random.number(-15...15)))
        }
    }

    private func addView() {
        let view = SpyView(rect(random.number(0...80), random.number(0...60), 220, 160), multiTouch: random.chance(0.7))
        view.isExclusiveTouch = random.chance(0.1)
        view.forwards = random.chance(0.6)
        view.onCall = { [unowned self, unowned view] _, _, _ in
            if isFickle { view.forwards = random.chance(0.6) }
            if random.chance(0.08) { meddle() }
        }
        random.pick([screen.root] + views + scrollViews).addSubview(view)
        views.append(view)
    }

    private func addScrollView() {
        let scrollView = UIScrollView(frame: rect(random.number(0...40), random.number(0...30), 160, 120))
        scrollView.contentSize = CGSize(width: random.pick([160, 500]), height: random.pick([120, 500]))
        scrollView.isPagingEnabled = random.chance(0.3)
        let control = random.pick([UIButton(), UISlider(), UISwitch()])
        control.frame = rect(random.number(0...100), random.number(0...100), 120, 60)
        random.pick([screen.root] + views + scrollViews).addSubview(scrollView.holding(control))
        scrollViews.append(scrollView)
        controls.append(control)
    }

    private func addRecognizer() {
        let erratic = Erratic()
        erratic.choose = { [unowned self] in
            if random.chance(0.05) { meddle() }
            return random.chance(0.3) ? UIGestureRecognizer.State(rawValue: random.below(6)) : nil
        }
        let recognizer = random.pick([
            erratic, erratic, tapRecognizer(), tapRecognizer(taps: 2), UIPanGestureRecognizer(),
            UIPinchGestureRecognizer(),
            UIRotationGestureRecognizer(), UILongPressGestureRecognizer(), UISwipeGestureRecognizer(),
        ])
        recognizer.cancelsTouchesInView = random.chance(0.7)
        recognizer.delaysTouchesBegan = random.chance(0.2)
        recognizer.addHandler { [unowned self] _ in if random.chance(0.1) { meddle() } }
        let delegate = ScriptedDelegate(of: recognizer)
        delegate.isSimultaneous = random.chance(0.3)
        delegate.waitsForOthers = random.chance(0.1)
        delegate.begins = random.chance(0.9)
        logs.append(ActionLog(recognizer, on: random.pick(views)))
        recognizers.append(recognizer)
        delegates.append(delegate)
    }

    private func meddle() {
        let view = random.pick(views)
        let parent = random.pick([screen.root, screen.root] + views)
        switch random.below(recognizers.isEmpty ? 4 : 7) {
        case 0: view.removeFromSuperview()
        case 1: view.isHidden = random.chance(0.2)
        case 2, 3: if !parent.isDescendant(of: view) { parent.addSubview(view) }
        case 4: random.pick(recognizers).isEnabled = random.chance(0.6)
        case 5: view.gestureRecognizers = Array((view.gestureRecognizers ?? []).dropFirst())
        default: view.addGestureRecognizer(random.pick(recognizers))
        }
    }
}

@MainActor @Test(arguments: 0..<100, [false, true])
func everyResponderThatHearsABeginningHearsExactlyOneEnd(seed: Int, withRecognizers: Bool) {
    let isFickle = seed.isMultiple(of: 2)
    let mayhem = Mayhem(seed: seed, withRecognizers: withRecognizers, isFickle: isFickle)
    mayhem.run()
    #expect(mayhem.views.contains { $0.phases.contains(.began) })
    for view in mayhem.views {
        var stories: [UITouch: [UITouch.Phase]] = [:]
        for call in view.calls { for touch in call.touches { stories[touch, default: []].append(call.phase) } }
        // As in UIKit, a view that keeps a beginning to itself and passes on the rest gives its superview just the rest.
        for story in stories.values where !isFickle || story.contains(.began) {
            #expect(story.first == .began, "\(story)")
            #expect(story.last == .ended || story.last == .cancelled, "\(story)")
            #expect(story.dropFirst().dropLast().allSatisfy { $0 == .moved }, "\(story)")
        }
    }
    for log in mayhem.logs {
        var isRunning = false
        for state in log.states {
            #expect(
                isRunning ? [.changed, .ended, .cancelled].contains(state) : [.began, .ended].contains(state),
                "\(log.states)")
            isRunning = state == .began || state == .changed
        }
        #expect(!isRunning)
    }
    #expect(!mayhem.controls.contains { $0.isTracking || $0.isHighlighted })
    for scrollView in mayhem.scrollViews {
        #expect(!scrollView.isTracking)
        #expect(!scrollView.isDragging)
        #expect(CGRect(origin: .zero, size: scrollView.contentSize).contains(scrollView.bounds))
    }
    #expect(mayhem.recognizers.allSatisfy { $0.state == .possible })
    #expect(mayhem.recognizers.allSatisfy { $0.numberOfTouches == 0 })
}

@MainActor @Test(arguments: 0..<20) func viewsRecognizersAndTouchesAreFreedWhenDropped(seed: Int) {
    struct Watched { weak var object: AnyObject? }
    var watched: [Watched] = []
    let screen: TestScreen
    do {
        let mayhem = Mayhem(seed: seed, withRecognizers: true)
        mayhem.run()
        let objects: [AnyObject] =
            mayhem.views + mayhem.scrollViews + mayhem.recognizers
            + mayhem.views.flatMap { $0.calls.flatMap(\.touches) }
        screen = mayhem.screen
        watched = objects.map { Watched(object: $0) }
        for view in screen.root.subviews { view.removeFromSuperview() }
    }
    screen.settle()
    #expect(watched.compactMap(\.object).isEmpty)
}
