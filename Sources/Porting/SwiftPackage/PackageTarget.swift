import FingertipDescription
import Foundation

/// One target of a package on disk.
struct PackageTarget {
    /// What SwiftPM takes for resources without being told.
    private static let resourceKinds: Set = ["storyboard", "xib", "xcassets", "xcstrings", "strings", "stringsdict"]

    let target: Manifest.Target
    let manifest: Manifest
    let folder: URL

    init(_ target: Manifest.Target, of manifest: Manifest, in package: URL) {
        self.target = target
        self.manifest = manifest
        let usual = ["Sources", "Source", "src", "srcs"].map { package.appending(components: $0, target.name) }
        folder =
            target.path.map(package.following) ?? usual.first(where: \.isFolder) ?? package.appending(path: "Sources")
    }

    /// The names of the targets and products that it uses on iOS.
    var dependencyNames: [String] {
        target.dependencies.compactMap(\.members.values.first).filter { $0.elements.last?.holds != false }.compactMap {
            $0[0].text
        }
    }

    func module() -> ModuleDescription {
        var module = ModuleDescription(name: target.name)
        module.packageName = manifest.name.asIdentifier
        module.swiftVersion = manifest.swiftVersion
        addFiles(to: &module)
        for setting in target.settings where setting["condition"].holds { apply(setting, to: &module) }
        if module.swiftSources.isEmpty {
            module.publicHeaders =
                target.type == "system" ? folder : folder.following(target.publicHeadersPath ?? "include")
            module.headerFolders += [module.publicHeaders ?? folder, folder]
        }
        module.isWrittenForIOS = usesPlugin || module.swiftSources.contains(where: Self.needsRewriting)
        return module
    }

    private var usesPlugin: Bool { target.pluginUsages?.contains { $0["plugin"][0].text == "UIKitSource" } == true }

    private func addFiles(to module: inout ModuleDescription) {
        func files(under root: URL) -> [URL] {
            ProjectFiles.files(under: root) { ModuleDescription.wholeFolderKinds.contains($0.kind) }
        }
        for resource in target.resources ?? [] {
            let root = folder.following(resource.path)
            module.resources += resource.rule.members["process"] == nil ? [root] : files(under: root)
        }
        // SwiftPM is told to leave out the plugin's folder.
        let excluded = target.exclude.filter { !usesPlugin || $0 != "iOS" } + (target.resources ?? []).map(\.path)
        let prefixes = excluded.map { folder.following($0).path + "/" }
        for file in (target.sources ?? [""]).map(folder.following).flatMap(files) {
            guard !prefixes.contains(where: (file.path + "/").hasPrefix), file.lastPathComponent != "Package.swift"
            else { continue }
            if !module.addSource(file), Self.resourceKinds.contains(file.kind) { module.resources.append(file) }
        }
    }

    private func apply(_ setting: JSON, to module: inout ModuleDescription) {
        guard let (kind, payload) = setting["kind"].members.first, let value = payload["_0"].text else { return }
        switch (setting["tool"].text, kind) {
        case ("swift", "define"): module.swiftFlags.append("-D\(value)")
        case ("swift", "swiftLanguageMode"), ("swift", "swiftLanguageVersion"): module.swiftVersion = value
        case ("swift", "enableUpcomingFeature"): module.swiftFlags += ["-enable-upcoming-feature", value]
        case ("swift", "enableExperimentalFeature"): module.swiftFlags += ["-enable-experimental-feature", value]
        case ("swift", "defaultIsolation"): module.swiftFlags.append("-default-isolation=\(value)")
        case (_, "define"): module.cDefinitions.append(value)
        case (_, "headerSearchPath"): module.headerFolders.append(folder.following(value))
        case (_, "linkedLibrary"): module.linkedLibraries.append(value)
        default: break
        }
    }

    /// Foundation's geometry is not ours, so whatever names it needs the library too.
    private static func needsRewriting(_ file: URL) -> Bool {
        let text = (try? String(contentsOf: file, encoding: .utf8)) ?? ""
        let signs: [String] = [
            "UIKit", "CoreGraphics", "QuartzCore", "SwiftUI", "@objc", "CGFloat", "CGPoint", "CGSize", "CGRect",
        ]
        return signs.contains(where: text.hasBytes)
    }
}
