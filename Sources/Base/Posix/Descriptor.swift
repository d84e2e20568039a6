import Glibc

/// Owns a file descriptor, and closes it when released.
public final class Descriptor: Sendable {
    /// The number by which the kernel knows it.
    public let rawValue: Int32

    /// Takes over what a system call returned, or returns nil if that is a failure.
    public init?(owning rawValue: Int32) {
        guard rawValue >= 0 else { return nil }
        self.rawValue = rawValue
    }

    /// The two ends of a new connection, or nil with `errno` set.
    package static func socketPair() -> (Descriptor, Descriptor)? {
        var ends: [Int32] = [-1, -1]
        socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends)
        guard let first = Descriptor(owning: ends[0]), let second = Descriptor(owning: ends[1]) else { return nil }
        return (first, second)
    }

    /// Waits until a socket has taken all of `bytes`, and returns false if its other end has gone.
    package func sendAll(_ bytes: [UInt8]) -> Bool {
        var rest = bytes[...]
        return drain(&rest) { send(rawValue, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) }
    }

    deinit { close(rawValue) }
}

/// Writes `bytes`, and takes from them whatever got written, also when the rest fails.
func writeAll(_ bytes: inout ArraySlice<UInt8>, to descriptor: Int32, named name: String) throws(SystemError) {
    guard drain(&bytes, with: { write(descriptor, $0.baseAddress, $0.count) }) else {
        throw SystemError(name, failedTo: "write to it")
    }
}

/// Repeats a system call until it has taken all of `bytes`. Returns false, with `errno` set, if it fails.
private func drain(_ bytes: inout ArraySlice<UInt8>, with call: (UnsafeRawBufferPointer) -> Int) -> Bool {
    while !bytes.isEmpty {
        let count = bytes.withUnsafeBytes(call)
        guard count >= 0 || errno == EINTR else { return false }
        bytes = bytes.dropFirst(max(0, count))
    }
    return true
}
