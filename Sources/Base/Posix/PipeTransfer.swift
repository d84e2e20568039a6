import Glibc

/// Moves bytes between programs, neither of which can keep the other waiting for good.
package enum PipeTransfer {
    /// Lends `ask` the writing end of a pipe to pass on, and returns all that comes; or nil if it is too much or too slow.
    package static func receive(upTo limit: Int, within patience: Double, ask: (Int32) -> Void) -> [UInt8]? {
        var ends: [Int32] = [-1, -1]
        guard pipe(&ends) == 0 else { return nil }
        defer { close(ends[0]) }
        ask(ends[1])
        close(ends[1])
        let deadline = MonotonicClock.now + patience
        var bytes: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        while bytes.count <= limit, isReady(ends[0], for: POLLIN, by: deadline) {
            let count = read(ends[0], &chunk, chunk.count)
            guard count > 0 else { return count == 0 ? bytes : nil }
            bytes += chunk[..<count]
        }
        return nil
    }

    package static func send(_ bytes: [UInt8], to descriptor: Descriptor, within patience: Double) {
        let deadline = MonotonicClock.now + patience
        var rest = bytes[...]
        while !rest.isEmpty, isReady(descriptor.rawValue, for: POLLOUT, by: deadline) {
            // A pipe that is ready takes this much without blocking.
            let count = rest.prefix(Int(PIPE_BUF)).withUnsafeBytes {
                write(descriptor.rawValue, $0.baseAddress, $0.count)
            }
            guard count > 0 else { return }
            rest = rest.dropFirst(count)
        }
    }

    private static func isReady(_ descriptor: Int32, for event: Int32, by deadline: Double) -> Bool {
        var request = pollfd(fd: descriptor, events: Int16(event), revents: 0)
        while MonotonicClock.now < deadline {
            if poll(&request, 1, Int32((deadline - MonotonicClock.now) * 1000) + 1) > 0 { return true }
        }
        return false
    }
}
