internal import CFingertipIcu
import Synchronization

/// Amounts and times in the words of a language, from ICU.
struct Phrases {
    enum Width: Int32 { case wide, short, narrow }

    let locale: Locale
    let width: Width

    /// `unit` is CLDR's name. `digits` stands for the value, which only decides the plural.
    func amount(_ value: Double, of unit: String, digits: String? = nil) -> String {
        let phrase = number(value, "unit/\(unit) unit-width-\(["full-name", "short", "narrow"][Int(width.rawValue)])")
        return digits.map { phrase.replacing(number(value, ""), with: $0, maxReplacements: 1) } ?? phrase
    }

    func list(of amounts: [String]) -> String {
        Self.text {
            icu_amounts(
                locale.identifier, width.rawValue, amounts.flatMap(\.utf16), amounts.map { Int32($0.utf16.count) },
                Int32(amounts.count), $0, $1)
        }
    }

    /// A negative zero lies in the past.
    func relative(_ offset: Double, _ unit: Calendar.Component, isNamed: Bool, startsSentence: Bool) -> String {
        let place = [.year, .quarter, .month, .weekOfMonth, .day, .hour, .minute, .second].firstIndex(of: unit) ?? 0
        return Self.text {
            icu_relative(
                locale.identifier, width.rawValue, isNamed ? 1 : 0, startsSentence ? 1 : 0, offset, Int32(place), $0, $1
            )
        }
    }

    private func number(_ value: Double, _ skeleton: String) -> String {
        let format = NumberFormat.of("\(skeleton) precision-unlimited", locale: locale.identifier)
        return withExtendedLifetime(format) { Self.text { icu_number(format.handle, value, $0, $1) } }
    }

    private static func text(room: Int = 128, _ write: (UnsafeMutablePointer<UInt16>, Int32) -> Int32) -> String {
        var units = [UInt16](repeating: 0, count: room)
        let count = Int(write(&units, Int32(room)))
        return count > room ? text(room: count, write) : String(decoding: units.prefix(max(0, count)), as: UTF16.self)
    }
}

/// One of ICU's formatters, which threads may share. Making it takes far longer than using it, so the latest are kept.
private final class NumberFormat: @unchecked Sendable {
    private static let keptLimit = 32
    private static let kept = Mutex<[String: NumberFormat]>([:])

    let handle: OpaquePointer?

    private init(_ skeleton: String, locale: String) {
        let units = Array(skeleton.utf16)
        handle = icu_open_numbers(locale, units, Int32(units.count))
    }

    deinit { icu_close_numbers(handle) }

    static func of(_ skeleton: String, locale: String) -> NumberFormat {
        kept.withLock { kept in
            let key = "\(locale) \(skeleton)"
            if let known = kept[key] { return known }
            if kept.count == keptLimit { kept = [:] }
            let format = NumberFormat(skeleton, locale: locale)
            kept[key] = format
            return format
        }
    }
}
