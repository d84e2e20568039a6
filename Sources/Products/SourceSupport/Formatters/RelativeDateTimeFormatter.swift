/// Says how long ago a date is, or how far ahead.
open class RelativeDateTimeFormatter: Formatter {
    /// "1 day ago", or "yesterday".
    public enum DateTimeStyle: Int, Sendable { case numeric, named }
    /// From "2 months ago" to "2mo ago". Numbers are never spelled out.
    public enum UnitsStyle: Int, Sendable { case full, spellOut, short, abbreviated }

    /// Whether it uses words such as "yesterday".
    open var dateTimeStyle = DateTimeStyle.numeric
    /// How long the names of units are.
    open var unitsStyle = UnitsStyle.full
    /// Whether the text starts a sentence.
    open var formattingContext = Context.unknown
    /// What counts the months and days.
    open var calendar: Calendar! = .current
    /// The language.
    open var locale: Locale! = .current

    private static let units: [Calendar.Component] = [.year, .month, .weekOfMonth, .day, .hour, .minute, .second]

    /// Returns the text for the largest unit that is not zero.
    open func localizedString(from dateComponents: DateComponents) -> String { text(for: dateComponents, zero: 0) }

    /// Returns the text for so many seconds from now.
    open func localizedString(fromTimeInterval timeInterval: TimeInterval) -> String {
        let now = Date()
        return localizedString(for: now + timeInterval, relativeTo: now)
    }

    /// Returns the text for a date, as seen from another.
    open func localizedString(for date: Date, relativeTo referenceDate: Date) -> String {
        let distance = (date.timeIntervalSince(referenceDate)).clamped(to: -1e12...1e12).rounded()
        return text(
            for: (calendar ?? .current).dateComponents(
                Set(Self.units), from: referenceDate, to: referenceDate + distance),
            zero: date < referenceDate ? -0.0 : 0)
    }

    open override func string(for object: Any?) -> String? {
        (object as? Date).map { localizedString(for: $0, relativeTo: Date()) }
    }

    private func text(for components: DateComponents, zero: Double) -> String {
        let unit = Self.units.first { components.value(for: $0) ?? 0 != 0 }
        let phrases = Phrases(
            locale: locale ?? .current, width: [.short: .short, .abbreviated: .narrow][unitsStyle] ?? .wide)
        return phrases.relative(
            unit.flatMap(components.value).map(Double.init) ?? zero, unit ?? .second, isNamed: dateTimeStyle == .named,
            startsSentence: formattingContext == .beginningOfSentence)
    }
}
