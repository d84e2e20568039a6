import CFingertipImageCodecs
import FingertipPosix
import Glibc

/// A PNG file with its compression undone, which is still a PNG file, as a stream for libpng to read.
///
/// Two thirds of libpng's time are zlib's. ISA-L inflates twice as fast, and here does so on a thread of its own while
/// libpng makes pixels of the rows before. If the file is damaged, the stream ends early and libpng refuses it.
final class InflatedPNG {
    /// In bytes. A smaller file is decoded in less than a few milliseconds.
    private static let leastLength = 128 << 10
    /// The most that one of deflate's uncompressed blocks holds.
    private static let blockLength = Int(UInt16.max)

    let stream: UnsafeMutablePointer<FILE>

    /// It is nil if the file is too small to gain, or if the system has no socket or thread to spare.
    init?(_ file: [UInt8]) {
        guard file.count >= Self.leastLength, let (reading, writing) = Descriptor.socketPair(),
            DetachedThread.start({ Self.inflate(file, write: writing.sendAll) }),
            let stream = fdopen(fcntl(reading.rawValue, F_DUPFD_CLOEXEC, 0), "r")
        else { return nil }
        self.stream = stream
    }

    /// This also ends the thread, whose next write fails.
    deinit { fclose(stream) }

    /// Hands out the new file piece by piece, for as long as `write` takes it.
    private static func inflate(_ file: [UInt8], write: ([UInt8]) -> Bool) {
        let chunks = PNGChunk.all(in: file).drop { !$0.holdsPixels }.prefix(while: \.holdsPixels)
        let zlibHeader: ArraySlice<UInt8> = [0x78, 0x01]
        guard let first = chunks.first, write(Array(file[..<first.start])), write(PNGChunk.holdingPixels(zlibHeader))
        else { return }

        let state = UnsafeMutablePointer<inflate_state>.allocate(capacity: 1)
        defer { state.deallocate() }
        isal_inflate_init(state)
        state.pointee.crc_flag = UInt32(ISAL_ZLIB)
        var output = [UInt8](repeating: 0, count: blockLength)
        for chunk in chunks {
            var input = chunk.contents
            var count: Int
            repeat {
                guard let made = state.inflate(&input, into: &output) else { return }
                count = made
                guard write(block(of: output[..<count])) else { return }
                if state.pointee.block_state == ISAL_BLOCK_FINISH {
                    _ = write(PNGChunk.holdingPixels([1, 0, 0, 0xff, 0xff], state.pointee.crc.bigEndianBytes[...]))
                    return
                }
            } while !input.isEmpty || count == output.count
        }
    }

    /// A chunk with one block that is neither compressed nor the last.
    private static func block(of rows: ArraySlice<UInt8>) -> [UInt8] {
        let low = UInt8(rows.count & 0xff)
        let high = UInt8(rows.count >> 8)
        return PNGChunk.holdingPixels([0, low, high, ~low, ~high], rows)
    }
}

extension UnsafeMutablePointer<inflate_state> {
    /// Takes from `input` until that is empty or `output` is full. Returns how many bytes it made, or nil at damage.
    fileprivate func inflate(_ input: inout ArraySlice<UInt8>, into output: inout [UInt8]) -> Int? {
        let status = input.withUnsafeBufferPointer { input in
            output.withUnsafeMutableBufferPointer { output in
                pointee.next_in = UnsafeMutablePointer<UInt8>(mutating: input.baseAddress)
                pointee.avail_in = UInt32(input.count)
                pointee.next_out = output.baseAddress
                pointee.avail_out = UInt32(output.count)
                return isal_inflate(self)
            }
        }
        input = input.suffix(Int(pointee.avail_in))
        return status == ISAL_DECOMP_OK ? output.count - Int(pointee.avail_out) : nil
    }
}
