import Glibc

/// The bytes of a file, to be read later, even if it has been deleted or replaced by then.
///
/// A large file takes no memory and no descriptor, since it is only mapped.
package final class HeldFile: @unchecked Sendable {
    private enum Storage {
        case copy([UInt8])
        case mapping(UnsafeMutableRawPointer)
    }

    private static let longestCopy = 256 << 10
    /// Touching the mapping of a file that has been cut short would end the program. Reading it from here only fails.
    private static let ownMemory = try? File("/proc/self/mem", for: .read)

    package let count: Int
    private let storage: Storage

    package init(_ bytes: [UInt8]) {
        count = bytes.count
        storage = .copy(bytes)
    }

    package init(_ file: File) throws(SystemError) {
        let size = file.status.size
        if size > Self.longestCopy, Self.ownMemory != nil,
            let start = mmap(nil, size, PROT_READ, MAP_PRIVATE, file.descriptor.rawValue, 0), start != MAP_FAILED
        {
            count = size
            storage = .mapping(start)
        } else {
            let bytes = try file.readAll()
            count = bytes.count
            storage = .copy(bytes)
        }
    }

    deinit {
        if case .mapping(let start) = storage { munmap(start, count) }
    }

    /// Returns fewer bytes where the file ends.
    package func read(_ wanted: Range<Int> = 0..<Int.max) -> [UInt8] {
        let range = wanted.clamped(to: 0..<count)
        switch storage {
        case .copy(let bytes): return range.count == count ? bytes : Array(bytes[range])
        case .mapping(let start):
            guard let memory = Self.ownMemory?.descriptor.rawValue else { return [] }
            defer { madvise(start, count, MADV_DONTNEED) }
            return [UInt8](unsafeUninitializedCapacity: range.count) { buffer, filled in
                let place = Int(bitPattern: start) + range.lowerBound
                filled = max(0, pread(memory, buffer.baseAddress, range.count, place))
            }
        }
    }
}
