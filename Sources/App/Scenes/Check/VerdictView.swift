import Fingertip
import FingertipRecordings

/// Says sound or faulty, marks each fault where it is, and says what to try.
final class VerdictView: UIView, CheckPage {
    var onRepeat: () -> Void = {}
    var onLeave: () -> Void = {}
    private(set) lazy var controls: [UIControl] = [
        UIButton.capsule("Check again") { [unowned self] in onRepeat() },
        UIButton.capsule("Free view") { [unowned self] in onLeave() },
        UIButton.capsule("Quit", isProminent: true, action: UIApplication.shared.quit),
    ]

    private let marks: FaultMarks

    init(of check: GuidedCheck) {
        let faults = check.faults
        let notes = check.hasCheckedAnything ? check.notes : []
        marks = FaultMarks(faults)
        super.init(frame: .zero)
        let title = UILabel(
            !faults.isEmpty
                ? "This screen is faulty"
                : check.hasCheckedAnything ? "This screen looks sound" : "Nothing was checked", size: 28, weight: .bold,
            color: !faults.isEmpty ? .systemRed : check.hasCheckedAnything ? .systemGreen : .label)
        title.accessibilityTraits = .header
        let remarks = notes.map {
            UILabel($0.prefix(1).uppercased() + $0.dropFirst() + ".", size: 13, color: .secondaryLabel)
        }
        let sections =
            faults.isEmpty
            ? [
                UILabel(
                    check.hasCheckedAnything
                        ? "No fault showed in the steps that you took." : "Every step was skipped.", size: 17)
            ]
            : faults.enumerated().map { Self.section(index: $0, fault: $1) }
        let scroller = ButtonScrollView(
            holding: UIStackView(column: sections + [UIStackView(column: remarks, spacing: 4)], spacing: 20))
        let card = UIStackView(column: [title, scroller, UIStackView(row: controls)], spacing: 18, padding: 24)
        card.backgroundColor = .panel
        card.layer.cornerRadius = 20
        center(card, width: faults.isEmpty ? 520 : 760)
        addSubview(marks)
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() { marks.frame = bounds }

    func show(
        _ step: TouchAnalysis.Step, of finger: Int, at place: CGPoint, time: TimeInterval,
        analysis: @escaping () -> TouchAnalysis
    ) {}

    private static func section(index: Int, fault: Fault) -> UIView {
        let settings = fault.settings.map { setting in
            let line = UILabel(setting.line, size: 13, color: .systemCyan)
            line.font = .monospacedSystemFont(ofSize: 13, weight: .regular)
            return UIStackView(
                column: [UILabel("In \(setting.place):", size: 13, color: .secondaryLabel), line], spacing: 2)
        }
        let texts = [
            UILabel("\(index + 1). \(fault.title)", size: 19, weight: .bold), UILabel(fault.finding, size: 15),
            UILabel(fault.advice, size: 15, color: .secondaryLabel),
        ]
        return UIStackView(column: texts + settings, spacing: 6)
    }
}

/// Outlines, so that the text under them can still be read.
private final class FaultMarks: UIView {
    private static let leastSide: CGFloat = 36

    init(_ faults: [Fault]) {
        super.init(frame: .zero)
        isUserInteractionEnabled = false
        accessibilityElementsHidden = true
        for (index, fault) in faults.enumerated() {
            for area in fault.areas.prefix(30) {
                let mark = UILabel("\(index + 1)", size: 15, weight: .bold, color: .systemRed, alignment: .center)
                mark.frame =
                    area.insetBy(
                        dx: min(0, area.width - Self.leastSide) / 2, dy: min(0, area.height - Self.leastSide) / 2
                    ).integral
                mark.backgroundColor = UIColor.systemRed.withAlphaComponent(0.15)
                mark.layer.cornerRadius = Self.leastSide / 2
                mark.layer.borderWidth = 2
                mark.layer.borderColor = UIColor.systemRed.cgColor
                addSubview(mark)
            }
        }
    }

    required init?(coder: NSCoder) { nil }
}
