import Glibc

extension File {
    /// Gives a file new contents, whole or not at all. A device or a pipe just takes the bytes as they come.
    ///
    /// The file keeps its permissions, unless it is private: then only its owner can read it.
    public static func writeWhole(_ bytes: [UInt8], to path: String, isPrivate: Bool = false) throws(SystemError) {
        let old = FileStatus(of: path)
        // These names stand for a file that the caller has open, and that a new one would not be.
        let isOpenElsewhere = ["/dev/std", "/dev/fd/", "/proc/"].contains(where: path.hasPrefix)
        guard old?.isRegular != false, !isOpenElsewhere else { return try File(path, for: .outputStream).write(bytes) }
        // A rename would replace a file that its owner has made read-only.
        guard old == nil || access(path, W_OK) == 0 else { throw SystemError(path, failedTo: "write to it") }
        do {
            try replace(FileSystem.resolving(path), with: bytes, permissions: isPrivate ? 0o600 : old?.permissions)
        } catch {
            throw error.retold(about: path, as: "write to it")
        }
    }

    private static func replace(_ path: String, with bytes: [UInt8], permissions: mode_t?) throws(SystemError) {
        let draftName = ".fingertip-\(String(UInt64.random(in: 0 ... .max), radix: 16))"
        let draft = try File("\(FileSystem.folder(of: path))/\(draftName)", for: .create)
        defer { unlink(draft.path) }
        if let permissions { fchmod(draft.descriptor.rawValue, permissions) }
        try draft.write(bytes)
        try draft.sync()
        try FileSystem.move(draft.path, to: path)
    }
}
