import Foundation

/// An app as plain values, whether it came from an Xcode project or from a Swift package.
package struct AppDescription {
    /// That of its program and its bundle.
    package var name: String
    /// Each comes after those that it uses, so the app's own is the last.
    package var modules: [ModuleDescription]
    /// What its Info.plist holds, with all variables filled in.
    package var info: [String: Any]
    package var packages: [PackageReference] = []
    /// The files and folders that the description was read from.
    package var inputs: [URL] = []
    /// What was left out.
    package var notes: [Diagnostic] = []

    package init(name: String, modules: [ModuleDescription], info: [String: Any]) {
        self.name = name
        self.modules = modules
        self.info = info
    }
}

/// One target.
package struct ModuleDescription: Sendable {
    /// Folders that Xcode takes as one file.
    package static let wholeFolderKinds: Set = [
        "xcassets", "bundle", "xcdatamodeld", "xcdatamodel", "docc", "framework", "xcframework", "xcodeproj", "icon",
        "scnassets", "atlas", "playground",
    ]

    package var name: String
    package var swiftSources: [URL] = []
    /// C and C++.
    package var cSources: [URL] = []
    package var objectiveCSources: [URL] = []
    /// Each goes to the top of the bundle, or into its language's folder there.
    package var resources: [URL] = []
    /// The names of other modules of the app.
    package var dependencies: [String] = []
    /// The names of products of Swift packages.
    package var products: [String] = []
    package var bridgingHeader: URL?
    package var headerFolders: [URL] = []
    /// The headers that make the module, if it has no Swift.
    package var publicHeaders: URL?
    package var swiftVersion = "5"
    /// Conditions and language features, as flags of the Swift compiler.
    package var swiftFlags: [String] = []
    /// Macros for C, as `NAME` or `NAME=VALUE`.
    package var cDefinitions: [String] = []
    package var linkedLibraries: [String] = []
    /// Set for a target of a Swift package, which has `package` access and `Bundle.module`.
    package var packageName: String?
    /// Whether the source goes through the rewriter. What was written for Linux too is better left alone.
    package var isWrittenForIOS = true

    package init(name: String) { self.name = name.asIdentifier }

    /// Files a source by its language. Returns false for anything else.
    package mutating func addSource(_ file: URL) -> Bool {
        switch file.kind {
        case "swift": swiftSources.append(file)
        case "c", "cc", "cpp", "cxx": cSources.append(file)
        case "m", "mm": objectiveCSources.append(file)
        default: return false
        }
        return true
    }
}

/// A Swift package that a project or another package names.
package enum PackageReference: Hashable, Sendable {
    package enum Requirement: Hashable, Sendable {
        case nextMajor(String)
        case nextMinor(String)
        case range(String, String)
        case exact(String)
        case branch(String)
        case revision(String)
    }

    case local(URL)
    case remote(String, Requirement)

    /// As SwiftPM tells packages apart.
    package var identity: String {
        let location =
            switch self {
            case .local(let folder): folder.path
            case .remote(let address, _): address
            }
        let name = location.split { $0 == "/" || $0 == ":" }.last?.lowercased() ?? ""
        return name.hasSuffix(".git") ? String(name.dropLast(4)) : name
    }
}

extension Collection<String> {
    /// Picks the app to run among the names of a project's apps.
    package func chosenTarget(_ wanted: String?, in project: URL) throws(Diagnostic) -> String {
        let list = sorted().joined(separator: ", ")
        guard let first else { throw Diagnostic(.error, "it has no target that is an iOS app", in: project) }
        guard let wanted else {
            if count == 1 { return first }
            throw Diagnostic(.error, "it has several apps; choose one with --target: \(list)", in: project)
        }
        guard
            let match = self.first(where: { $0 == wanted })
                ?? self.first(where: { $0.lowercased() == wanted.lowercased() })
        else {
            throw Diagnostic(.error, "it has no app '\(wanted)'; its apps are: \(list)", in: project)
        }
        return match
    }
}
