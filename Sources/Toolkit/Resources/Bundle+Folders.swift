import FingertipPosix

extension Bundle {
    /// Where to look for resources. What an iOS app has in its main bundle, SwiftPM puts in a bundle beside the program.
    package var resourceFolders: [String] {
        self === Bundle.main || bundlePath == Bundle.main.bundlePath
            ? Self.mainResourceFolders : [resourcePath ?? bundlePath]
    }

    /// Every named image, colour and string asks for them.
    private static let mainResourceFolders = {
        let own = main.resourcePath ?? main.bundlePath
        return [own]
            + FileSystem.contents(of: own).filter { $0.hasSuffix(".resources") || $0.hasSuffix(".bundle") }.sorted()
    }()

    private static let mainEntries = Dictionary(
        uniqueKeysWithValues: mainResourceFolders.map { ($0, Set(FileSystem.contents(of: $0))) })

    /// The paths in a folder of resources. Those of the main bundle, which never changes, are read only once.
    static func entries(of folder: String) -> Set<String> {
        mainEntries[folder] ?? Set(FileSystem.contents(of: folder))
    }

    static func hasEntry(_ path: String) -> Bool {
        mainEntries[FileSystem.folder(of: path)]?.contains(path) ?? FileSystem.exists(path)
    }

    /// The languages to look in, as `plainLanguage(_:)` spells them, from the best.
    package func languages(for preferred: [String]) -> [String] {
        // `developmentLocalization` traps on a bundle that names none.
        let development = [infoDictionary?["CFBundleDevelopmentRegion"] as? String].compactMap(\.self)
        return ((preferred + development).flatMap(Self.spellings) + ["Base", "en"]).map(Self.plainLanguage)
    }

    /// SwiftPM turns the names of `.lproj` folders to lower case, and old projects have them in English.
    package static func plainLanguage(_ name: String) -> String {
        let plain = name.lowercased().replacingOccurrences(of: "_", with: "-")
        return ["english": "en", "french": "fr", "german": "de", "japanese": "ja", "spanish": "es"][plain] ?? plain
    }

    /// The names that a folder for a language may have, from the most exact.
    private static func spellings(of tag: String) -> [String] {
        let language = String(tag.prefix { $0 != "-" })
        // Apple's folders for Chinese are named for the script, and Linux's locales for the country.
        let script = language != "zh" ? [] : ["zh-TW", "zh-HK", "zh-MO"].contains(tag) ? ["zh-Hant"] : ["zh-Hans"]
        return [tag] + script + [language]
    }

    /// Its `.lproj` folders for a language.
    package func folders(forLanguage language: String) -> [String] {
        resourceFolders.flatMap(Self.entries).sorted().filter {
            $0.hasSuffix(".lproj")
                && Self.plainLanguage(String(FileSystem.name(of: $0).dropLast(".lproj".count))) == language
        }
    }

    /// Those for which it has a folder.
    package var ownLanguages: [String] {
        let names = resourceFolders.flatMap(Self.entries).map(FileSystem.name).filter {
            $0.hasSuffix(".lproj") && $0 != "Base.lproj"
        }
        return Set(names.map { String($0.dropLast(".lproj".count)) }).sorted()
    }

    /// Where to look for a resource: first where it is the same in all languages, as iOS does.
    package var searchedFolders: [String] { resourceFolders + localizedFolders }

    var localizedFolders: [String] { languages(for: UserLanguage.preferred).flatMap(folders) }
}
