import FingertipDescription
import Foundation

/// The settings of a target in one configuration.
///
/// They lie in layers: defaults, the project's .xcconfig, the project, the target's .xcconfig, the target. A value can
/// name other settings, and with `$(inherited)` its own value in the layers beneath.
struct BuildSettings {
    /// Settings that name each other could otherwise grow, or loop, without end.
    private static let substitutionLimit = 1000
    private static let depthLimit = 32

    /// The .xcconfig files that were read.
    private(set) var files: [URL] = []
    private var values: [String: String]

    init(of target: ProjectArchive.Object, configuration name: String) throws(Diagnostic) {
        let archive = target.archive
        values = [
            "TARGET_NAME": target["name"] ?? "", "PROJECT_NAME": archive.project.stem, "SRCROOT": archive.folder.path,
            "SOURCE_ROOT": "$(SRCROOT)", "PROJECT_DIR": "$(SRCROOT)", "PRODUCT_NAME": "$(TARGET_NAME)",
            "EXECUTABLE_NAME": "$(PRODUCT_NAME)", "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)",
            "PRODUCT_BUNDLE_PACKAGE_TYPE": "APPL", "DEVELOPMENT_LANGUAGE": archive.root["developmentRegion"] ?? "en",
            "CONFIGURATION": name, "PLATFORM_NAME": "iphoneos", "TARGETED_DEVICE_FAMILY": "1", "SWIFT_VERSION": "5",
        ]
        for owner in [archive.root, target] {
            guard let configuration = Self.configuration(named: name, of: owner) else { continue }
            let anchored = configuration["baseConfigurationReferenceRelativePath"].flatMap {
                configuration.object("baseConfigurationReferenceAnchor")?.location?.following($0)
            }
            if let file = configuration.object("baseConfigurationReference")?.location ?? anchored { try read(file) }
            // A key with a condition sorts after the plain one, and so overrules it.
            for (key, value) in configuration.dictionary("buildSettings").sorted(by: { $0.key < $1.key }) {
                set(key, to: value as? String ?? (value as? [String])?.joined(separator: " ") ?? "")
            }
        }
    }

    var names: [String] { values.keys.sorted() }

    /// Nil if it is not set, or empty.
    subscript(name: String) -> String? {
        values[name].map(expanding).flatMap { $0.isEmpty ? nil : $0 }
    }

    func isOn(_ name: String) -> Bool { self[name] == "YES" }

    /// The words of a setting. Quotes keep one together.
    func list(_ name: String) -> [String] {
        (self[name] ?? "").matches(of: /"([^"]*)"|\S+/).map { String($0.1 ?? $0.0) }
    }

    /// Fills in `$(NAME)`, `${NAME}` and `$(NAME:operator)`.
    func expanding(_ text: String) -> String {
        var budget = Self.substitutionLimit
        return expand(text, depth: 0, budget: &budget)
    }

    private func expand(_ text: String, depth: Int, budget: inout Int) -> String {
        var text = text
        // The innermost goes first, since a name can be made of another's value.
        while budget > 0, text.contains("$"), let match = text.firstMatch(of: /\$[({]([^$(){}]*)[)}]/) {
            budget -= 1
            let parts = match.1.split(separator: ":")
            let raw =
                depth < Self.depthLimit && text.utf8.count < 1 << 16 ? parts.first.flatMap { values[String($0)] } : nil
            let value = expand(raw ?? "", depth: depth + 1, budget: &budget)
            text.replaceSubrange(match.range, with: parts.dropFirst().reduce(value, Self.apply))
        }
        return text
    }

    private static func apply(to value: String, operation: Substring) -> String {
        switch operation {
        case "lower": value.lowercased()
        case "upper": value.uppercased()
        case "identifier", "c99extidentifier": value.asIdentifier
        case "rfc1034identifier":
            String(value.map { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == ".") ? $0 : "-" })
        case _ where operation.hasPrefix("default=") && value.isEmpty: String(operation.dropFirst("default=".count))
        default: value
        }
    }

    private static func configuration(named name: String, of owner: ProjectArchive.Object) -> ProjectArchive.Object? {
        let all = owner.object("buildConfigurationList")?.objects("buildConfigurations") ?? []
        return all.first { $0["name"] == name } ?? all.first
    }

    private mutating func set(_ key: String, to value: String) {
        let name = String(key.prefix { $0 != "[" })
        let facts: [Substring: String] = [
            "sdk": "iphoneos18.0", "config": values["CONFIGURATION"] ?? "", "arch": "arm64",
        ]
        let holds = key.matches(of: /(\w+)=([^\],]*)/).allSatisfy { fnmatch(String($0.2), facts[$0.1] ?? "", 0) == 0 }
        guard holds else { return }
        let inherited = String((values[name] ?? "").prefix(1 << 16))
        values[name] = ["$(inherited)", "${inherited}", "$(\(name))"].reduce(value) {
            $0.replacing($1, with: inherited, maxReplacements: 4)
        }
    }

    /// A file that is missing is passed over: projects keep their secrets in ones that they do not publish.
    private mutating func read(_ file: URL) throws(Diagnostic) {
        guard let file = ProjectFiles.locate(file), !files.contains(file), files.count < 256 else { return }
        files.append(file)
        for line in String(decoding: try ProjectFiles.contents(of: file), as: UTF8.self).split(
            whereSeparator: \.isNewline)
        {
            if let include = line.firstMatch(of: /^\s*#include\??\s*"(.*)"/) {
                try read(file.deletingLastPathComponent().following(String(include.1)))
            } else if let setting = line.wholeMatch(of: /\s*(\w+(?:\[[^\]]*\])*)\s*=\s*(.*?);?\s*(?:\/\/.*)?/) {
                set(String(setting.1), to: String(setting.2))
            }
        }
    }
}
