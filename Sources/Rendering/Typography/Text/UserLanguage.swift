import FingertipPosix
import Synchronization

/// The languages that the user reads.
package enum UserLanguage {
    private static let rightToLeft: Set<Substring> = [
        "ar", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "syr", "ug", "ur", "yi",
    ]

    private static let ofSystem = tags(from: Program.variable)
    private static let chosen = Mutex<[String]>([])
    private static let isFromRight = Atomic(ofSystem.first.map(readsFromRight) ?? false)

    /// Tags such as `pt-BR`, the best first.
    package static var preferred: [String] { chosen.withLock { $0.isEmpty ? ofSystem : $0 } }

    /// Whether the app has put languages in the place of the system's.
    package static var isChosen: Bool { chosen.withLock { !$0.isEmpty } }

    /// Whether the first of them is written from right to left.
    package static var readsFromRight: Bool { isFromRight.load(ordering: .relaxed) }

    /// Takes these from now on, or with none the system's again. Returns whether that is a change.
    @discardableResult
    package static func choose(_ languages: [String]) -> Bool {
        let tags = languages.filter { !$0.isEmpty }.map { $0.replacing("_", with: "-") }
        guard chosen.withLock({ exchange(&$0, with: tags) }) != tags else { return false }
        isFromRight.store(preferred.first.map(readsFromRight) ?? false, ordering: .relaxed)
        return true
    }

    /// Reads the variables in gettext's order.
    package static func tags(from variable: (String) -> String?) -> [String] {
        let locale = variable("LC_ALL") ?? variable("LC_MESSAGES") ?? variable("LANG") ?? ""
        let names = (variable("LANGUAGE") ?? "").split(separator: ":") + [locale[...]]
        let tags = names.map { name in String(name.prefix { $0 != "." && $0 != "@" }.map { $0 == "_" ? "-" : $0 }) }
        return tags.filter { !["", "C", "POSIX"].contains($0) }
    }

    private static func readsFromRight(_ tag: String) -> Bool { rightToLeft.contains(tag.prefix { $0 != "-" }) }
}
