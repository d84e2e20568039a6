import FingertipDescription
import Foundation

/// Finds the folder of each package: where it lies, or where SwiftPM has checked it out.
struct PackageResolver {
    /// The library is built already, whichever copy a package names.
    static let ownProducts: Set = ["UIKit", "Fingertip", "FingertipTesting"]

    /// By identity, from `--package`.
    let localCopies: [String: URL]
    let scratch: URL
    /// The project's Package.resolved, whose versions are kept to.
    let pins: URL?

    /// Returns the manifests of some packages and of all that they depend on, by their folders.
    func load(_ references: [PackageReference]) throws -> [(folder: URL, manifest: Manifest)] {
        var loaded: [(folder: URL, manifest: Manifest)] = []
        var seen: Set = ["fingertip"]
        var unread = references
        var remote: [PackageReference] = []
        var isResolved = false
        while !unread.isEmpty || !remote.isEmpty {
            if unread.isEmpty {
                try resolve(remote)
                isResolved = true
                unread = exchange(&remote, with: [])
                seen.subtract(unread.map(\.identity))
            }
            let reference = unread.removeFirst()
            guard seen.insert(reference.identity).inserted else { continue }
            guard let folder = localFolder(of: reference) ?? (isResolved ? checkout(of: reference) : nil) else {
                if !isResolved { remote.append(reference) }
                continue
            }
            guard !folder.appending(path: "Plugins/UIKitSource").exists else { continue }
            let manifest = try Manifest.read(in: folder, scratch: scratch)
            loaded.append((folder, manifest))
            unread += manifest.references
        }
        return loaded
    }

    private var workspace: URL { scratch.appending(path: "resolver") }

    private func localFolder(of reference: PackageReference) -> URL? {
        if let copy = localCopies[reference.identity] { return copy }
        guard case .local(let folder) = reference else { return nil }
        return ProjectFiles.locate(folder) ?? folder
    }

    private func checkout(of reference: PackageReference) -> URL? {
        ProjectFiles.entries(of: workspace.appending(path: ".build/checkouts")).first {
            $0.lastPathComponent.lowercased() == reference.identity
        }
    }

    /// Has SwiftPM resolve a package of ours that depends on them all. It goes to the network only when they change.
    private func resolve(_ references: [PackageReference]) throws {
        // SwiftPM takes a local package in place of a remote one if its folder has that name.
        let links = localCopies.sorted { $0.key < $1.key }.map {
            (link: workspace.appending(components: "local", $0.key), folder: $0.value)
        }
        let manifest = Self.manifest(dependingOn: references + links.map { .local($0.link) })
        let pinned = pins.flatMap { try? Data(contentsOf: $0) }
        let mark = workspace.appending(path: "resolved")
        let state = Data((manifest + links.map(\.folder.path).joined()).utf8) + (pinned ?? Data())
        guard (try? Data(contentsOf: mark)) != state else { return }

        let files = FileManager.default
        try? files.removeItem(at: workspace.appending(path: "local"))
        try files.createDirectory(at: workspace.appending(path: "local"), withIntermediateDirectories: true)
        for (link, folder) in links { try files.createSymbolicLink(at: link, withDestinationURL: folder) }
        try ProjectFiles.write(manifest, to: workspace.appending(path: "Package.swift"))
        if let pinned { try ProjectFiles.write(pinned, to: workspace.appending(path: "Package.resolved")) }
        let names = references.map(\.identity).joined(separator: ", ")
        try Tool.output(
            of: ["swift", "package", "resolve"], in: workspace,
            toDo: "fetch the packages \(names) (--package NAME=FOLDER gives a local copy)")
        try ProjectFiles.write(state, to: mark)
    }

    static func manifest(dependingOn references: [PackageReference]) -> String {
        let lines = references.map { reference in
            switch reference {
            case .local(let folder): "    .package(path: \(folder.path.literal)),"
            case .remote(let address, let requirement):
                "    .package(url: \(address.literal), \(code(for: requirement))),"
            }
        }
        return """
            // swift-tools-version: 6.0
            import PackageDescription
            let package = Package(name: "Dependencies", dependencies: [
            \(lines.joined(separator: "\n"))
            ])

            """
    }

    private static func code(for requirement: PackageReference.Requirement) -> String {
        switch requirement {
        case .nextMajor(let version): "from: \(version.literal)"
        case .nextMinor(let version): ".upToNextMinor(from: \(version.literal))"
        case .range(let least, let end): "\(least.literal)..<\(end.literal)"
        case .exact(let version): "exact: \(version.literal)"
        case .branch(let name): "branch: \(name.literal)"
        case .revision(let name): "revision: \(name.literal)"
        }
    }
}
