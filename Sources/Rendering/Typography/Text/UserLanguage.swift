import FingertipPosix

/// The languages that the user reads.
package enum UserLanguage {
    private static let rightToLeft: Set<Substring> = [
        "ar", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "syr", "ug", "ur", "yi",
    ]

    /// Tags such as `pt-BR`, the best first.
    package static let preferred = tags(from: Program.variable)

    /// Whether the first of them is written from right to left.
    package static let readsFromRight = preferred.first.map(readsFromRight) ?? false

    /// Reads the variables in gettext's order.
    package static func tags(from variable: (String) -> String?) -> [String] {
        let locale = variable("LC_ALL") ?? variable("LC_MESSAGES") ?? variable("LANG") ?? ""
        let names = (variable("LANGUAGE") ?? "").split(separator: ":") + [locale[...]]
        let tags = names.map { name in String(name.prefix { $0 != "." && $0 != "@" }.map { $0 == "_" ? "-" : $0 }) }
        return tags.filter { !["", "C", "POSIX"].contains($0) }
    }

    private static func readsFromRight(_ tag: String) -> Bool { rightToLeft.contains(tag.prefix { $0 != "-" }) }
}
