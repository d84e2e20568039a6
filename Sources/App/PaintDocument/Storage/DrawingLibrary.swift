import FingertipPosix

/// The folders where drawings and pictures are kept.
public struct DrawingLibrary {
    private static let suffix = ".fingertip"

    /// The folder of the drawings.
    public let folder: String

    /// Names a library, whose folder need not exist yet.
    public init(folder: String) { self.folder = folder }

    /// The user's library, or nil if they have no home.
    public static var user: DrawingLibrary? {
        let dataFolder =
            UserFolder.absolutePath(in: "XDG_DATA_HOME")
            ?? UserFolder.absolutePath(in: "HOME").map { $0 + "/.local/share" }
        return dataFolder.map { DrawingLibrary(folder: $0 + "/fingertip/drawings") }
    }

    /// The user's Pictures folder, as xdg-user-dirs names it.
    public static var picturesFolder: String? { UserFolder.pictures.path }

    /// Returns the path for a name. A plain word is in the user's library; anything else, or a file that exists, is a path.
    public static func path(forName name: String) -> String {
        guard let user, !name.contains("/"), !name.contains("."), !FileSystem.exists(name) else { return name }
        return "\(user.folder)/\(name)\(suffix)"
    }

    /// Like `path(forName:)`, but a drawing in the user's library is also found by the name of its file.
    public static func pathForReading(_ name: String) -> String {
        guard let user, !name.contains("/"), !FileSystem.exists(name) else { return name }
        let places = ["\(user.folder)/\(name)\(suffix)", "\(user.folder)/\(name)"]
        return places.first(where: FileSystem.exists) ?? path(forName: name)
    }

    /// Returns the name of a drawing's file, without its ending.
    public static func stem(of path: String) -> Substring {
        FileSystem.name(of: path).dropLast(path.hasSuffix(suffix) ? suffix.count : 0)
    }

    /// Returns a path in `folder` that no file has yet, named for the present time; by default one for a drawing.
    public static func unusedPath(in folder: String, suffix: String? = nil) -> String {
        unusedPath(like: "\(folder)/\(LocalClock.now(as: "%Y-%m-%d-%H%M%S"))", suffix: suffix ?? Self.suffix)
    }

    /// Returns whether a file is a drawing, or was one until an editor saved it.
    public static func isDrawing(_ path: String) -> Bool {
        File.hasHeader(startingWith: DrawingFormat.signature, at: path)
    }

    /// Makes a drawing the one that paint opens next.
    public static func markAsLatest(_ path: String) { FileSystem.touch(path) }

    /// The drawings, the one changed or opened last first.
    public var paths: [String] { Self.drawings(in: folder, newestBy: \.modified) }
    /// The file of the letters that were mastered.
    public var lettersPath: String { folder + "/mastered-letters" }
    /// Whether `restore()` has anything to bring back.
    public var hasDeleted: Bool { !deleted.isEmpty }

    /// Moves a drawing aside; nothing here ever destroys one.
    public func delete(_ path: String) throws { try Self.move(path, to: folder + "/deleted") }

    /// Brings back the drawing that was deleted last.
    public func restore() throws { if let path = deleted.first { try Self.move(path, to: folder) } }

    /// Where the copy of a damaged drawing goes.
    static func recoveryPath(for path: String, mark: Int) -> String {
        // Room for the rest within the longest name that a file can have.
        let stem = String(stem(of: path).unicodeScalars.prefix(50))
        return "\(FileSystem.folder(of: path))/\(stem)-recovered-\(String(mark, radix: 16))\(suffix)"
    }

    private var deleted: [String] { Self.drawings(in: folder + "/deleted", newestBy: \.changed) }

    private static func unusedPath(like stem: String, suffix: String) -> String {
        var path = stem + suffix
        var number = 1
        while FileSystem.exists(path) {
            number += 1
            path = "\(stem)-\(number)\(suffix)"
        }
        return path
    }

    private static func move(_ path: String, to folder: String) throws {
        let destination = unusedPath(like: "\(folder)/\(stem(of: path))", suffix: suffix)
        FileSystem.makeFolders(above: destination)
        try FileSystem.move(path, to: destination)
    }

    private static func drawings(in folder: String, newestBy time: (FileStatus) -> Duration) -> [String] {
        let paths = FileSystem.contents(of: folder).filter { $0.hasSuffix(suffix) }
        let dated = paths.compactMap { path in FileStatus(of: path).map { (time: time($0), path: path) } }
        return dated.sorted(by: >).map(\.path)
    }
}
