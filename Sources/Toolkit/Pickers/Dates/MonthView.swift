/// An inline date picker: the days of a month, and perhaps a button for the time.
final class MonthView: UIView, DateFace {
    private static let headerHeight: CGFloat = 44
    private static let weekdayHeight: CGFloat = 24
    private static let margin: CGFloat = 8
    private unowned let picker: UIDatePicker
    private let calendar: Calendar
    private let title = UIButton(configuration: .plain())
    private var arrows: [UIButton] = []
    private var weekdays: [UILabel] = []
    private var days: [DayButton] = []
    private var time: (label: UILabel, buttons: DateButtons)?

    /// Shown in place of the days after a tap on the title.
    private var wheels: DateWheels?
    private var month = Date()
    private lazy var formatters = (month: picker.formatter("yMMMM"), day: picker.formatter("yMMMMEEEEd"))

    init(for picker: UIDatePicker, showsTime: Bool) {
        self.picker = picker
        calendar = picker.shownCalendar
        super.init(frame: .zero)
        title.configuration?.baseForegroundColor = .label
        title.addAction(UIAction { [unowned self] _ in toggleWheels() }, for: .touchUpInside)
        arrows = [-1, 1].map { step in UIButton(primaryAction: UIAction { [unowned self] _ in turn(by: step) }) }
        arrows[0].accessibilityLabel = Words.previousMonth
        arrows[1].accessibilityLabel = Words.nextMonth
        weekdays = (0..<7).map {
            label(
                calendar.shortStandaloneWeekdaySymbols[($0 + calendar.firstWeekday - 1) % 7].uppercased(), size: 13,
                color: .tertiaryLabel)
        }
        days = (0..<42).map { _ in DayButton { [unowned self] in choose($0) } }
        if showsTime { time = (label(Words.time, size: 17, color: .label), DateButtons(for: picker, mode: .time)) }
        time?.label.textAlignment = .natural
        let parts: [[UIView]] = [[title], arrows, weekdays, days, time.map { [$0.label, $0.buttons] } ?? []]
        for part in parts.joined() { addSubview(part) }
        for direction in [UISwipeGestureRecognizer.Direction.left, .right] {
            let swipe = UISwipeGestureRecognizer(target: self, action: Selector { (target: MonthView) in target.swipe })
            swipe.direction = direction
            addGestureRecognizer(swipe)
        }
    }

    required init?(coder: NSCoder) { nil }
    override var intrinsicContentSize: CGSize {
        CGSize(width: 320, height: 324 + (time == nil ? 0 : Self.headerHeight))
    }

    func show(animated: Bool) {
        month = calendar.dateInterval(of: .month, for: picker.date)?.start ?? picker.date
        time?.buttons.show(animated: animated)
        wheels?.show(animated: animated)
        showMonth()
    }

    override func layoutSubviews() {
        let area = bounds.insetBy(dx: Self.margin, dy: 4).divided(atDistance: Self.headerHeight, from: .minYEdge)
        var header = area.slice
        var rest = area.remainder
        title.frame = mirrored(
            CGRect(origin: header.origin, size: CGSize(width: title.intrinsicContentSize.width, height: header.height)))
        for (index, arrow) in arrows.enumerated().reversed() {
            arrow.setImage(
                .mark((index == 0) != readsFromRight ? "chevron.left" : "chevron.right", size: 18, weight: .semibold),
                for: .normal)
            arrow.frame = mirrored(header.divided(atDistance: 44, from: .maxXEdge).slice)
            header.size.width -= 44
        }
        if let time {
            let row = rest.divided(atDistance: Self.headerHeight, from: .maxYEdge).slice.insetBy(dx: Self.margin, dy: 0)
            time.label.frame = row
            time.buttons.frame = row
            rest.size.height -= Self.headerHeight
        }
        wheels?.frame = rest
        let width = rest.width / 7
        let height = (rest.height - Self.weekdayHeight) / 6
        for (index, label) in weekdays.enumerated() {
            label.frame = mirrored(
                CGRect(x: rest.minX + CGFloat(index) * width, y: rest.minY, width: width, height: Self.weekdayHeight))
        }
        for (index, day) in days.enumerated() {
            let corner = CGPoint(
                x: rest.minX + CGFloat(index % 7) * width,
                y: rest.minY + Self.weekdayHeight + CGFloat(index / 7) * height)
            day.frame = mirrored(CGRect(origin: corner, size: CGSize(width: width, height: height)))
        }
    }

