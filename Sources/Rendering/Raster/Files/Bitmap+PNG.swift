import CFingertipCairo
import CFingertipImageCodecs
import CFingertipPixelKernels

extension Bitmap {
    /// Decodes a PNG file, or returns nil if it is none, is damaged, or is past the limits of a bitmap.
    static func decoding(png bytes: [UInt8]) -> Bitmap? {
        png_image.reading(bytes, through: InflatedPNG(bytes)) { image in
            guard let bitmap = Bitmap(pictureWithBounds: image.header.bounds, isOpaque: image.header.isOpaque) else {
                return nil
            }
            image.format = png_format_bgra
            image.flags |= UInt32(PNG_IMAGE_FLAG_16BIT_sRGB)
            guard png_image_finish_read(&image, nil, bitmap.bytes, 0, nil) != 0 else { return nil }
            bitmap.touched = bitmap.bounds
            if !bitmap.isOpaque { kernel_premultiply(bitmap.pixels, bitmap.bounds.area) }
            return bitmap
        }
    }

    /// The pixels as a PNG file, or nil if memory ran out.
    package func encodedAsPNG() -> [UInt8]? {
        var bytes: [UInt8] = []
        let status = withCairoSurface { surface in
            withUnsafeMutablePointer(to: &bytes) {
                cairo_surface_write_to_png_stream(
                    surface,
                    { stream, chunk, count in
                        stream?.assumingMemoryBound(to: [UInt8].self).pointee
                            .append(contentsOf: UnsafeBufferPointer(start: chunk, count: Int(count)))
                        return CAIRO_STATUS_SUCCESS
                    }, $0)
            }
        }
        return status == CAIRO_STATUS_SUCCESS ? bytes : nil
    }
}

extension PictureFile.Header {
    init?(png bytes: [UInt8]) {
        guard let header = png_image.reading(bytes, { $0.header }) else { return nil }
        self = header
    }
}

extension png_image {
    /// Lends a file whose header has been read.
    fileprivate static func reading<Result>(
        _ bytes: [UInt8], through inflated: InflatedPNG? = nil, _ body: (inout png_image) -> Result?
    ) -> Result? {
        // libpng keeps the address.
        let image = UnsafeMutablePointer<png_image>.allocate(capacity: 1)
        image.initialize(to: png_image())
        image.pointee.version = UInt32(PNG_IMAGE_VERSION)
        defer {
            png_image_free(image)
            image.deallocate()
        }
        if let inflated {
            defer { withExtendedLifetime(inflated) {} }
            return png_image_begin_read_from_stdio(image, inflated.stream) == 0 ? nil : body(&image.pointee)
        }
        return bytes.withUnsafeBytes { bytes in
            png_image_begin_read_from_memory(image, bytes.baseAddress, bytes.count) == 0 ? nil : body(&image.pointee)
        }
    }

    fileprivate var header: PictureFile.Header {
        PictureFile.Header(
            bounds: PixelBox(width: Int(width), height: Int(height)), isOpaque: format & PNG_FORMAT_FLAG_ALPHA == 0)
    }
}
