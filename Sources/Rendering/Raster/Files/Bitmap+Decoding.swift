extension Bitmap {
    /// Decodes a PNG, JPEG or WebP file, or returns nil if it is none, is damaged, or is past the limits of a bitmap.
    package static func decoding(file bytes: [UInt8]) -> Bitmap? {
        switch bytes.first {
        case 0x89: decoding(png: bytes)?.converted(fromProfile: ColorProfile.inPNG(bytes))
        case 0xff: decoding(jpeg: bytes)?.converted(fromProfile: ColorProfile.inJPEG(bytes))
        case UInt8(ascii: "G"): decoding(gif: bytes)
        default: decoding(webP: bytes)?.converted(fromProfile: ColorProfile.inWebP(bytes))
        }
    }
}
