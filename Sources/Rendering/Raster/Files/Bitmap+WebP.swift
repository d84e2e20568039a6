import CFingertipImageCodecs

extension Bitmap {
    /// Decodes a still WebP file, or returns nil if it is damaged or past the limits of a bitmap.
    static func decoding(webP bytes: [UInt8]) -> Bitmap? {
        var setup = WebPDecoderConfig()
        guard WebPInitDecoderConfig(&setup) != 0, WebPGetFeatures(bytes, bytes.count, &setup.input) == VP8_STATUS_OK
        else { return nil }
        let bounds = PixelBox(width: Int(setup.input.width), height: Int(setup.input.height))
        guard let bitmap = Bitmap(pictureWithBounds: bounds, isOpaque: setup.input.has_alpha == 0) else { return nil }
        // Small letters stand for premultiplied colours.
        setup.output.colorspace = MODE_bgrA
        setup.output.is_external_memory = 1
        setup.output.u.RGBA = WebPRGBABuffer(rgba: bitmap.bytes, stride: Int32(4 * bounds.width), size: 4 * bounds.area)
        guard WebPDecode(bytes, bytes.count, &setup) == VP8_STATUS_OK else { return nil }
        bitmap.touched = bounds
        return bitmap
    }
}

extension PictureFile.Header {
    init?(webP bytes: [UInt8]) {
        var features = WebPBitstreamFeatures()
        guard WebPGetFeatures(bytes, bytes.count, &features) == VP8_STATUS_OK else { return nil }
        self.init(
            bounds: PixelBox(width: Int(features.width), height: Int(features.height)),
            isOpaque: features.has_alpha == 0)
    }
}
