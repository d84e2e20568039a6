// swift-format-ignore-file: AlwaysUseLowerCamelCase

// These hide Foundation's own, which on Linux take no notice of the user's language, and know no plurals.

/// Returns a text in the user's language, from a bundle's `.strings`, `.stringsdict` or `.xcstrings`; or else `value`,
/// or the key.
public func NSLocalizedString(
    _ key: String, tableName: String? = nil, bundle: Bundle = Bundle.main, value: String = "", comment: String
) -> String {
    StringTables.text(for: key, table: tableName, in: bundle) ?? (value.isEmpty ? key : value)
}

// A method would be ambiguous in a file that also imports Foundation. A property that can be called wins there too.
extension Bundle {
    /// Stands for `localizedString(forKey:value:table:)`.
    public struct TextFinder {
        fileprivate let bundle: Bundle

        /// Returns a text in the user's language, or else `value`, or the key.
        public func callAsFunction(forKey key: String, value: String?, table tableName: String?) -> String {
            NSLocalizedString(key, tableName: tableName, bundle: bundle, value: value ?? "", comment: "")
        }
    }

    /// Call it as `localizedString(forKey:value:table:)`.
    public var localizedString: TextFinder { TextFinder(bundle: self) }
}

extension String {
    /// Fills in a format, with plural forms and numbers as the user's language has them.
    public struct LocalizedFormatting {
        /// Returns the text.
        public func callAsFunction(_ format: String, _ arguments: any CVarArg...) -> String {
            TextFormat.filling(format, with: arguments, locale: TextFormat.userLocale)
        }
    }

    /// Call it as `localizedStringWithFormat(_:_:)`.
    public static var localizedStringWithFormat: LocalizedFormatting { LocalizedFormatting() }
}
