/// Says how long something takes, as in "1:05:00" or "1 hour, 5 minutes".
open class DateComponentsFormatter: Formatter {
    /// "1:05", "1h 5m", "1 hr, 5 min", "1 hour, 5 minutes", "one hour, five minutes", and "1 hr 5 min".
    public enum UnitsStyle: Int, Sendable { case positional, abbreviated, short, full, spellOut, brief }

    /// What becomes of units that are zero.
    public struct ZeroFormattingBehavior: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// The positional style drops those in front, and the others drop all.
        public static let `default` = Self(rawValue: 1)
        /// Drops those in front, between others, at the end, or anywhere.
        public static let dropLeading = Self(rawValue: 2), dropMiddle = Self(rawValue: 4),
            dropTrailing = Self(rawValue: 8), dropAll = Self(rawValue: 14)
        /// Keeps them, and gives each positional number two digits.
        public static let pad = Self(rawValue: 1 << 16)
    }

    private struct Unit {
        let flag: NSCalendar.Unit
        let component: Calendar.Component
        let name: String
    }

    private typealias Amount = (unit: Unit, count: Int)

    /// How the units are written.
    open var unitsStyle = UnitsStyle.positional
    /// The units to use; with none, any.
    open var allowedUnits: NSCalendar.Unit = []
    /// What becomes of those that are zero.
    open var zeroFormattingBehavior = ZeroFormattingBehavior.default
    /// The most units to show, of which the last is rounded; 0 for any number.
    open var maximumUnitCount = 0
    /// What counts the months and days. Its locale is the language.
    open var calendar: Calendar? = .current
    /// From when an interval is counted.
    open var referenceDate: Date?
    /// Whether to say "about", and "remaining". Only English has these.
    open var includesApproximationPhrase = false, includesTimeRemainingPhrase = false
    /// Hints that change nothing here.
    open var collapsesLargestUnit = false, allowsFractionalUnits = false

    /// Returns the text for some components in a style.
    open class func localizedString(from components: DateComponents, unitsStyle: UnitsStyle) -> String? {
        let formatter = DateComponentsFormatter()
        formatter.unitsStyle = unitsStyle
        return formatter.string(from: components)
    }

    /// Returns the text for some seconds, or nil if they are not a number.
    open func string(from timeInterval: TimeInterval) -> String? {
        abs(timeInterval) < 1e12 ? string(from: origin, to: origin + timeInterval) : nil
    }

    /// Returns the text for some components.
    open func string(from components: DateComponents) -> String? {
        usedCalendar.date(byAdding: components, to: origin).flatMap { string(from: origin, to: $0) }
    }

    /// Returns the text for the time between two dates.
    open func string(from startDate: Date, to endDate: Date) -> String? {
        let amounts = kept(of: amounts(from: min(startDate, endDate), to: max(startDate, endDate)))
        guard !amounts.isEmpty else { return nil }
        let text =
            (endDate < startDate && amounts.contains { $0.count != 0 } ? "-" : "")
            + (unitsStyle == .positional ? positional(amounts) : words(for: amounts))
        guard locale.language.languageCode == .english else { return text }
        return (includesApproximationPhrase ? "About " : "") + text + (includesTimeRemainingPhrase ? " remaining" : "")
    }

    open override func string(for object: Any?) -> String? { (object as? DateComponents).flatMap(string(from:)) }

    /// In January, where no clocks change for weeks.
    private var origin: Date { referenceDate ?? Date(timeIntervalSinceReferenceDate: 86400) }
    private var usedCalendar: Calendar { calendar ?? .current }
    private var locale: Locale { usedCalendar.locale.flatMap { $0.identifier.isEmpty ? nil : $0 } ?? .current }

    private var units: [Unit] {
        [
            Unit(flag: .year, component: .year, name: "year"), Unit(flag: .month, component: .month, name: "month"),
            Unit(flag: .weekOfMonth, component: .weekOfMonth, name: "week"),
            Unit(flag: .day, component: .day, name: "day"),
            Unit(flag: .hour, component: .hour, name: "hour"), Unit(flag: .minute, component: .minute, name: "minute"),
            Unit(flag: .second, component: .second, name: "second"),
        ].filter { allowedUnits.isEmpty || allowedUnits.contains($0.flag) }
    }

    private func amounts(from start: Date, to end: Date) -> [Amount] {
        func split(_ end: Date, into units: [Unit]) -> [Amount] {
            let components = usedCalendar.dateComponents(Set(units.map(\.component)), from: start, to: end)
            return units.map { ($0, components.value(for: $0.component) ?? 0) }
        }
        let all = split(end, into: units)
        let shown = all.indices.filter { all[$0].count != 0 }
        guard maximumUnitCount > 0, shown.count > maximumUnitCount, case let last = shown[maximumUnitCount - 1],
            let step = usedCalendar.date(byAdding: all[last].unit.component, value: 1, to: end)
        else { return all }
        return split(end + step.timeIntervalSince(end) / 2, into: Array(units[...last]))
    }

    private func kept(of amounts: [Amount]) -> [Amount] {
        let drops =
            zeroFormattingBehavior == .default
            ? (unitsStyle == .positional ? .dropLeading : .dropAll) : zeroFormattingBehavior
        let first = amounts.firstIndex { $0.count != 0 } ?? amounts.count - 1
        let last = amounts.lastIndex { $0.count != 0 } ?? amounts.count - 1
        return amounts.indices.filter {
            $0 == first || amounts[$0].count != 0
                || !drops.contains($0 < first ? .dropLeading : $0 > last ? .dropTrailing : .dropMiddle)
        }.map { amounts[$0] }
    }

    private func positional(_ amounts: [Amount]) -> String {
        let clock = amounts.filter { [.hour, .minute, .second].contains($0.unit.component) }
        let digits = clock.enumerated().map {
            String(format: $0.offset > 0 || zeroFormattingBehavior.contains(.pad) ? "%02ld" : "%ld", $0.element.count)
        }
        return [words(for: amounts.dropLast(clock.count)), digits.joined(separator: ":")].filter { !$0.isEmpty }.joined(
            separator: " ")
    }

    private func words(for amounts: [Amount]) -> String {
        let phrases = Phrases(
            locale: locale,
            width: [.full: .wide, .spellOut: .wide, .short: .short, .brief: .short][unitsStyle] ?? .narrow)
        let speller = NumberFormatter()
        speller.locale = locale
        speller.numberStyle = .spellOut
        let parts = amounts.map {
            phrases.amount(
                Double($0.count), of: $0.unit.name,
                digits: unitsStyle == .spellOut ? speller.string(for: $0.count) : nil)
        }
        return unitsStyle == .brief ? parts.joined(separator: " ") : phrases.list(of: parts)
    }
}
