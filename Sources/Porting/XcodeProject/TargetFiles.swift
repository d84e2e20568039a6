import FingertipDescription
import Foundation

/// The sources and resources of a target: those that its build phases list, and those in its synchronized folders.
struct TargetFiles {
    private static let headerKinds: Set = ["h", "hh", "hpp", "pch"]
    /// What lies in a synchronized folder for Xcode alone.
    private static let unbundledKinds: Set = [
        "entitlements", "xcconfig", "modulemap", "docc", "xctestplan", "xcodeproj",
    ]

    private(set) var module: ModuleDescription
    private(set) var notes: [Diagnostic] = []
    /// The synchronized ones.
    private(set) var folders: [URL] = []
    private let target: ProjectArchive.Object
    private let excludedNames: [String]

    init(of target: ProjectArchive.Object, settings: BuildSettings) throws(Diagnostic) {
        self.target = target
        module = ModuleDescription(name: settings["PRODUCT_MODULE_NAME"] ?? "App")
        excludedNames = settings.list("EXCLUDED_SOURCE_FILE_NAMES")
        for phase in target.objects("buildPhases") { try read(phase) }

        let items = target.archive.locatedObjects
        let info = settings["INFOPLIST_FILE"].map(target.archive.folder.following)
        for group in items where group.type == "PBXFileSystemSynchronizedRootGroup" {
            read(folder: group, without: info)
        }
        // Xcode lets any header of the project be included by its name alone.
        let headers = items.compactMap(\.location).filter { Self.headerKinds.contains($0.kind) }
        module.headerFolders = Set(module.headerFolders + headers.map { $0.deletingLastPathComponent() }).sorted {
            $0.path < $1.path
        }
        // A file can be listed twice, which Xcode puts up with.
        for list in [\ModuleDescription.swiftSources, \.cSources, \.resources] {
            var seen: Set<URL> = []
            module[keyPath: list].removeAll { !seen.insert($0).inserted }
        }
    }

    private mutating func read(_ phase: ProjectArchive.Object) throws(Diagnostic) {
        let files = phase.objects("files").filter(\.isForIOS).compactMap { $0.object("fileRef") }
            .flatMap { $0.type == "PBXVariantGroup" ? $0.objects("children") : [$0] }.compactMap(\.location)
            .filter { !isExcluded($0) }
        switch phase.type {
        case "PBXSourcesBuildPhase":
            for file in files where !Self.headerKinds.contains(file.kind) {
                guard let found = ProjectFiles.locate(file) else {
                    throw Diagnostic(.error, "the project lists this source file, but it does not exist", in: file)
                }
                if !module.addSource(found), found.kind != "docc" { leaveOut(found) }
            }
        case "PBXResourcesBuildPhase":
            for file in files {
                if let found = ProjectFiles.locate(file) {
                    module.resources.append(found)
                } else {
                    notes.append(
                        Diagnostic(.warning, "the project lists this resource, but it does not exist", in: file))
                }
            }
        case "PBXShellScriptBuildPhase":
            let name = phase["name"] ?? "Run Script"
            notes.append(
                Diagnostic(
                    .note, "the script phase '\(name)' of \(target["name"] ?? "") is not run", in: target.archive.file))
        default:
            break
        }
    }

    /// A folder's exceptions take files from a target that has the folder, and give them to one that has not.
    private mutating func read(folder group: ProjectArchive.Object, without info: URL?) {
        guard let folder = group.location.flatMap(ProjectFiles.locate) else { return }
        let isOwn = target.strings("fileSystemSynchronizedGroups").contains(group.id)
        let exceptions = group.objects("exceptions").filter { $0["target"] == target.id }
            .flatMap { $0.strings("membershipExceptions") }
        guard isOwn || !exceptions.isEmpty else { return }
        folders.append(folder)

        let wholeFolders = Set(group.strings("explicitFolders").map { folder.following($0).path })
        let files = ProjectFiles.files(under: folder) {
            ModuleDescription.wholeFolderKinds.contains($0.kind) || wholeFolders.contains($0.path)
        }
        for file in files where file.path != info?.path && !isExcluded(file) {
            let path = file.path.dropFirst(folder.path.count + 1)
            let localized =
                "/Localized: " + path.split(separator: "/").filter { !$0.hasSuffix(".lproj") }.joined(separator: "/")
            let isException = exceptions.contains { $0 == path || $0 == localized || path.hasPrefix("\($0)/") }
            guard isException != isOwn, !Self.unbundledKinds.contains(file.kind), !module.addSource(file) else {
                continue
            }
            if Self.headerKinds.contains(file.kind) {
                module.headerFolders.append(file.deletingLastPathComponent())
            } else if ["metal", "xcdatamodeld", "mlmodel", "intentdefinition"].contains(file.kind) {
                leaveOut(file)
            } else {
                module.resources.append(file)
            }
        }
    }

    private func isExcluded(_ file: URL) -> Bool {
        excludedNames.contains { fnmatch($0, file.lastPathComponent, 0) == 0 || fnmatch($0, file.path, 0) == 0 }
    }

    private mutating func leaveOut(_ file: URL) {
        notes.append(
            Diagnostic(.warning, "it is left out, since only Xcode can compile a .\(file.kind) file", in: file))
    }
}

extension ProjectArchive.Object {
    /// Whether a build file or a dependency counts on iOS.
    var isForIOS: Bool {
        let platforms = strings("platformFilters") + [self["platformFilter"]].compactMap(\.self)
        return platforms.isEmpty || platforms.contains("ios")
    }
}
