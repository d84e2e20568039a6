/// Each is told by its first byte.
enum PictureFormat {
    case png, jpeg, gif, webP

    init(of bytes: [UInt8]) {
        switch bytes.first {
        case 0x89: self = .png
        case 0xff: self = .jpeg
        case UInt8(ascii: "G"): self = .gif
        default: self = .webP
        }
    }

    /// The last bytes of a whole file, where they are always the same.
    var ending: [UInt8]? {
        switch self {
        case .png: Array("IEND".utf8) + [0xae, 0x42, 0x60, 0x82]
        case .jpeg: [0xff, 0xd9]
        case .gif, .webP: nil
        }
    }

    func header(in bytes: [UInt8]) -> PictureFile.Header? {
        switch self {
        case .png: PictureFile.Header(png: bytes)
        case .jpeg: PictureFile.Header(jpeg: bytes)
        case .webP: PictureFile.Header(webP: bytes)
        case .gif: nil
        }
    }
}

extension Bitmap {
    /// Decodes a picture's file, or returns nil if it is none, is damaged, or is past the limits of a bitmap.
    package static func decoding(file bytes: [UInt8]) -> Bitmap? { decoding(file: bytes, halvings: 0) }

    /// Only a JPEG file is halved.
    static func decoding(file bytes: [UInt8], halvings: Int) -> Bitmap? {
        switch PictureFormat(of: bytes) {
        case .png: decoding(png: bytes)?.converted(fromProfile: ColorProfile.inPNG(bytes))
        case .jpeg: decoding(jpeg: bytes, halvings: halvings)?.converted(fromProfile: ColorProfile.inJPEG(bytes))
        case .gif: decoding(gif: bytes)
        case .webP: decoding(webP: bytes)?.converted(fromProfile: ColorProfile.inWebP(bytes))
        }
    }
}
