/// Writes a measurement in the units and the words of a locale.
open class MeasurementFormatter: Formatter {
    /// Which unit is used.
    public struct UnitOptions: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Its own, and not the locale's; one that suits its size; a degree sign alone.
        public static let providedUnit = Self(rawValue: 1), naturalScale = Self(rawValue: 2),
            temperatureWithoutUnit = Self(rawValue: 4)
    }

    /// Which unit is used.
    open var unitOptions: UnitOptions = []
    /// How long its name is.
    open var unitStyle = UnitStyle.medium
    /// The language and the country.
    open var locale: Locale! = .current { didSet { numberFormatter?.locale = locale } }
    /// What writes the number.
    open var numberFormatter: NumberFormatter! = decimalFormatter()

    /// Returns the text.
    open func string<UnitType>(from measurement: Measurement<UnitType>) -> String {
        let isBare = unitOptions.contains(.temperatureWithoutUnit) && measurement.unit is UnitTemperature
        let (value, unit) =
            isBare || unitOptions.subtracting(.temperatureWithoutUnit) == .providedUnit
            ? (measurement.value, measurement.unit)
            : UnitSystem.converting(
                measurement.value, measurement.unit, for: unitOptions.contains(.providedUnit) ? nil : phrases.locale,
                isScaled: unitOptions.contains(.naturalScale))
        let numbers = numberFormatter ?? Self.decimalFormatter()
        let digits = numbers.string(from: NSNumber(value: value)) ?? ""
        let shown = numbers.number(from: digits)?.doubleValue ?? value
        return isBare
            ? phrases.amount(shown, of: "generic", digits: digits) : phrases.amount(shown, of: unit, digits: digits)
    }

    /// Returns the name of a unit, in the plural.
    open func string(from unit: Unit) -> String {
        phrases.amount(5, of: unit, digits: "").trimmingCharacters(in: .whitespaces)
    }

    private var phrases: Phrases {
        Phrases(locale: locale ?? .current, width: [.long: .wide, .short: .narrow][unitStyle] ?? .short)
    }

    private static func decimalFormatter() -> NumberFormatter {
        let formatter = Rewritten.localized(NumberFormatter())
        formatter.numberStyle = .decimal
        return formatter
    }
}

/// What a measurement is of, which decides its unit.
public enum MeasurementFormatUnitUsage<UnitType: Dimension>: Hashable, Codable, Sendable {
    /// Its own unit stays.
    case asProvided
    /// These all take the locale's unit that suits its size.
    case general, road, weather, person, personWeight, food, liquid, wind, barometric
}

extension Measurement where UnitType: Dimension {
    /// How to write a measurement.
    public struct FormatStyle: FoundationEssentials.FormatStyle, Sendable {
        /// "5 kilometers", "5 km" or "5km".
        public enum UnitWidth: Hashable, Codable, Sendable { case wide, abbreviated, narrow }

        /// How long the name of the unit is.
        public var width: UnitWidth
        /// The language and the country.
        public var locale: Locale
        /// What decides the unit.
        public var usage: MeasurementFormatUnitUsage<UnitType>
        /// Without one, a converted number has two digits, or all of its whole part.
        public var numberFormatStyle: FloatingPointFormatStyle<Double>?

        /// Makes a style.
        public init(
            width: UnitWidth, locale: Locale = .current, usage: MeasurementFormatUnitUsage<UnitType> = .general,
            numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
        ) {
            self.width = width
            self.locale = locale
            self.usage = usage
            self.numberFormatStyle = numberFormatStyle
        }

        /// Returns a style.
        public static func measurement(
            width: UnitWidth, usage: MeasurementFormatUnitUsage<UnitType> = .general,
            numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
        ) -> Self { Self(width: width, usage: usage, numberFormatStyle: numberFormatStyle) }

        /// Returns it with another locale.
        public func locale(_ locale: Locale) -> Self {
            Self(width: width, locale: locale, usage: usage, numberFormatStyle: numberFormatStyle)
        }

        /// Returns the text.
        public func format(_ measurement: Measurement) -> String {
            let (value, unit) =
                usage == .asProvided
                ? (measurement.value, measurement.unit)
                : UnitSystem.converting(measurement.value, measurement.unit, for: locale, isScaled: true)
            let rounded: FloatingPointFormatStyle<Double> = .number.precision(
                abs(value) < 10 ? .significantDigits(1...2) : .fractionLength(0))
            let numbers = (numberFormatStyle ?? (usage == .asProvided ? .number : rounded)).locale(locale)
            let digits = numbers.format(value)
            let phrases = Phrases(locale: locale, width: [.wide: .wide, .narrow: .narrow][width] ?? .short)
            return phrases.amount((try? numbers.parseStrategy.parse(digits)) ?? value, of: unit, digits: digits)
        }
    }

    /// Returns it as text.
    public func formatted(_ style: FormatStyle = .measurement(width: .abbreviated)) -> String { style.format(self) }
}
