import Fingertip
import FingertipRecordings

/// The touchscreen check: guided steps that end in a verdict, or a free view of trails.
final class CheckViewController: UIViewController, ReportingScene {
    private var page: any CheckPage
    private var analysis = TouchAnalysis(size: .zero)
    private var numbers: [UITouch: Int] = [:]
    private var pressed: [UITouch: UIControl] = [:]
    private var startTime: TimeInterval?
    private let openingTime = CACurrentMediaTime()
    /// The latest, finished or not.
    private var guide: GuideView?

    init(isGuided: Bool) {
        page = FreeView()
        super.init(nibName: nil, bundle: nil)
        if isGuided { page = makeGuide() }
    }

    required init?(coder: NSCoder) { nil }

    var report: TouchReport? {
        let check = guide?.check
        let covered = (page as? FreeView).map { ["\(Int($0.coveredShare * 100))% of the screen was touched"] } ?? []
        let isFree = page is FreeView && check?.step != nil
        return TouchReport(
            device: "whatever touched the window", analysis: analysis, faults: isFree ? nil : check?.faults,
            notes: covered + (isFree ? [] : check?.notes ?? []) + Self.compositorNotes)
    }

    override func loadView() {
        view = CheckSurface { [unowned self] in control(at: $0, isFinger: true) != nil }
        view.backgroundColor = .black
        view.isMultipleTouchEnabled = true
        view.overrideUserInterfaceStyle = .dark
        view.addSubview(page)
    }

    override func viewDidLayoutSubviews() {
        page.frame = view.bounds
        analysis.size = view.bounds.size
    }

    // The page's controls are worked from here, since on a screen with wrong axes their touches land elsewhere.
    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches.inReadingOrder {
            numbers[touch] = analysis.touchCount + 1
            pressed[touch] = control(under: touch)
            pressed[touch]?.isHighlighted = true
            note(.down, of: touch, at: touch)
        }
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches.inReadingOrder {
            for sample in event?.coalescedTouches(for: touch) ?? [] { note(.move, of: touch, at: sample) }
            if control(under: touch) !== pressed[touch] { pressed.removeValue(forKey: touch)?.isHighlighted = false }
        }
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches.inReadingOrder {
            let control = pressed.removeValue(forKey: touch)
            control?.isHighlighted = false
            // A press is no answer to the step.
            note(.up, of: touch, at: touch, isPress: control != nil)
            if control?.window != nil { _ = control?.accessibilityActivate() }
        }
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches.inReadingOrder {
            pressed.removeValue(forKey: touch)?.isHighlighted = false
            note(.cancel, of: touch, at: touch)
        }
    }

    override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        guard let guide = page as? GuideView,
            presses.contains(where: { [.keyboardSpacebar, .keyboardReturnOrEnter].contains($0.key?.keyCode) })
        else {
            return super.pressesBegan(presses, with: event)
        }
        guide.skip()
    }

    private func control(under touch: UITouch) -> UIControl? {
        control(at: touch.location(in: view), isFinger: touch.type == .direct)
    }

    private func control(at place: CGPoint, isFinger: Bool) -> UIControl? {
        let meant = isFinger ? guide?.check?.corrected(place) ?? place : place
        return page.controls.first {
            $0.superview?.isHidden == false && $0.bounds.contains($0.convert(meant, from: view))
        }
    }

    private func note(_ step: TouchAnalysis.Step, of touch: UITouch, at sample: UITouch, isPress: Bool = false) {
        guard let number = numbers[touch] else { return }
        let place = sample.location(in: view)
        let start = startTime ?? sample.timestamp - (CACurrentMediaTime() - openingTime)
        startTime = start
        analysis.expectsTaps = !(page is FreeView)
        analysis.add(step, finger: number, at: place, time: sample.timestamp - start)
        if step == .up || step == .cancel { numbers[touch] = nil }
        let time = openingTime + sample.timestamp - start
        page.show(isPress ? .cancel : step, of: number, at: place, time: time) { [unowned self] in analysis }
    }

    private func makeGuide() -> GuideView {
        let guide = GuideView()
        guide.onLeave = { [unowned self] in turn(to: FreeView()) }
        guide.onFinish = { [unowned self] check in
            let verdict = VerdictView(of: check)
            verdict.onRepeat = { [unowned self] in turn(to: makeGuide()) }
            verdict.onLeave = { [unowned self] in turn(to: FreeView()) }
            turn(to: verdict)
        }
        self.guide = guide
        return guide
    }

    private func turn(to next: any CheckPage) {
        page.removeFromSuperview()
        page = next
        next.frame = view.bounds
        view.addSubview(next)
        UIAccessibility.post(notification: .screenChanged, argument: nil)
    }

    private static var compositorNotes: [String] {
        guard let compositor = UIApplication.shared.compositor else { return [] }
        let offered = compositor.protocols.compactMap { name, version in version.map { "\(name) \($0)" } }
        let missing = compositor.protocols.filter { $0.version == nil }.map(\.name)
        return [
            "devices: " + (compositor.devices.isEmpty ? ["none"] : compositor.devices).joined(separator: ", "),
            "offered: " + offered.joined(separator: ", "),
        ] + (missing.isEmpty ? [] : ["not offered: " + missing.joined(separator: ", ")])
    }
}

/// One of the check's pages.
@MainActor
protocol CheckPage: UIView {
    var controls: [UIControl] { get }

    func show(
        _ step: TouchAnalysis.Step, of finger: Int, at place: CGPoint, time: TimeInterval,
        analysis: @escaping () -> TouchAnalysis)
}

/// Keeps every touch for its controller, but for one that scrolls.
private final class CheckSurface: UIView {
    private let isControl: (CGPoint) -> Bool

    init(isControl: @escaping (CGPoint) -> Bool) {
        self.isControl = isControl
        super.init(frame: UIScreen.main.bounds)
    }

    required init?(coder: NSCoder) { nil }

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        super.hitTest(point, with: event).map { hit in
            let scroller = sequence(first: hit, next: \.superview).first { $0 is UIScrollView }
            return isControl(point) ? self : scroller ?? self
        }
    }
}