    private func label(_ text: String, size: CGFloat, color: UIColor) -> UILabel {
        let label = UILabel()
        label.text = text
        label.font = .systemFont(ofSize: size, weight: .semibold)
        label.textColor = color
        label.textAlignment = .center
        return label
    }

    private func showMonth() {
        var look = AttributeContainer()
        look.font = .systemFont(ofSize: 17, weight: .semibold)
        title.configuration?.attributedTitle = AttributedString(formatters.month.string(from: month), attributes: look)
        let blanks = (calendar.component(.weekday, from: month) - calendar.firstWeekday + 7) % 7
        let length = calendar.range(of: .day, in: .month, for: month)?.count ?? 0
        for (index, day) in days.enumerated() {
            day.isHidden = wheels != nil || !(0..<length).contains(index - blanks)
            guard !day.isHidden, let date = calendar.date(byAdding: .day, value: index - blanks, to: month) else {
                continue
            }
            day.show(
                date, number: (index - blanks + 1).formatted(.number.locale(calendar.locale ?? .current)),
                isToday: calendar.isDateInToday(date))
            day.accessibilityLabel = formatters.day.string(from: date)
            day.isSelected = calendar.isDate(date, inSameDayAs: picker.date)
            day.isEnabled = isWithinLimits(.day, of: date)
        }
        for (arrow, step) in zip(arrows, [-1, 1]) { arrow.isEnabled = neighbour(step) != nil }
        for part in arrows as [UIView] + weekdays { part.isHidden = wheels != nil }
        setNeedsLayout()
    }

    private func isWithinLimits(_ unit: Calendar.Component, of date: Date) -> Bool {
        guard let limits = picker.limits, let span = calendar.dateInterval(of: unit, for: date) else { return true }
        return span.end > limits.lowerBound && span.start <= limits.upperBound
    }

    private func neighbour(_ step: Int) -> Date? {
        calendar.date(byAdding: .month, value: step, to: month).flatMap { isWithinLimits(.month, of: $0) ? $0 : nil }
    }

    private func turn(by step: Int) {
        month = neighbour(step) ?? month
        showMonth()
    }

    private func swipe(_ recognizer: UISwipeGestureRecognizer) {
        if wheels == nil { turn(by: (recognizer.direction == .left) != readsFromRight ? 1 : -1) }
    }

    private func choose(_ day: Date) {
        let time = calendar.dateComponents([.hour, .minute], from: picker.date)
        picker.userDidChoose(
            calendar.date(bySettingHour: time.hour ?? 0, minute: time.minute ?? 0, second: 0, of: day) ?? day)
    }

    private func toggleWheels() {
        let old = exchange(&wheels, with: wheels == nil ? DateWheels(for: picker, mode: .yearAndMonth) : nil)
        old?.removeFromSuperview()
        wheels.map(addSubview)
        wheels?.show(animated: false)
        showMonth()
    }
}

private final class DayButton: UIControl, AccessibleByDefault {
    private lazy var disc = UIView.ornament(in: self)
    private let label = UILabel()
    private var date = Date()
    private var isToday = false

    init(choose: @escaping (Date) -> Void) {
        super.init(frame: .zero)
        label.textAlignment = .center
        insertSubview(label, aboveSubview: disc)
        addAction(UIAction { [unowned self] _ in choose(date) }, for: .touchUpInside)
    }

    required init?(coder: NSCoder) { nil }
    var accessibilityDefaults: AccessibilityDefaults { AccessibilityDefaults(traits: stateTraits.union(.button)) }

    func show(_ date: Date, number: String, isToday: Bool) {
        self.date = date
        self.isToday = isToday
        label.text = number
        setNeedsLayout()
    }

    override func accessibilityActivate() -> Bool {
        sendActions(for: .touchUpInside)
        return true
    }

    override func tintColorDidChange() { setNeedsLayout() }

    override func layoutSubviews() {
        let side = min(44, bounds.width, bounds.height).rounded(.down)
        disc.frame = CGRect(center: bounds.middle, size: CGSize(width: side, height: side))
        disc.layer.cornerRadius = side / 2
        disc.backgroundColor = isSelected ? tintColor.withAlphaComponent(isToday ? 1 : 0.15) : nil
        label.frame = bounds
        label.font = .systemFont(ofSize: 20, weight: isSelected ? .semibold : .regular)
        label.textColor =
            !isEnabled ? .tertiaryLabel : isSelected && isToday ? .white : isSelected || isToday ? tintColor : .label
    }
}
