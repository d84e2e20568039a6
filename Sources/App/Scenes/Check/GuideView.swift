import Fingertip
import FingertipRecordings

/// Shows a `GuidedCheck`: what to do, where, and for how long yet.
final class GuideView: UIView, CheckPage {
    private static let instructions: [GuidedCheck.Step: (title: String, text: String)] = [
        .targets: ("Tap the target", "Tap its middle, wherever the dot appears."),
        .sweep: ("Sweep the screen", "Draw long strokes until every cell is green."),
        .hold: ("Hold still", "Rest one finger on the target for 3 s."),
        .fingers: ("Put down all your fingers", "How many should this screen follow?"),
        .handsOff: ("Hands off", "Touch nothing until the bar is full."),
    ]
    private static let claims = [2, 5, 10]

    var onLeave: () -> Void = {}
    var onFinish: (GuidedCheck) -> Void = { _ in }
    /// Nil until the view has a size.
    private(set) var check: GuidedCheck?

    private let cells = CoverageView()
    private let target = TargetView()
    private let counter = UILabel(size: 13, color: .secondaryLabel, alignment: .center)
    private let title = UILabel(size: 24, weight: .bold, alignment: .center)
    private let text = UILabel(size: 15, color: .secondaryLabel, alignment: .center)
    private let progress = UIProgressView(progressViewStyle: .default)
    private lazy var claimButtons = Self.claims.map { count in
        UIButton.capsule("\(count)") { [unowned self] in claim(count) }
    }
    private lazy var claimRow = UIStackView(row: claimButtons)
    private lazy var skipButton = UIButton.capsule("Skip") { [unowned self] in skip() }
    private lazy var leaveButton = UIButton.capsule("Free view") { [unowned self] in onLeave() }
    private var dots: [Int: UIView] = [:]
    private var checkedSize = CGSize.zero
    private var shown: (step: GuidedCheck.Step?, deadline: TimeInterval?)
    private var timer: DelayedAction?

    init() {
        super.init(frame: .zero)
        let card = UIStackView(
            column: [counter, title, text, claimRow, progress, UIStackView(row: [leaveButton, skipButton])],
            spacing: 14, padding: 20)
        card.setCustomSpacing(2, after: counter)
        card.setCustomSpacing(6, after: title)
        card.backgroundColor = UIColor(white: 0.06, alpha: 0.8)
        card.layer.cornerRadius = 20
        card.layer.borderWidth = 1
        card.layer.borderColor = UIColor.raised.cgColor
        addSubview(cells)
        center(card, width: 400)
        addSubview(target)
    }

    required init?(coder: NSCoder) { nil }

    var controls: [UIControl] { claimButtons + [leaveButton, skipButton] }

    override func layoutSubviews() {
        cells.frame = bounds
        guard bounds.size != checkedSize else { return }
        // Places on a screen of another size mean nothing.
        checkedSize = bounds.size
        check = GuidedCheck(size: bounds.size)
        if let output = UIApplication.shared.compositor?.output {
            check?.monitor.transform = output.transform
            check?.monitor.name = output.name
            check?.monitor.hasNeighbours = output.count > 1
        }
        update()
    }

    override func didMoveToWindow() { if window == nil { timer.take()?.cancel() } else { countDown() } }

    func skip() {
        check?.skip(at: CACurrentMediaTime())
        update()
    }

    func show(
        _ step: TouchAnalysis.Step, of finger: Int, at place: CGPoint, time: TimeInterval,
        analysis: @escaping () -> TouchAnalysis
    ) {
        check?.add(step, finger: finger, at: place, time: time)
        if step == .down { dots[finger] = makeDot() }
        dots[finger]?.center = check?.corrected(place) ?? place
        if step != .down, step != .move { dots.removeValue(forKey: finger)?.removeFromSuperview() }
        update()
    }

    private func claim(_ count: Int) {
        check?.claimedFingers = count
        for (button, claim) in zip(claimButtons, Self.claims) { button.isProminent = claim == count }
    }

    private func update() {
        guard let check else { return }
        guard let step = check.step else { return onFinish(check) }
        cells.coverage = check.coverage
        target.isHidden = check.target == nil
        target.center = check.target ?? .zero
        title.text =
            step == .fingers && check.mostFingers > 0 ? "\(check.mostFingers) at once" : Self.instructions[step]?.title
        guard shown != (step, check.deadline) else { return }
        shown = (step, check.deadline)
        counter.text = "Step \(step.rawValue + 1) of \(GuidedCheck.Step.allCases.count)"
        text.text = Self.instructions[step]?.text
        cells.isHidden = step != .sweep
        claimRow.isHidden = step != .fingers
        skipButton.configuration?.title = step == .sweep || step == .fingers ? "Next" : "Skip"
        progress.isHidden = check.deadline == nil
        countDown()
    }

    private func countDown(since start: TimeInterval = CACurrentMediaTime()) {
        timer.take()?.cancel()
        guard let deadline = check?.deadline, window != nil else { return }
        let now = CACurrentMediaTime()
        guard now < deadline else {
            check?.goOn(at: now)
            return update()
        }
        progress.progress = Float((now - start) / (deadline - start))
        timer = DelayedAction(after: min(0.05, deadline - now)) { [weak self] in self?.countDown(since: start) }
    }

    private func makeDot() -> UIView {
        let dot = UIView(frame: CGRect(x: 0, y: 0, width: 56, height: 56))
        dot.backgroundColor = UIColor.systemCyan.withAlphaComponent(0.5)
        dot.layer.cornerRadius = 28
        addSubview(dot)
        return dot
    }
}

private final class TargetView: UIView {
    convenience init() { self.init(frame: CGRect(x: 0, y: 0, width: 56, height: 56)) }

    override func draw(_ rect: CGRect) {
        UIColor.systemYellow.set()
        let ring = UIBezierPath(ovalIn: bounds.insetBy(dx: 2, dy: 2))
        ring.lineWidth = 3
        ring.stroke()
        UIBezierPath(ovalIn: bounds.insetBy(dx: 23, dy: 23)).fill()
    }
}
