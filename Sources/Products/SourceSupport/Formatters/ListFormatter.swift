/// Joins texts as a language does, as in "tea, milk, and sugar".
open class ListFormatter: Formatter {
    /// The language.
    open var locale: Locale! = .current
    /// What turns each item into text; without one, its description is used.
    open var itemFormatter: Formatter?

    /// Joins some texts in the user's language.
    open class func localizedString(byJoining strings: [String]) -> String {
        ListFormatter().string(from: strings) ?? ""
    }

    /// Joins some items.
    open func string(from items: [Any]) -> String? {
        items.map { itemFormatter?.string(for: $0) ?? "\($0)" }.formatted(.list(type: .and).locale(locale ?? .current))
    }

    open override func string(for object: Any?) -> String? { (object as? [Any]).flatMap(string(from:)) }
}
