import FingertipPosix
import Synchronization

/// The texts of a bundle in the user's language.
package enum StringTables {
    private static let cache = Mutex<[[String]: [String: String]]>([:])

    /// The bundle may be one `.lproj` folder, which is how apps choose a language for themselves.
    package static func text(for key: String, table name: String?, in bundle: Bundle) -> String? {
        table(name.flatMap { $0.isEmpty ? nil : $0 } ?? "Localizable", in: bundle, for: UserLanguage.preferred)[key]
    }

    /// Each text comes from the first of the languages that has it.
    package static func table(_ name: String, in bundle: Bundle, for languages: [String]) -> [String: String] {
        let key = [bundle.bundlePath, name] + languages
        if let known = cache.withLock({ $0[key] }) { return known }
        let catalogs = bundle.resourceFolders.compactMap {
            readXcodeJSON(StringCatalog.self, at: "\($0)/\(name).xcstrings", describedAs: "a catalogue of strings")
        }
        let wanted = bundle.languages(for: languages)
        var tables = wanted.flatMap { language in
            catalogs.map { $0.texts(in: language) }
                + bundle.folders(forLanguage: language).flatMap { read(name, in: $0, language: language) }
        }
        let own =
            bundle.bundleURL.pathExtension == "lproj" ? bundle.bundleURL.deletingPathExtension().lastPathComponent : nil
        tables += bundle.resourceFolders.flatMap { read(name, in: $0, language: own ?? wanted.first ?? "en") }
        let table = tables.reduce(into: [String: String]()) { $0.merge($1) { better, _ in better } }
        cache.withLock { $0[key] = table }
        return table
    }

    private static func read(_ name: String, in folder: String, language: String) -> [[String: String]] {
        let plurals: [String: [String: Any]] = propertyList(
            at: "\(folder)/\(name).stringsdict", shouldBe: "a property list of dictionaries")
        let formats = plurals.compactMapValues { entry in
            (entry["NSStringLocalizedFormatKey"] as? String).map { format in
                TextFormat.binding(format, to: entry.compactMapValues { $0 as? [String: String] }, language: language)
            }
        }
        return [
            formats,
            propertyList(
                at: "\(folder)/\(name).strings", shouldBe: "UTF-8 or UTF-16, in lines like \"key\" = \"text\";"),
        ]
    }

    private static func propertyList<Value>(at path: String, shouldBe form: String) -> [String: Value] {
        guard let data = FileManager.default.contents(atPath: path), !data.isEmpty else { return [:] }
        guard let table = try? PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Value]
        else {
            Program.warnOnce("\(path) is left out: it must be \(form)")
            return [:]
        }
        return table
    }
}
