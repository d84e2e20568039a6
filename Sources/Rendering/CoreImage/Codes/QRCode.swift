import CFingertipQRencode
import FingertipGraphics
import FingertipPosix

/// QR codes, made by libqrencode.
enum QRCode {
    private typealias Code = UnsafeMutablePointer<qr_code>

    private static let library = Result {
        try SharedLibrary("libqrencode.so.4", having: "QRcode_encodeData", neededFor: "a QR code", from: "libqrencode4")
    }

    /// As on iOS, it has a margin of one square.
    static func image(of message: Data, level: String) -> CIImage? {
        do {
            let library = try library.get()
            let encode: @convention(c) (Int32, UnsafePointer<UInt8>, Int32, Int32) -> Code? = library[
                "QRcode_encodeData"]
            let free: @convention(c) (Code) -> Void = library["QRcode_free"]
            // libqrencode takes no empty message.
            let bytes = message.isEmpty ? [0] : Array(message)
            guard
                let code = encode(
                    Int32(clamping: bytes.count), bytes, 0,
                    Int32(["L", "M", "Q", "H"].firstIndex(of: level.uppercased()) ?? 1))
            else {
                Program.warnOnce("\(bytes.count) bytes do not fit in a QR code")
                return nil
            }
            defer { free(code) }
            let side = Int(code.pointee.width)
            let squares = Array(UnsafeBufferPointer(start: code.pointee.squares, count: side * side))
            return .code(width: side + 2, height: side + 2) { x, y in
                (1...side).contains(x) && (1...side).contains(y) && squares[(y - 1) * side + x - 1] & 1 == 1
            }
        } catch {
            Program.warnOnce("\(error)")
            return nil
        }
    }
}
