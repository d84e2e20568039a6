import FingertipUnhidden

// On Linux, Foundation's current locale is always en_001. These hide what depends on it, so that dates and numbers follow the
// user's language, and the one that the app has chosen. They give way in a file that sees Foundation by another route,
// such as a test that is not rewritten, where they would be ambiguous.

extension Locale {
    /// That of the first preferred language.
    @_disfavoredOverload public static var current: Locale { TextFormat.userLocale }

    /// The same. Read it again after the language has changed.
    @_disfavoredOverload public static var autoupdatingCurrent: Locale { current }

    /// The languages that the app or the user has chosen, the best first.
    @_disfavoredOverload public static var preferredLanguages: [String] {
        UserLanguage.preferred.isEmpty ? ["en-US"] : UserLanguage.preferred
    }
}

extension Calendar {
    /// The user's calendar, with its names and its first day of the week.
    @_disfavoredOverload public static var current: Calendar { Locale.current.calendar }
}

extension Rewritten {
    /// Returns a new formatter with the user's locale.
    public static func localized(_ formatter: DateFormatter) -> DateFormatter {
        formatter.locale = .current
        return formatter
    }

    /// Returns a new formatter with the user's locale.
    public static func localized(_ formatter: NumberFormatter) -> NumberFormatter {
        formatter.locale = .current
        return formatter
    }

    /// Returns a new formatter with the user's locale.
    public static func localized(_ formatter: DateIntervalFormatter) -> DateIntervalFormatter {
        formatter.locale = .current
        return formatter
    }
}

extension FormatStyle {
    /// With the user's locale, unless it has been given one.
    fileprivate var localized: Self { self == locale(FoundationLocale.automatic) ? locale(.current) : self }
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension Date {
    @_disfavoredOverload public func formatted() -> String { formatted(FormatStyle()) }
    @_disfavoredOverload public func formatted(date: FormatStyle.DateStyle, time: FormatStyle.TimeStyle) -> String {
        formatted(FormatStyle(date: date, time: time))
    }
    @_disfavoredOverload public func formatted<F: FoundationEssentials.FormatStyle>(_ format: F) -> F.FormatOutput
    where F.FormatInput == Date { format.localized.format(self) }
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension BinaryInteger {
    @_disfavoredOverload public func formatted<S: FormatStyle>(_ format: S) -> S.FormatOutput
    where S.FormatInput: BinaryInteger { format.localized.format(S.FormatInput(self)) }
    @_disfavoredOverload public func formatted() -> String { IntegerFormatStyle<Self>(locale: .current).format(self) }
    @_disfavoredOverload public func formatted<S: FormatStyle>(_ format: S) -> S.FormatOutput
    where Self == S.FormatInput {
        format.localized.format(self)
    }
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension BinaryFloatingPoint {
    @_disfavoredOverload public func formatted<S: FormatStyle>(_ format: S) -> S.FormatOutput
    where S.FormatInput: BinaryFloatingPoint { format.localized.format(S.FormatInput(self)) }
    @_disfavoredOverload public func formatted() -> String {
        FloatingPointFormatStyle<Self>(locale: .current).format(self)
    }
    @_disfavoredOverload public func formatted<S: FormatStyle>(_ format: S) -> S.FormatOutput
    where Self == S.FormatInput {
        format.localized.format(self)
    }
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension Decimal {
    @_disfavoredOverload public func formatted() -> String { formatted(.number) }
    @_disfavoredOverload public func formatted<S: FoundationEssentials.FormatStyle>(_ format: S) -> S.FormatOutput
    where Self == S.FormatInput { format.localized.format(self) }
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension Duration {
    @_disfavoredOverload public func formatted<S: FormatStyle>(_ format: S) -> S.FormatOutput
    where S.FormatInput == Duration {
        format.localized.format(self)
    }
}
