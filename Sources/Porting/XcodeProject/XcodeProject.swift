import FingertipDescription
import Foundation

/// Reads an app, and the frameworks that it uses, from an .xcodeproj.
package struct XcodeProject {
    private typealias Object = ProjectArchive.Object

    private static let typePrefix = "com.apple.product-type."
    private static let libraryTypes = ["framework", "framework.static", "library.static"].map { typePrefix + $0 }
    /// Of frameworks that use frameworks.
    private static let depthLimit = 64

    private let configuration: String
    private var app = AppDescription(name: "", modules: [], info: [:])
    /// The module of each target that has been reached.
    private var moduleNames: [String: String] = [:]

    private init(configuration: String) { self.configuration = configuration }

    package static func app(in project: URL, target name: String?, configuration: String = "Debug") throws(Diagnostic)
        -> AppDescription
    {
        try app(in: try ProjectArchive(project: project), target: name, configuration: configuration)
    }

    static func app(in archive: ProjectArchive, target name: String?, configuration: String = "Debug")
        throws(Diagnostic) -> AppDescription
    {
        var apps: [String: (Object, BuildSettings)] = [:]
        for target in archive.root.objects("targets") where target["productType"] == typePrefix + "application" {
            let settings = try BuildSettings(of: target, configuration: configuration)
            let platforms = [settings["SDKROOT"] ?? "iphoneos"] + settings.list("SUPPORTED_PLATFORMS")
            if platforms.contains(where: { $0.hasPrefix("iphoneos") }) {
                apps[target["name"] ?? ""] = (target, settings)
            }
        }
        let chosen = try apps.keys.chosenTarget(name, in: archive.project)
        var reader = XcodeProject(configuration: configuration)
        if let (target, settings) = apps[chosen] {
            try reader.add(target, depth: 0)
            let info = try InfoPlist(settings, in: archive.folder)
            reader.app.name = settings["PRODUCT_NAME"] ?? chosen
            reader.app.info = info.values
            reader.app.inputs += [info.file].compactMap(\.self)
        }
        return reader.app
    }

    /// Adds a target after those that it uses, and returns the name of its module.
    @discardableResult
    private mutating func add(_ target: Object, depth: Int) throws(Diagnostic) -> String {
        let archive = target.archive
        let key = "\(archive.file.path) \(target.id)"
        if let name = moduleNames[key] { return name }
        guard depth < Self.depthLimit else {
            throw Diagnostic(.error, "its targets nest deeper than the limit of \(Self.depthLimit)", in: archive.file)
        }
        try Self.refuseCocoaPods(in: target)
        let settings = try BuildSettings(of: target, configuration: configuration)
        let files = try TargetFiles(of: target, settings: settings)
        var module = files.module
        moduleNames[key] = module.name
        module.adopt(settings, in: archive.folder)

        for other in try Self.dependencies(of: target) {
            if Self.libraryTypes.contains(other["productType"] ?? "") {
                module.dependencies.append(try add(other, depth: depth + 1))
            } else {
                app.notes.append(
                    Diagnostic(
                        .note, "the target \(other["name"] ?? "") is left out: it is no framework", in: archive.file))
            }
        }
        let products =
            target.objects("packageProductDependencies")
            + Self.linkedFiles(of: target).compactMap { $0.object("productRef") }
        module.products = Set(products.compactMap { $0["productName"] }.filter { !$0.hasPrefix("plugin:") }).sorted()
        if !module.products.isEmpty { app.packages += Self.packages(in: archive) }
        module.linkedLibraries = Self.linkedFiles(of: target).compactMap { file in
            let name = file.object("fileRef")?["path"]?.firstMatch(of: /lib(z|sqlite3|xml2|bz2)[.\d]*\.(?:tbd|dylib)$/)
            return name.map { String($0.1) }
        }

        app.modules.append(module)
        app.notes += files.notes
        app.inputs += [archive.file] + settings.files + files.folders
        return module.name
    }

    private static func linkedFiles(of target: Object) -> [Object] {
        target.objects("buildPhases").filter { $0.type == "PBXFrameworksBuildPhase" }.flatMap { $0.objects("files") }
            .filter(\.isForIOS)
    }

    /// Those that it names, and those whose products it links, in this project or in one within it.
    private static func dependencies(of target: Object) throws(Diagnostic) -> [Object] {
        var found = target.objects("dependencies").filter(\.isForIOS).compactMap { $0.object("target") }
        for file in linkedFiles(of: target).compactMap({ $0.object("fileRef") }) {
            var archive = target.archive
            var product = file.id
            if let proxy = file.object("remoteRef"), let project = proxy.object("containerPortal")?.location {
                archive = try ProjectArchive(project: ProjectFiles.locate(project) ?? project)
                product = proxy["remoteGlobalIDString"] ?? ""
            }
            found += archive.root.objects("targets").filter { other in
                other["productReference"] == product && !found.contains { $0.id == other.id }
            }
        }
        return found
    }

    private static func packages(in archive: ProjectArchive) -> [PackageReference] {
        // Before Xcode 15, a local package was only a folder in the navigator.
        let folders = archive.locatedObjects.filter { $0.type == "PBXFileReference" }.compactMap(\.location)
            .filter { $0.pathExtension != "swift" && $0.appending(path: "Package.swift").exists }
        return folders.map(PackageReference.local)
            + archive.root.objects("packageReferences").compactMap { reference in
                if let path = reference["relativePath"] { return .local(archive.folder.following(path)) }
                return reference["repositoryURL"].map { .remote($0, requirement(reference.dictionary("requirement"))) }
            }
    }

    private static func requirement(_ fields: [String: Any]) -> PackageReference.Requirement {
        func field(_ key: String) -> String { fields[key] as? String ?? "" }
        return switch field("kind") {
        case "upToNextMinorVersion": .nextMinor(field("minimumVersion"))
        case "versionRange": .range(field("minimumVersion"), field("maximumVersion"))
        case "exactVersion": .exact(field("version"))
        case "branch": .branch(field("branch"))
        case "revision": .revision(field("revision"))
        default: .nextMajor(field("minimumVersion"))
        }
    }

    private static func refuseCocoaPods(in target: Object) throws(Diagnostic) {
        let products = linkedFiles(of: target).compactMap { $0.object("fileRef")?["path"] }
        guard products.contains(where: { $0.hasPrefix("Pods_") || $0.hasPrefix("libPods") || $0 == "Pods.framework" })
        else { return }
        throw Diagnostic(
            .error,
            "\(target["name"] ?? "") uses CocoaPods, which Fingertip cannot build; add its pods as Swift packages instead",
            in: target.archive.file)
    }
}

