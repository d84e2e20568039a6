// swift-format-ignore-file: AlwaysUseLowerCamelCase

import FingertipPosix
import Synchronization

/// Returns a text in the user's language, from a `.strings` file in a bundle's `.lproj` folders; or else `value`, or
/// the key. It hides Foundation's function, which on Linux takes no notice of the user's language.
public func NSLocalizedString(
    _ key: String, tableName: String? = nil, bundle: Bundle = Bundle.main, value: String = "", comment: String
) -> String {
    let table = tableName.flatMap { $0.isEmpty ? nil : $0 } ?? "Localizable"
    return StringTables.table(table, in: bundle, for: UserLanguage.preferred)[key] ?? (value.isEmpty ? key : value)
}

package enum StringTables {
    private static let cache = Mutex<[[String]: [String: String]]>([:])
    private static let lastResorts = ["Base", "en"]

    /// Each text comes from the first of the languages that has it.
    package static func table(_ name: String, in bundle: Bundle, for languages: [String]) -> [String: String] {
        let key = [bundle.bundlePath, name] + languages
        if let known = cache.withLock({ $0[key] }) { return known }
        let folders = bundle.resourceFolders.flatMap(FileSystem.contents).filter { $0.hasSuffix(".lproj") }.sorted()
        // `developmentLocalization` traps on a bundle that names none.
        let wanted =
            languages.flatMap(spellings)
            + [bundle.infoDictionary?["CFBundleDevelopmentRegion"] as? String].compactMap { $0 } + lastResorts
        let files = wanted.flatMap { language in folders.filter { Self.language(of: $0) == language.lowercased() } }
        let table = (files + bundle.resourceFolders).reduce(into: [String: String]()) { table, folder in
            table.merge(read("\(folder)/\(name).strings")) { better, _ in better }
        }
        cache.withLock { $0[key] = table }
        return table
    }

    /// The names that a folder for a language may have, from the most exact.
    private static func spellings(of tag: String) -> [String] {
        let language = String(tag.prefix { $0 != "-" })
        // Apple's folders for Chinese are named for the script, and Linux's locales for the country.
        let script = language != "zh" ? [] : ["zh-TW", "zh-HK", "zh-MO"].contains(tag) ? ["zh-Hant"] : ["zh-Hans"]
        return [tag] + script + [language]
    }

    /// SwiftPM turns the names of these folders to lower case.
    private static func language(of folder: String) -> String {
        FileSystem.name(of: folder).dropLast(".lproj".count).lowercased().replacingOccurrences(of: "_", with: "-")
    }

    private static func read(_ path: String) -> [String: String] {
        guard let data = FileManager.default.contents(atPath: path), !data.isEmpty else { return [:] }
        guard let table = try? PropertyListSerialization.propertyList(from: data, format: nil) as? [String: String]
        else {
            Program.warn("\(path) is left out: it must be UTF-8 or UTF-16, in lines like \"key\" = \"text\";")
            return [:]
        }
        return table
    }
}
