/// A date picker's wheels.
final class DateWheels: UIPickerView, DateFace, UIPickerViewDataSource, UIPickerViewDelegate {
    private enum Column { case weekdayAndDate, year, month, day, hour, minute, period, hoursLeft, minutesLeft }

    /// A wheel that goes round has its rows this many times, and rests in the middle ones.
    private static let laps = 100

    /// How many days the wheel of days reaches to either side of today.
    private static let dayReach = 365 * 200
    private unowned let picker: UIDatePicker
    private let calendar: Calendar
    private let today: Date
    private var columns: [Column] = []
    private let hasPeriod: Bool
    private lazy var dayFormatter = picker.formatter("EEEMMMd")

    init(for picker: UIDatePicker, mode: UIDatePicker.Mode) {
        self.picker = picker
        calendar = picker.shownCalendar
        today = calendar.startOfDay(for: Date())
        hasPeriod = picker.formatter("j").dateFormat.contains("a")
        super.init(frame: .zero)
        let time: [Column] = [.hour, .minute] + (hasPeriod ? [.period] : [])
        // What stands in quotes is no field.
        let pattern = picker.formatter("yMMMMd").dateFormat.split(separator: "'", omittingEmptySubsequences: false)
            .enumerated().filter { $0.offset % 2 == 0 }.map(\.element).joined()
        let fields: [(Column, String)] = [(.year, "yU"), (.month, "ML"), (.day, "d")]
        let date = fields.sorted { a, b in pattern.first { (a.1 + b.1).contains($0) }.map(a.1.contains) ?? false }.map(
            \.0)
        columns =
            switch mode {
            case .time: time
            case .date: date
            case .dateAndTime: [.weekdayAndDate] + time
            case .yearAndMonth: date.filter { $0 != .day }
            case .countDownTimer: [.hoursLeft, .minutesLeft]
            }
        // Hours stand to the left of minutes in every language.
        if mode == .time || mode == .dateAndTime { semanticContentAttribute = .forceLeftToRight }
        dataSource = self
        delegate = self
    }

    required init?(coder: NSCoder) { nil }

    func show(animated: Bool) {
        for (component, column) in columns.enumerated() {
            let count = count(of: column)
            let shown = selectedRow(inComponent: component)
            let wanted = value(of: column)
            guard shown % count != wanted || !animated else { continue }
            selectRow(
                !goesRound(column) ? wanted : wanted + count * (animated ? shown / count : Self.laps / 2),
                inComponent: component, animated: animated)
        }
    }

    func numberOfComponents(in pickerView: UIPickerView) -> Int { columns.count }

    func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int {
        count(of: columns[component]) * (goesRound(columns[component]) ? Self.laps : 1)
    }

    func pickerView(_ pickerView: UIPickerView, widthForComponent component: Int) -> CGFloat {
        switch columns[component] {
        case .weekdayAndDate, .month: 140
        case .hoursLeft, .minutesLeft: 120
        case .year: 84
        case .day, .hour, .minute, .period: 52
        }
    }

    func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String? {
        let value = row % count(of: columns[component])

        func number(_ value: Int, digits: Int = 1) -> String {
            value.formatted(
                .number.grouping(.never).precision(.integerLength(digits...)).locale(calendar.locale ?? .current))
        }
        return switch columns[component] {
        case .weekdayAndDate: value == Self.dayReach ? Words.today : day(value).map(dayFormatter.string)
        case .year, .day: number(value + 1)
        case .month: calendar.monthSymbols[value]
        case .hour: hasPeriod ? number(value == 0 ? 12 : value) : number(value, digits: 2)
        case .minute: number(value * picker.minuteInterval, digits: 2)
        case .period: value == 0 ? calendar.amSymbol : calendar.pmSymbol
        case .hoursLeft: "\(number(value)) \(Words.hours)"
        case .minutesLeft: "\(number(value * picker.minuteInterval)) \(Words.minutes)"
        }
    }

    /// Wheels that say an impossible date, or one past a limit, turn back to the nearest possible one.
    func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int) {
        func chosen(_ column: Column) -> Int? {
            columns.firstIndex(of: column).map { selectedRow(inComponent: $0) % count(of: column) }
        }
        if let hours = chosen(.hoursLeft), let minutes = chosen(.minutesLeft) {
            return picker.userDidChoose(duration: TimeInterval(hours * 3600 + minutes * picker.minuteInterval * 60))
        }
        var parts = calendar.dateComponents(
            [.era, .year, .month, .day], from: chosen(.weekdayAndDate).flatMap(day) ?? picker.date)
        let wantedDay = chosen(.day).map { $0 + 1 } ?? parts.day ?? 1
        parts.year = chosen(.year).map { $0 + 1 } ?? parts.year
        parts.month = chosen(.month).map { $0 + 1 } ?? parts.month
        parts.day = 1
        parts.day = min(
            wantedDay, calendar.date(from: parts).flatMap { calendar.range(of: .day, in: .month, for: $0) }?.count ?? 28
        )
        parts.hour =
            chosen(.hour).map { $0 + 12 * (chosen(.period) ?? 0) } ?? calendar.component(.hour, from: picker.date)
        parts.minute =
            chosen(.minute).map { $0 * picker.minuteInterval } ?? calendar.component(.minute, from: picker.date)
        picker.userDidChoose(calendar.date(from: parts) ?? picker.date)
        show(animated: true)
    }

    private func day(_ row: Int) -> Date? { calendar.date(byAdding: .day, value: row - Self.dayReach, to: today) }

    private func goesRound(_ column: Column) -> Bool { [.month, .day, .hour, .minute].contains(column) }

    private func count(of column: Column) -> Int {
        switch column {
        case .weekdayAndDate: 2 * Self.dayReach + 1
        case .year: 9999
        case .month: calendar.monthSymbols.count
        case .day: 31
        case .hour: hasPeriod ? 12 : 24
        case .minute, .minutesLeft: 60 / picker.minuteInterval
        case .period: 2
        case .hoursLeft: 24
        }
    }

    private func value(of column: Column) -> Int {
        let date = picker.date
        return switch column {
        case .weekdayAndDate:
            Self.dayReach + (calendar.dateComponents([.day], from: today, to: calendar.startOfDay(for: date)).day ?? 0)
        case .year: calendar.component(.year, from: date) - 1
        case .month: calendar.component(.month, from: date) - 1
        case .day: calendar.component(.day, from: date) - 1
        case .hour: calendar.component(.hour, from: date) % count(of: .hour)
        case .minute: calendar.component(.minute, from: date) / picker.minuteInterval
        case .period: calendar.component(.hour, from: date) / 12
        case .hoursLeft: Int(picker.countDownDuration) / 3600
        case .minutesLeft: Int(picker.countDownDuration) % 3600 / 60 / picker.minuteInterval
        }
    }
}