extension ModuleDescription {
    /// Of the project's own flags only conditions are taken, since others could have the compiler run a program.
    fileprivate mutating func adopt(_ settings: BuildSettings, in folder: URL) {
        let version = Double((settings["SWIFT_VERSION"] ?? "5").prefix(3)) ?? 5
        swiftVersion = version < 4.2 ? "4" : version < 5 ? "4.2" : version < 6 ? "5" : "6"
        let others = (settings["OTHER_SWIFT_FLAGS"] ?? "").matches(of: /(?:^|[\s"])-D[\s"]*(\w+)/).map { String($0.1) }
        swiftFlags = (settings.list("SWIFT_ACTIVE_COMPILATION_CONDITIONS") + others).map { "-D\($0.asIdentifier)" }
        if settings["SWIFT_ENABLE_BARE_SLASH_REGEX"] != "NO", swiftVersion != "6" {
            swiftFlags.append("-enable-bare-slash-regex")
        }
        if settings["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor" {
            swiftFlags.append("-default-isolation=MainActor")
        }

        cDefinitions = settings.list("GCC_PREPROCESSOR_DEFINITIONS")
        bridgingHeader = settings["SWIFT_OBJC_BRIDGING_HEADER"].map(folder.following).map {
            ProjectFiles.locate($0) ?? $0
        }
        let searched = settings.list("HEADER_SEARCH_PATHS") + settings.list("USER_HEADER_SEARCH_PATHS")
        headerFolders += searched.map { folder.following($0.replacing("/**", with: "")) }.filter(\.isFolder)
    }
}
