import FingertipUnhidden

// These take the place of Foundation's methods. A method would be ambiguous in a file that also imports Foundation, and
// would lose in one that imports nothing else. A property that can be called wins in both.
extension FileManager {
    /// Stands for `urls(for:in:)`.
    public struct FolderList {
        /// Returns where a kind of folder is. The documents, library, caches and application support are the app's own.
        public func callAsFunction(for directory: SearchPathDirectory, in domainMask: SearchPathDomainMask) -> [URL] {
            let own = domainMask.contains(.userDomainMask) ? AppFolders.url(for: directory) : nil
            return own.map { [$0] } ?? FoundationFolders.urls(for: directory, in: domainMask)
        }
    }

    /// Stands for `url(for:in:appropriateFor:create:)`.
    public struct FolderFinder {
        /// Returns one such folder.
        public func callAsFunction(
            for directory: SearchPathDirectory, in domain: SearchPathDomainMask, appropriateFor url: URL?,
            create shouldCreate: Bool
        ) throws -> URL {
            try (domain.contains(.userDomainMask) ? AppFolders.url(for: directory) : nil)
                ?? FoundationFolders.url(for: directory, in: domain, appropriateFor: url, create: shouldCreate)
        }
    }

    /// Call it as `urls(for:in:)`.
    public var urls: FolderList { FolderList() }
    /// Call it as `url(for:in:appropriateFor:create:)`.
    public var url: FolderFinder { FolderFinder() }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Returns the paths of a kind of folder. It hides Foundation's function.
public func NSSearchPathForDirectoriesInDomains(
    _ directory: FileManager.SearchPathDirectory, _ domainMask: FileManager.SearchPathDomainMask, _ expandTilde: Bool
) -> [String] {
    FileManager.default.urls(for: directory, in: domainMask).map(\.path)
}

extension URL {
    /// The app's documents.
    public static var documentsDirectory: URL { own(.documentDirectory) }
    /// The folder around its caches and its application support.
    public static var libraryDirectory: URL { own(.libraryDirectory) }
    /// What it can make again.
    public static var cachesDirectory: URL { own(.cachesDirectory) }
    /// What it keeps for itself.
    public static var applicationSupportDirectory: URL { own(.applicationSupportDirectory) }

    /// The user's downloads, which all apps share.
    public static var downloadsDirectory: URL { own(.downloadsDirectory) }

    /// The user's pictures.
    public static var picturesDirectory: URL { own(.picturesDirectory) }

    /// The user's videos.
    public static var moviesDirectory: URL { own(.moviesDirectory) }

    /// The user's music.
    public static var musicDirectory: URL { own(.musicDirectory) }

    private static func own(_ directory: FileManager.SearchPathDirectory) -> URL {
        FileManager.default.urls(for: directory, in: .userDomainMask).first ?? AppFolders.home
    }
}
