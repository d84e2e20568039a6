import FingertipDescription
import Foundation

/// Does what `fingertip run` asks: builds the app and turns into it, or watches the project and starts it again and again.
package struct Runner {
    private static let pollInterval: TimeInterval = 0.1

    private let request: RunRequest
    private let project: Project
    private let installation: Installation

    package init(_ request: RunRequest) throws {
        self.request = request
        project = try Project(path: request.project)
        installation = try Installation()
    }

    package func run() throws {
        guard !request.watches else { return try watch() }
        if let packaging = request.packaging { return try makePackage(packaging) }
        let program = try build { _ in }.program
        execv(program.path, [strdup(program.path), nil])
        throw Diagnostic(.error, "it cannot be started: \(String(cString: strerror(errno)))", in: program)
    }

    private func makePackage(_ packaging: RunRequest.Packaging) throws {
        let output = URL(filePath: FileManager.default.currentDirectoryPath).following(packaging.output)
        guard FileManager.default.isWritableFile(atPath: output.deletingLastPathComponent().path), !output.isFolder
        else { throw Diagnostic(.error, "the package cannot be written here", in: output) }
        _ = try Tool.locate("dpkg-deb")
        let destination = try Destination.panel(for: packaging, installation: installation)
        let (app, program) = try build(for: destination) { _ in }
        let kiosk =
            packaging.isKiosk
            ? KioskFiles(
                folder: installation.source.appending(path: "packaging/kiosk"), backtracer: try destination.backtracer)
            : nil
        let package = DebianPackage(app: app, program: program, architecture: destination.architecture, kiosk: kiosk)
        try package.write(to: output)
        Console.tell(
            "Made \(output.lastPathComponent), with \(package.name) \(package.version) for \(destination.architecture)."
        )
    }

    /// `willCompile` gets all the files that the app is made from.
    private func build(for destination: Destination = .desk, willCompile: ([URL]) -> Void) throws -> (
        app: AppDescription, program: URL
    ) {
        let key = "\(project.location.path) \(request.target ?? "")"
        let folder = installation.cache.appending(
            components: "apps", "\(project.location.stem.asIdentifier)-\(key.stableHash)\(destination.suffix)")
        let lock = try FolderLock(folder)
        defer { withExtendedLifetime(lock) {} }

        let app = try project.app(
            for: request, scratch: folder.appending(path: "packages"), source: installation.source)
        willCompile(app.inputs + app.modules.flatMap(\.inputs))
        for note in app.notes { Console.tell(note) }
        let library = try Library.prepared(from: installation, for: destination)
        return (
            app,
            try AppBuild(
                app: app, library: library, destination: destination, folder: folder, projectFolder: project.folder
            ).run()
        )
    }

    /// The old app stays up until the new one is built, and an app that ends is started again at the next change.
    private func watch() throws {
        let app = WatchedApp()
        var inputs = [
            project.location.appending(
                path: project == .package(project.location) ? "Package.swift" : "project.pbxproj")
        ]
        while true {
            var seen = inputs.fingerprint
            do {
                let program = try build {
                    inputs = $0
                    seen = inputs.fingerprint
                }.program
                try app.restart(program)
            } catch {
                Console.tell(error)
            }
            Console.tell("Watching \(project.location.lastPathComponent) for changes; Ctrl+C ends.")
            while inputs.fingerprint == seen { Thread.sleep(forTimeInterval: Self.pollInterval) }
        }
    }
}

extension ModuleDescription {
    fileprivate var inputs: [URL] {
        let headers = headerFolders.flatMap(ProjectFiles.entries).filter { $0.kind.hasPrefix("h") }
        return swiftSources + cSources + resources + headers + [bridgingHeader].compactMap(\.self)
    }
}
