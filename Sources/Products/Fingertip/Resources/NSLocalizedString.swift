// swift-format-ignore-file: AlwaysUseLowerCamelCase

// These hide Foundation's own, which on Linux take no notice of the user's language, and know no plurals.

/// Returns a text in the user's language, from a bundle's `.strings`, `.stringsdict` or `.xcstrings`; or else `value`,
/// or the key.
public func NSLocalizedString(
    _ key: String, tableName: String? = nil, bundle: Bundle = Bundle.main, value: String = "", comment: String
) -> String {
    StringTables.text(for: key, table: tableName, in: bundle) ?? (value.isEmpty ? key : value)
}

extension Bundle {
    /// Returns a text in the user's language, or else `value`, or the key.
    public func localizedString(forKey key: String, value: String?, table tableName: String?) -> String {
        NSLocalizedString(key, tableName: tableName, bundle: self, value: value ?? "", comment: "")
    }
}

extension String {
    /// Fills in a format, which may choose among the plural forms of a localized text.
    public init(format: __shared String, _ arguments: any CVarArg...) { self = TextFormat.filling(format, with: arguments, locale: nil) }

    /// The same, with the arguments in an array.
    public init(format: __shared String, arguments: __shared [any CVarArg]) { self = TextFormat.filling(format, with: arguments, locale: nil) }

    /// The same, with numbers as a locale writes them.
    public init(format: __shared String, locale: __shared Locale?, _ arguments: any CVarArg...) { self = TextFormat.filling(format, with: arguments, locale: locale) }

    /// The same, with the arguments in an array.
    public init(format: __shared String, locale: __shared Locale?, arguments: __shared [any CVarArg]) { self = TextFormat.filling(format, with: arguments, locale: locale) }

    /// The same, with numbers as the user's language writes them.
    public static func localizedStringWithFormat(_ format: String, _ arguments: any CVarArg...) -> String {
        TextFormat.filling(format, with: arguments, locale: TextFormat.userLocale)
    }
}
