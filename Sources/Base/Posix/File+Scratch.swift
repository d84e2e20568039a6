import CFingertipProcess
import Glibc

extension File {
    /// Makes a file in memory. Its path opens it for as long as it is held.
    public static func scratch() throws(SystemError) -> File {
        guard let descriptor = Descriptor(owning: memfd_create("fingertip", 1)) else {
            throw SystemError(failedTo: "make a scratch file")
        }
        return File(descriptor, path: "/proc/self/fd/\(descriptor.rawValue)")
    }

    /// Reads all of standard input into such a file.
    package static func copyingStandardInput(upTo limit: Int) throws(SystemError) -> File {
        let name = "standard input"
        guard let input = Descriptor(owning: dup(STDIN_FILENO)) else { throw SystemError(name, failedTo: "read it") }
        let source = File(input, path: name)
        let copy = try scratch()
        while case let chunk = try source.read(upTo: 1 << 16), !chunk.isEmpty {
            guard copy.status.size < limit else {
                throw SystemError(name, failedTo: "read more than \(limit >> 20) MB", code: EFBIG)
            }
            try copy.write(chunk)
        }
        lseek(copy.descriptor.rawValue, 0, SEEK_SET)
        return copy
    }

    /// For a library that closes what it is given.
    package func duplicateDescriptor() -> Int32 { fcntl(descriptor.rawValue, F_DUPFD_CLOEXEC, 0) }
}
