// These hide Foundation's initializers, which know no plurals.
extension String {
    /// Fills in a format, which may choose among the plural forms of a localized text.
    public init(format: __shared String, _ arguments: any CVarArg...) {
        self = TextFormat.filling(format, with: arguments, locale: nil)
    }

    /// The same, with the arguments in an array.
    public init(format: __shared String, arguments: __shared [any CVarArg]) {
        self = TextFormat.filling(format, with: arguments, locale: nil)
    }

    /// The same, with numbers as a locale writes them.
    public init(format: __shared String, locale: __shared Locale?, _ arguments: any CVarArg...) {
        self = TextFormat.filling(format, with: arguments, locale: locale)
    }

    /// The same, with the arguments in an array.
    public init(format: __shared String, locale: __shared Locale?, arguments: __shared [any CVarArg]) {
        self = TextFormat.filling(format, with: arguments, locale: locale)
    }
}
