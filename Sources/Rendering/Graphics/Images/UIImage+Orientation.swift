import FingertipRaster

extension UIImage.Orientation {
    var swapsSides: Bool { rawValue & 2 != 0 }

    /// What shows the same picture with its left and its right exchanged.
    var mirrored: Self {
        [.upMirrored, .downMirrored, .rightMirrored, .leftMirrored, .up, .down, .right, .left][rawValue]
    }

    /// From the stored pixels to those that are shown, about their middles.
    fileprivate var turn: CGAffineTransform {
        let axes: [(CGFloat, CGFloat, CGFloat, CGFloat)] = [
            (1, 0, 0, 1), (-1, 0, 0, -1), (0, -1, 1, 0), (0, 1, -1, 0), (-1, 0, 0, 1), (1, 0, 0, -1), (0, 1, 1, 0),
            (0, -1, -1, 0),
        ]
        let (a, b, c, d) = axes[rawValue]
        return CGAffineTransform(a: a, b: b, c: c, d: d, tx: 0, ty: 0)
    }
}

extension UIImage {
    /// Returns an image that needs no turning, and looks as this one would in an orientation.
    func upright(from orientation: Orientation) -> UIImage {
        guard orientation != .up || imageOrientation != .up, let cgImage else { return self }
        var traits = traits
        traits.orientation = .up
        traits.flipsForRightToLeft = false
        traits.appearances = nil
        traits.symbol = nil
        if isTemplate { traits.renderingMode = .alwaysTemplate }
        if let known = turned.withLock({ $0 }), known.orientation == orientation {
            return UIImage(known.pixels, traits)
        }
        let area = cgImage.bitmap.bounds.rect.applying(orientation.turn)
        let box = PixelBox(size: area.size, scale: 1)
        let context = CGContext(
            bounds: box,
            transform: orientation.turn.concatenating(CGAffineTransform(translationX: -area.minX, y: -area.minY)))
        context.interpolationQuality = .none
        context.draw(cgImage.bitmap, through: .identity)
        guard let pixels = context.bitmap.map(CGImage.init) else { return self }
        turned.withLock { $0 = (orientation, pixels) }
        return UIImage(pixels, traits)
    }

    func thumbnail(within room: CGSize) -> UIImage? {
        guard let pixels = upright(from: imageOrientation).cgImage, room.width >= 1, room.height >= 1 else {
            return nil
        }
        let share = min(1, room.width / CGFloat(pixels.width), room.height / CGFloat(pixels.height))
        let box = PixelBox(
            width: max(1, Int((CGFloat(pixels.width) * share).rounded())),
            height: max(1, Int((CGFloat(pixels.height) * share).rounded())))
        let context = CGContext(
            bounds: box, transform: .identity, bitmap: Bitmap(bounds: box, isOpaque: pixels.isOpaque))
        let source = pixels.bitmap(forMagnification: CGSize(width: share, height: share), use: .once)
        context.draw(source, through: CGAffineTransform(mapping: source.bounds.rect, onto: box.rect))
        return context.bitmap.map { UIImage(cgImage: CGImage($0)) }
    }
}
