import Glibc

/// An open file.
public final class File: Sendable {
    /// What a file is opened for. Only the streams wait for the other end of a pipe.
    public enum Access: Sendable {
        case read, readAndAppend
        /// Reading, and writing over what is there.
        case update
        /// Appending to a file that must not exist yet.
        case create
        case inputStream
        /// Writing from the start, in place of whatever was there.
        case outputStream
        /// The same, for a file that only its owner may read.
        case privateOutputStream

        fileprivate var flags: Int32 {
            switch self {
            case .read: O_RDONLY | O_NONBLOCK
            case .readAndAppend: O_RDWR | O_APPEND | O_NONBLOCK
            case .update: O_RDWR | O_NONBLOCK
            case .create: O_RDWR | O_APPEND | O_CREAT | O_EXCL
            case .inputStream: O_RDONLY
            case .outputStream, .privateOutputStream: O_WRONLY | O_CREAT | O_TRUNC
            }
        }
    }

    /// The name under which it was opened.
    public let path: String
    package let descriptor: Descriptor

    /// Opens a file.
    public init(_ path: String, for access: Access) throws(SystemError) {
        let permissions: mode_t = access == .privateOutputStream ? 0o600 : 0o666
        guard let descriptor = Descriptor(owning: open(path, access.flags | O_CLOEXEC, permissions)) else {
            throw SystemError(path, failedTo: access.flags & O_ACCMODE == O_RDONLY ? "open it" : "write to it")
        }
        self.path = path
        self.descriptor = descriptor
        // It may have been there already, with wider permissions.
        if access == .privateOutputStream, status.isRegular { fchmod(descriptor.rawValue, permissions) }
    }

    init(_ descriptor: Descriptor, path: String) {
        self.path = path
        self.descriptor = descriptor
    }

    /// The status of this very file, whatever has become of its name.
    public var status: FileStatus {
        var status = stat()
        fstat(descriptor.rawValue, &status)
        return FileStatus(status)
    }

    /// Returns the next bytes, as many as are to hand up to a limit, or none at the end.
    public func read(upTo limit: Int) throws(SystemError) -> [UInt8] {
        var failure: Int32?
        let bytes = [UInt8](unsafeUninitializedCapacity: limit) { buffer, filled in
            var count = 0
            repeat {
                count = Glibc.read(descriptor.rawValue, buffer.baseAddress, limit)
            } while count < 0 && errno == EINTR
            if count < 0 { failure = errno } else { filled = count }
        }
        if let failure { throw SystemError(path, failedTo: "read it", code: failure) }
        return bytes
    }

    /// Returns all of a plain file that has not been read yet.
    public func readAll() throws(SystemError) -> [UInt8] {
        let size = status.size
        var bytes = try read(upTo: size)
        while bytes.count < size {
            let more = try read(upTo: size - bytes.count)
            guard !more.isEmpty else { break }
            bytes += more
        }
        return bytes
    }

    /// Returns whether a plain file has a line that starts with `word`, in lower case, near its top. It makes no
    /// difference how an editor has saved it since: with a byte-order mark, in UTF-16, indented or in capitals.
    public static func hasHeader(startingWith word: String, at path: String) -> Bool {
        guard FileStatus(of: path)?.isRegular == true, let top = try? File(path, for: .read).read(upTo: 4096) else {
            return false
        }
        let text = String(decoding: top.filter { (1..<128).contains($0) }, as: UTF8.self).lowercased()
        return text.split(whereSeparator: \.isNewline).contains { $0.drop(while: \.isWhitespace).hasPrefix(word) }
    }

    /// Writes `bytes`, and takes from them whatever got written, also when the rest fails.
    public func write(consuming bytes: inout ArraySlice<UInt8>) throws(SystemError) {
        try writeAll(&bytes, to: descriptor.rawValue, named: path)
    }

    /// Writes `bytes`.
    public func write(_ bytes: [UInt8]) throws(SystemError) {
        var rest = bytes[...]
        try write(consuming: &rest)
    }

    /// Changes one byte of a file that is open for update.
    public func overwrite(_ byte: UInt8, at offset: Int) throws(SystemError) {
        guard pwrite(descriptor.rawValue, [byte], 1, offset) == 1 else {
            throw SystemError(path, failedTo: "write to it")
        }
    }

    /// Cuts the file short, where that is possible.
    public func truncate(to size: Int) { _ = ftruncate(descriptor.rawValue, size) }

    /// Takes the file's lock until it is closed, or returns false if somebody else has it.
    public func lock() -> Bool { flock(descriptor.rawValue, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK }

    /// Lets others have the lock.
    public func unlock() { flock(descriptor.rawValue, LOCK_UN) }

    /// Waits until the file and its name are on the disk.
    public func sync() throws(SystemError) {
        guard fdatasync(descriptor.rawValue) == 0 else { throw SystemError(path, failedTo: "write to it") }
        if let folder = try? File(FileSystem.folder(of: path), for: .read) { fsync(folder.descriptor.rawValue) }
    }
}
