import FingertipPosix

/// Stands for some bytes, so that they can be known again without being kept.
struct Fingerprint {
    private(set) var count = 0
    private var hasher = Hasher()

    init(of bytes: ArraySlice<UInt8>) { append(bytes) }

    mutating func append(_ bytes: ArraySlice<UInt8>) {
        count += bytes.count
        bytes.withUnsafeBytes { hasher.combine(bytes: $0) }
    }

    func isStart(of bytes: [UInt8]) -> Bool {
        bytes.count >= count && Fingerprint(of: bytes.prefix(count)).hasher.finalize() == hasher.finalize()
    }
}

/// The locked file that a document appends to, and what it should hold.
final class DrawingFile {
    let file: File
    private(set) var contents: Fingerprint
    /// As our last write left it.
    private var status: FileStatus

    /// Makes a new, empty file.
    init(creating path: String) throws {
        FileSystem.makeFolders(above: path)
        // A link may lead to where the file is to be.
        do { _ = try File(FileSystem.resolving(path), for: .create) } catch {
            throw error.retold(about: path, as: error.action)
        }
        file = try File(path, for: .readAndAppend)
        guard file.lock() else { throw SystemError(path, failedTo: "lock it") }
        contents = Fingerprint(of: [])
        status = file.status
    }

    /// Opens a file to go on in it. Returns nil if another window has it, or if it does not hold just `contents`.
    init?(resuming path: String, holding contents: Fingerprint) throws {
        file = try File(path, for: .readAndAppend)
        guard file.lock() else { return nil }
        status = file.status
        guard status.size == contents.count, try contents.isStart(of: StoredDrawing.bytes(of: file)) else { return nil }
        self.contents = contents
    }

    /// Whether the path still leads to this file, and nobody else has written to it.
    var isUndisturbed: Bool {
        guard let present = FileStatus(of: file.path) else { return false }
        return present.identity == status.identity && present.size == status.size && present.modified == status.modified
    }

    /// Whether the path leads to some other file, or to none.
    var isReplaced: Bool { FileStatus(of: file.path)?.identity != status.identity }

    /// Makes the header name the present version.
    func upgrade(versionAt offset: Int) throws {
        let same = try File(file.path, for: .update)
        guard same.status.identity == status.identity else { throw PaintError("\(file.path): it has been replaced") }
        try same.overwrite(UInt8(ascii: "0") + UInt8(DrawingFormat.version), at: offset)
        status = file.status
        contents = Fingerprint(of: try StoredDrawing.bytes(of: same)[...])
    }

    /// Writes `bytes`, and takes from them whatever got written, also when the rest fails.
    func append(_ bytes: inout ArraySlice<UInt8>) throws {
        let all = bytes
        defer {
            contents.append(all.dropLast(bytes.count))
            status = file.status
        }
        try file.write(consuming: &bytes)
    }
}
