import CFingertipImageCodecs

/// One of the parts of a PNG file.
struct PNGChunk {
    let type: ArraySlice<UInt8>
    let contents: ArraySlice<UInt8>

    /// Those of a file, up to the first that is cut short.
    static func all(in file: [UInt8]) -> some Sequence<PNGChunk> {
        sequence(state: file.dropFirst(8)) { rest in
            let length = Int(bigEndianBytes: rest.prefix(4))
            guard rest.count >= 12 + length else { return nil }
            defer { rest = rest.dropFirst(12 + length) }
            return PNGChunk(type: rest.dropFirst(4).prefix(4), contents: rest.dropFirst(8).prefix(length))
        }
    }

    /// The bytes of a chunk of pixels with these contents.
    static func holdingPixels(_ parts: ArraySlice<UInt8>...) -> [UInt8] {
        let length = parts.reduce(0) { $0 + $1.count }
        var bytes = UInt32(length).bigEndianBytes + "IDAT".utf8
        bytes.reserveCapacity(12 + length)
        for part in parts { bytes += part }
        let check = bytes.dropFirst(4).withUnsafeBufferPointer { crc32_gzip_refl(0, $0.baseAddress, UInt64($0.count)) }
        bytes += check.bigEndianBytes
        return bytes
    }

    var holdsPixels: Bool { type.elementsEqual("IDAT".utf8) }

    /// Where it starts in its file.
    var start: Int { type.startIndex - 4 }
}

extension Int {
    init(bigEndianBytes bytes: some Sequence<UInt8>) { self = bytes.reduce(0) { $0 << 8 | Int($1) } }
}

extension UInt32 {
    var bigEndianBytes: [UInt8] { withUnsafeBytes(of: bigEndian, Array.init) }
}
