import FingertipPosix

/// A large picture's file, of which only the header has been decoded.
package struct PictureFile: Sendable {
    /// What a header says.
    struct Header {
        let bounds: PixelBox
        let isOpaque: Bool
    }

    /// A smaller picture takes too little time and memory to be worth putting off.
    private static let leastArea = 512 * 512
    /// In bytes. A camera writes its notes and a small picture before the size.
    private static let longestHeader = 256 << 10

    package let bounds: PixelBox
    package let isOpaque: Bool
    /// How often its decoder can halve it on the way, which is far quicker than halving it afterwards.
    package let mostHalvings: Int
    private let file: HeldFile

    /// It is nil for any other file, and for one that has been cut short.
    package init?(_ file: HeldFile) {
        let top = file.read(0..<Self.longestHeader)
        let format = PictureFormat(of: top)
        guard let header = format.header(in: top), header.bounds.area > Self.leastArea, Bitmap.canHold(header.bounds)
        else { return nil }
        self.file = file
        bounds = header.bounds
        isOpaque = header.isOpaque
        mostHalvings = format == .jpeg ? 3 : 0
        // Phones add things after the picture, so only decoding can tell what another ending means.
        let endsProperly = format.ending.map { file.read(file.count - $0.count..<file.count) == $0 } ?? false
        guard endsProperly || decode(halvings: mostHalvings) != nil else { return nil }
    }

    /// It is nil if the file is damaged, or has been written over with another.
    package func decode(halvings: Int) -> Bitmap? {
        let bitmap = Bitmap.decoding(file: file.read(), halvings: halvings)
        return bitmap?.bounds == bounds.halved(SIMD2(repeating: halvings)) ? bitmap : nil
    }
}

extension PixelBox {
    /// The size after halving the width and the height so often, each time rounding up.
    package func halved(_ halvings: SIMD2<Int>) -> PixelBox {
        PixelBox(width: (width - 1) >> halvings.x + 1, height: (height - 1) >> halvings.y + 1)
    }
}
