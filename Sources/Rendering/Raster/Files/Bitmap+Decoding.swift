extension Bitmap {
    /// Decodes a PNG, JPEG or WebP file, or returns nil if it is none, is damaged, or is past the limits of a bitmap.
    package static func decoding(file bytes: [UInt8]) -> Bitmap? {
        switch bytes.first {
        case 0x89: decoding(png: bytes)
        case 0xff: decoding(jpeg: bytes)
        default: decoding(webP: bytes)
        }
    }
}
