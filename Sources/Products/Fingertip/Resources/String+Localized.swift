import FingertipPosix

extension String {
    /// The key of a localized text, with the values that are interpolated into it.
    public struct LocalizationValue: ExpressibleByStringInterpolation {
        /// Makes the key as Xcode does, with a format specifier for each value.
        public struct StringInterpolation: StringInterpolationProtocol {
            fileprivate var key = ""
            fileprivate var plain = ""
            fileprivate var arguments: [any CVarArg] = []

            /// Starts an empty key.
            public init(literalCapacity: Int, interpolationCount: Int) {}

            /// Adds written text.
            public mutating func appendLiteral(_ literal: String) {
                key += literal.replacing("%", with: "%%")
                plain += literal
            }

            /// Adds a value as its description.
            public mutating func appendInterpolation(_ value: some Any) {
                appendInterpolation("\(value)", specifier: "%@")
            }

            /// Adds a whole number.
            public mutating func appendInterpolation<Number: FixedWidthInteger & CVarArg>(_ value: Number) {
                appendInterpolation(
                    value, specifier: (Number.bitWidth == 64 ? "%ll" : "%") + (Number.isSigned ? "d" : "u"))
            }

            /// Adds any other number.
            public mutating func appendInterpolation<Number: BinaryFloatingPoint & CVarArg>(_ value: Number) {
                appendInterpolation(value, specifier: value is Float ? "%f" : "%lf")
            }

            /// Adds a value with a format specifier of your own.
            public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
                key += specifier
                arguments.append(value)
            }
        }

        fileprivate let key: String
        fileprivate var arguments: [any CVarArg] = []

        /// Makes a key from any text.
        public init(_ value: String) { key = value }
        /// Makes a key with no values.
        public init(stringLiteral value: String) { key = value }

        /// Makes a key with values.
        public init(stringInterpolation: StringInterpolation) {
            arguments = stringInterpolation.arguments
            key = arguments.isEmpty ? stringInterpolation.plain : stringInterpolation.key
        }
    }

    /// Makes a text in the user's language, with its values filled in.
    public init(
        localized value: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
        comment: StaticString? = nil
    ) {
        self.init(key: value.key, value: value, table: table, bundle: bundle, locale: locale)
    }

    /// The same for a text that has a key of its own.
    public init(
        localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale? = nil,
        comment: StaticString? = nil
    ) { self.init(key: "\(key)", value: defaultValue, table: table, bundle: bundle, locale: locale) }

    private init(key: String, value: LocalizationValue, table: String?, bundle: Bundle?, locale: Locale?) {
        let format = StringTables.text(for: key, table: table, in: bundle ?? .main) ?? value.key
        self =
            value.arguments.isEmpty
            ? format : TextFormat.filling(format, with: value.arguments, locale: locale ?? TextFormat.userLocale)
    }
}

extension AttributedString {
    /// Makes a text in the user's language, and reads the Markdown in it. Interpolated values stay plain text.
    public init(
        localized value: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
        comment: StaticString? = nil
    ) {
        var escaped = value
        escaped.arguments = value.arguments.map {
            ($0 as? String)?.replacing(/[!-\/:-@\[-`{-~]/.matchingSemantics(.unicodeScalar)) { "\\\($0.0)" } ?? $0
        }
        do {
            try self.init(
                markdown: String(localized: escaped, table: table, bundle: bundle, locale: locale),
                options: .init(interpretedSyntax: .inlineOnlyPreservingWhitespace))
        } catch {
            Program.warnOnce("\(error)")
            self.init(String(localized: value, table: table, bundle: bundle, locale: locale))
        }
    }
}
