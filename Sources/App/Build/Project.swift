import FingertipDescription
import FingertipSwiftPackage
import FingertipXcodeProject
import Foundation

/// What a user has asked to run.
enum Project: Equatable {
    case xcode(URL)
    case package(URL)

    /// Takes an .xcodeproj or a Package.swift, or the folder or the workspace beside which there is one.
    init(path: String) throws(Diagnostic) {
        let given = URL(filePath: FileManager.default.currentDirectoryPath).following(path).resolvingSymlinksInPath()
        guard given.exists else { throw Diagnostic(.error, "there is no such project", in: given) }
        let isBeside =
            ["Package.swift", "project.pbxproj"].contains(given.lastPathComponent) || given.kind == "xcworkspace"
        let folder = isBeside ? given.deletingLastPathComponent() : given
        let projects =
            folder.kind == "xcodeproj" ? [folder] : ProjectFiles.entries(of: folder).filter { $0.kind == "xcodeproj" }
        let hasManifest = folder.appending(path: "Package.swift").exists
        if hasManifest, projects.isEmpty || given.lastPathComponent == "Package.swift" {
            self = .package(folder)
        } else if projects.count == 1 {
            self = .xcode(projects[0])
        } else if projects.isEmpty {
            let inner = ProjectFiles.entries(of: folder).flatMap(ProjectFiles.entries).first { $0.kind == "xcodeproj" }
            throw Diagnostic(
                .error,
                "this is no Xcode project and no Swift package" + (inner.map { "; did you mean \($0.path)?" } ?? ""),
                in: given)
        } else {
            throw Diagnostic(
                .error,
                "it has several projects; name one: \(projects.map(\.lastPathComponent).joined(separator: ", "))",
                in: folder)
        }
    }

    var location: URL {
        switch self {
        case .xcode(let url), .package(let url): url
        }
    }

    /// The folder that has all its files.
    var folder: URL { self == .package(location) ? location : location.deletingLastPathComponent() }

    /// `scratch` takes what SwiftPM fetches. `source` is Fingertip's own.
    func app(for request: RunRequest, scratch: URL, source: URL) throws -> AppDescription {
        let here = URL(filePath: FileManager.default.currentDirectoryPath)
        let copies = request.localPackages.mapValues(here.following)
        if let wrong = copies.values.first(where: { !$0.appending(path: "Package.swift").exists }) {
            throw Diagnostic(.error, "--package names this folder, but it has no Package.swift", in: wrong)
        }
        var app = try app(
            target: request.target, configuration: request.packaging == nil ? "Debug" : "Release", copies: copies,
            scratch: scratch)
        var supplements = Supplements(
            folder: source.appending(path: "Sources/Products/Supplements"),
            packages: SwiftPackages(localCopies: copies, scratch: scratch.appending(path: "supplements"), pins: nil))
        try supplements.add(to: &app)
        return app
    }

    private func app(target: String?, configuration: String, copies: [String: URL], scratch: URL) throws
        -> AppDescription
    {
        switch self {
        case .package:
            var packages = SwiftPackages(
                localCopies: copies, scratch: scratch, pins: location.appending(path: "Package.resolved"))
            let app = try packages.app(in: location, target: target)
            try AppBuild.refuseObjectiveC(in: app)
            return app
        case .xcode:
            var app = try XcodeProject.app(in: location, target: target, configuration: configuration)
            try AppBuild.refuseObjectiveC(in: app)
            let pins = location.appending(path: "project.xcworkspace/xcshareddata/swiftpm/Package.resolved")
            var packages = SwiftPackages(localCopies: copies, scratch: scratch, pins: pins)
            try packages.complete(&app)
            try AppBuild.refuseObjectiveC(in: app)
            return app
        }
    }
}
