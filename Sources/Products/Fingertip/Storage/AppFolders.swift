import FingertipPosix
import FingertipUnhidden

/// The folders that iOS gives each app. Foundation's on Linux are the user's, shared by all programs, and may not exist.
package enum AppFolders {
    /// Its bundle identifier or, as for Foundation's defaults, the name of its program file.
    static let appName = Bundle.main.bundleIdentifier ?? Bundle.main.executableURL?.lastPathComponent ?? Program.name

    /// Holds `Documents`, `Library` and `tmp`, all of which exist once it has been asked for.
    package static let home: URL = {
        let home = sharedFolder(.applicationSupportDirectory).appending(
            components: homesName, appName, directoryHint: .isDirectory)
        do {
            try make(in: home)
        } catch {
            Program.warn("\(home.path): the app's folders could not be made: \(error.localizedDescription)")
        }
        return home
    }()

    private static let homesName = "fingertip-apps"
    private static let paths: [FileManager.SearchPathDirectory: String] = [
        .documentDirectory: "Documents", .libraryDirectory: "Library", .cachesDirectory: "Library/Caches",
        .applicationSupportDirectory: "Library/Application Support",
    ]
    /// What the desktop keeps beside the files of apps.
    private static let desktopNames: Set = [
        homesName, "Trash", "applications", "flatpak", "fonts", "icons", "keyrings", "mime", "recently-used.xbel",
    ]

    /// Nil for a folder that is not the app's own.
    static func url(for directory: FileManager.SearchPathDirectory) -> URL? {
        paths[directory].map { home.appending(path: $0, directoryHint: .isDirectory) }
    }

    private static func sharedFolder(_ directory: FileManager.SearchPathDirectory) -> URL {
        FoundationFolders.urls(for: directory, in: .userDomainMask).first ?? FileManager.default.temporaryDirectory
    }

    private static func make(in home: URL) throws {
        let files = FileManager.default
        try files.createDirectory(at: home, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        for directory in [FileManager.SearchPathDirectory.documentDirectory, .applicationSupportDirectory] {
            let folder = home.appending(path: paths[directory] ?? "")
            if !files.fileExists(atPath: folder.path) { try start(folder, from: sharedFolder(directory)) }
        }
        for path in paths.values + ["tmp"] {
            try files.createDirectory(at: home.appending(path: path), withIntermediateDirectories: true)
        }
    }

    /// Up to 8de99ac an app saved into the shared folder, and nothing tells whose each file there is. So its own folder
    /// starts with a link to each. An app with a bundle identifier could not run then, and starts with none.
    private static func start(_ folder: URL, from shared: URL) throws {
        let files = FileManager.default
        let names =
            Bundle.main.bundleIdentifier == nil ? (try? files.contentsOfDirectory(atPath: shared.path)) ?? [] : []
        // A folder that a power cut has left with half of its links must not count as done.
        let draft = folder.deletingLastPathComponent().appending(path: ".\(UUID())")
        try files.createDirectory(at: draft, withIntermediateDirectories: true)
        defer { try? files.removeItem(at: draft) }
        for name in names where !desktopNames.contains(name) {
            try files.createSymbolicLink(
                at: draft.appending(path: name), withDestinationURL: shared.appending(path: name))
        }
        try FileSystem.move(draft.path, to: folder.path)
    }
}
