import FingertipCollections
import Synchronization

/// Fills in formats that choose among plural forms, as in `%#@cups@`.
///
/// On iOS a localized string carries its forms with it. A Swift string cannot, so they are kept here, and the name of
/// each variable in the format is replaced by their number.
package enum TextFormat {
    private struct Variable {
        let forms: [String: String]
        let language: String
        /// Whether the forms are the whole text, and go by its first number.
        var isWhole = false
    }

    /// Of forms that name further variables.
    private static let depthLimit = 4
    private static let variables = Mutex<[Variable]>([])

    package static var userLocale: Locale {
        Locale(identifier: UserLanguage.preferred.first?.replacing("-", with: "_") ?? "en_US")
    }

    package static func filling(_ format: String, with arguments: [any CVarArg], locale: Locale?) -> String {
        guard format.contains("#@") else { return String(format: format, locale: locale, arguments: arguments) }
        return fill(format, with: arguments, from: 0, locale: locale, depth: 0)
    }

    /// Returns a format whose variables are known wherever it is filled in.
    static func binding(_ format: String, to forms: [String: [String: String]], language: String) -> String {
        variables.withLock { variables in
            let names = forms.keys.sorted()
            func bound(_ text: String) -> String {
                names.enumerated().reduce(text) {
                    $0.replacing("#@\($1.element)@", with: "#@\(variables.count + $1.offset)@")
                }
            }
            let result = bound(format)
            variables += names.map { Variable(forms: forms[$0, default: [:]].mapValues(bound), language: language) }
            return result
        }
    }

    /// Returns a format that is one of several as a whole.
    static func choosing(among forms: [String: String], language: String) -> String {
        variables.withLock { variables in
            variables.append(Variable(forms: forms, language: language, isWhole: true))
            return "%#@\(variables.count - 1)@"
        }
    }

    /// Each specifier is filled in by itself, since a form may leave out a number that a C argument list has to step over.
    private static func fill(
        _ format: String, with arguments: [any CVarArg], from first: Int, locale: Locale?, depth: Int
    ) -> String {
        var next = first
        return format.replacing(/%%|%(?:(\d{1,3})\$)?(?:#@([^@]*)@|([-+ #0-9.]*[hlqztjL]*[@a-zA-Z]))/) { match in
            guard match.0 != "%%" else { return "%" }
            let place = match.1.flatMap { Int($0) }.map { $0 - 1 } ?? exchange(&next, with: next + 1)
            guard arguments.indices.contains(place) else { return "" }
            if let specifier = match.3 { return fill(specifier: specifier, with: arguments[place], locale: locale) }
            let number = match.2.flatMap { Int($0) } ?? -1
            guard depth < depthLimit,
                let variable = variables.withLock({ $0.indices.contains(number) ? $0[number] : nil })
            else { return "" }
            let count = (variable.isWhole ? arguments : [arguments[place]]).firstResult(of: count)
            let category = PluralRules.category(of: count ?? .nan, in: variable.language)
            let form =
                (count == 0 ? variable.forms["zero"] : nil) ?? variable.forms[category] ?? variable.forms["other"] ?? ""
            return fill(form, with: arguments, from: place, locale: locale, depth: depth + 1)
        }
    }

    /// A translation may have the wrong specifier, which C would take for an address.
    private static func fill(specifier: Substring, with argument: any CVarArg, locale: Locale?) -> String {
        guard let number = count(in: argument), let kind = specifier.last, !"@sSnp".contains(kind) else {
            return "\(argument)"
        }
        let flags = specifier.prefix { !$0.isLetter }
        if "aefgAEFG".contains(kind) { return String(format: "%\(flags)\(kind)", locale: locale, number) }
        let whole = (argument as? any BinaryInteger).map { Int(clamping: $0) } ?? Int(exactly: number.rounded()) ?? 0
        return String(format: "%\(flags)l\(kind)", locale: locale, whole)
    }

    private static func count(in argument: any CVarArg) -> Double? {
        (argument as? any BinaryInteger).map { Double($0) } ?? (argument as? any BinaryFloatingPoint).map { Double($0) }
            ?? (argument as? NSNumber)?.doubleValue
    }
}
