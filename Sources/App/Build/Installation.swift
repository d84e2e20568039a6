import FingertipDescription
import Foundation

/// Where Fingertip's own source is, and where what is built from it is kept.
struct Installation {
    /// The folder with our Package.swift.
    let source: URL
    /// Whether that is a clone, whose own `.build` has most of the library in it already.
    let isClone: Bool
    let cache: URL

    init() throws(Diagnostic) {
        let folder = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent()
        // From lib/fingertip, and from .build/PLATFORM/CONFIGURATION.
        let candidates = ["../../share/fingertip/source", "../../.."].map(folder.following)
        guard let source = candidates.first(where: { $0.appending(path: "Plugins/Rewriter/run").exists }) else {
            throw Diagnostic(.error, "Fingertip's source is not in \(candidates[0].path); install it again")
        }
        self.source = source
        isClone = source != candidates[0] && FileManager.default.isWritableFile(atPath: source.path)
        let variables = ProcessInfo.processInfo.environment
        let home = variables["HOME"].map { URL(filePath: $0) } ?? FileManager.default.homeDirectoryForCurrentUser
        let shared =
            variables["XDG_CACHE_HOME"].flatMap { $0.hasPrefix("/") ? URL(filePath: $0) : nil }
            ?? home.appending(path: ".cache")
        cache = shared.appending(path: "fingertip")
    }
}

/// Keeps other builders out of a folder for as long as it lives. An app that is started does not inherit it.
final class FolderLock {
    private let descriptor: Int32

    init(_ folder: URL) throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        descriptor = open(folder.appending(path: ".lock").path, O_CREAT | O_RDWR | O_CLOEXEC, 0o600)
        guard descriptor >= 0, flock(descriptor, LOCK_EX) == 0 else {
            throw Diagnostic(.error, "the cache cannot be used: \(String(cString: strerror(errno)))", in: folder)
        }
    }

    deinit { close(descriptor) }
}

extension [URL] {
    /// Differs once any of the files, or any in the folders, has changed, come or gone.
    var fingerprint: String {
        flatMap { ProjectFiles.files(under: $0) }.map { file in
            var status = stat()
            stat(file.path, &status)
            return "\(file.path) \(status.st_size) \(status.st_mtim.tv_sec) \(status.st_mtim.tv_nsec)"
        }.joined(separator: "\n").stableHash
    }
}
