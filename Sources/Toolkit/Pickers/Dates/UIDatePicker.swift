/// How a date picker looks: as wheels, as small buttons that open a popover, or as a calendar.
public enum UIDatePickerStyle: Int, Sendable { case automatic, wheels, compact, inline }

/// Lets the user choose a date, a time or a duration.
open class UIDatePicker: UIControl {
    /// What is chosen.
    public enum Mode: Int, Sendable { case time, date, dateAndTime, countDownTimer, yearAndMonth }

    /// What is chosen.
    open var datePickerMode = Mode.dateAndTime {
        didSet {
            rebuild()
            announceChange()
        }
    }

    /// How it is to look.
    open var preferredDatePickerStyle = UIDatePickerStyle.automatic {
        didSet {
            rebuild()
            announceChange()
        }
    }

    /// Whose names and order of fields it shows; if nil, the user's.
    open var locale: Locale? {
        didSet {
            rebuild()
            announceChange()
        }
    }

    /// The calendar.
    open var calendar: Calendar! = .current {
        didSet {
            if calendar == nil { calendar = .current }
            rebuild()
            announceChange()
        }
    }

    /// The time zone; if nil, the calendar's.
    open var timeZone: TimeZone? {
        didSet {
            rebuild()
            announceChange()
        }
    }

    /// The earliest date that can be chosen.
    open var minimumDate: Date? {
        didSet {
            setDate(date, animated: false)
            announceChange()
        }
    }

    /// The latest.
    open var maximumDate: Date? {
        didSet {
            setDate(date, animated: false)
            announceChange()
        }
    }

    /// The step of the minutes, which divides 60 and is at most 30.
    open var minuteInterval = 1 {
        didSet {
            if !(1...30).contains(minuteInterval) || 60 % minuteInterval != 0 { minuteInterval = 1 }
            rebuild()
            announceChange()
        }
    }

    /// Whether the date is rounded down to such a step.
    open var roundsToMinuteInterval = true {
        didSet {
            setDate(date, animated: false)
            announceChange()
        }
    }

    /// The date that is chosen.
    open var date: Date {
        get { chosen }
        set {
            setDate(newValue, animated: false)
            announceChange()
        }
    }

    /// The duration that is chosen, in the mode for that: from one step of the minutes to just under a day.
    open var countDownDuration: TimeInterval {
        get { datePickerMode == .countDownTimer ? duration : 0 }
        set {
            let step = TimeInterval(60 * minuteInterval)
            duration = ((newValue / step).rounded(.down) * step).clamped(to: step...86_400 - step)
            face?.show(animated: false)
            announceChange()
        }
    }

    /// How it does look. A duration, and a year with a month, are always on wheels.
    open var datePickerStyle: UIDatePickerStyle {
        if datePickerMode == .countDownTimer || datePickerMode == .yearAndMonth { return .wheels }
        return preferredDatePickerStyle == .automatic
            || (preferredDatePickerStyle == .inline && datePickerMode == .time) ? .compact : preferredDatePickerStyle
    }

    private var chosen = Date()
    private var duration: TimeInterval = 60
    private var face: (any DateFace)?

    /// Makes a picker that shows the present.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    /// Shows a date, within the limits, without sending an action.
    open func setDate(_ date: Date, animated: Bool) {
        guard date.timeIntervalSinceReferenceDate.isFinite else { return }
        var new = min(max(date, .distantPast), .distantFuture)
        let excess = shownCalendar.component(.minute, from: new) % minuteInterval
        if roundsToMinuteInterval, excess > 0 { new -= TimeInterval(60 * excess) }
        chosen = limits.map { min(max(new, $0.lowerBound), $0.upperBound) } ?? new
        face?.show(animated: animated)
        invalidateIntrinsicContentSize()
    }

    open override var intrinsicContentSize: CGSize { shownFace.intrinsicContentSize }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }
    open override var isEnabled: Bool { didSet { setNeedsLayout() } }
    open override var canBecomeFocused: Bool { false }

    open override func layoutSubviews() {
        shownFace.frame = bounds
        shownFace.alpha = isEnabled ? 1 : 0.4
    }

    /// Nil if they contradict each other, in which case iOS ignores both.
    final var limits: ClosedRange<Date>? {
        let earliest = minimumDate ?? .distantPast
        let latest = maximumDate ?? .distantFuture
        return earliest <= latest ? earliest...latest : nil
    }

    final var shownCalendar: Calendar {
        var shown: Calendar = calendar
        // Foundation's current calendar has a locale that is not the user's.
        if calendar == .current { shown = Calendar(identifier: calendar.identifier) }
        shown.locale = locale ?? (calendar == .current ? nil : calendar.locale) ?? TextFormat.userLocale
        shown.timeZone = timeZone ?? calendar.timeZone
        return shown
    }

    /// Formats by a template, whose fields the locale puts in its own order.
    final func formatter(_ template: String) -> DateFormatter {
        let formatter = DateFormatter()
        let calendar = shownCalendar
        formatter.locale = calendar.locale
        formatter.calendar = calendar
        formatter.timeZone = calendar.timeZone
        formatter.setLocalizedDateFormatFromTemplate(template)
        return formatter
    }

    final func userDidChoose(_ date: Date) {
        let old = chosen
        setDate(date, animated: true)
        if chosen != old { sendActions(for: [.valueChanged, .primaryActionTriggered]) }
    }

    final func userDidChoose(duration new: TimeInterval) {
        let old = duration
        countDownDuration = new
        if duration != old { sendActions(for: [.valueChanged, .primaryActionTriggered]) }
    }

    private var shownFace: any DateFace {
        if let face { return face }
        let new: any DateFace =
            switch datePickerStyle {
            case .wheels: DateWheels(for: self, mode: datePickerMode)
            case .inline: MonthView(for: self, showsTime: datePickerMode == .dateAndTime)
            case .compact, .automatic: DateButtons(for: self, mode: datePickerMode)
            }
        face = new
        addSubview(new)
        new.show(animated: false)
        return new
    }

    private func rebuild() {
        face.take()?.removeFromSuperview()
        setDate(chosen, animated: false)
        setNeedsLayout()
    }

    private func setUp() { if bounds.isEmpty { frame.size = CGSize(width: 320, height: 216) } }
}

/// One of the ways in which a date picker shows its date.
@MainActor
protocol DateFace: UIView {
    func show(animated: Bool)
}
