import CFingertipCairo

extension Bitmap {
    /// Decodes a PNG file, or returns nil if it is none, is damaged, or is past the limits of a bitmap.
    static func decoding(png bytes: [UInt8]) -> Bitmap? {
        // The size is read first, since cairo would allocate whatever the header claims.
        func number(at offset: Int) -> Int { bytes[offset..<offset + 4].reduce(0) { $0 << 8 | Int($1) } }
        guard bytes.count > 24, case let bounds = PixelBox(width: number(at: 16), height: number(at: 20)),
            canHold(bounds)
        else { return nil }
        var unread = bytes[...]
        let decoded = withUnsafeMutablePointer(to: &unread) {
            cairo_image_surface_create_from_png_stream(
                { stream, destination, count in
                    guard let unread = stream?.assumingMemoryBound(to: ArraySlice<UInt8>.self),
                        unread.pointee.count >= count
                    else { return CAIRO_STATUS_READ_ERROR }
                    let chunk = UnsafeMutableBufferPointer(start: destination, count: Int(count))
                    _ = chunk.initialize(from: unread.pointee.prefix(chunk.count))
                    unread.pointee = unread.pointee.dropFirst(chunk.count)
                    return CAIRO_STATUS_SUCCESS
                }, $0)
        }
        defer { cairo_surface_destroy(decoded) }
        guard cairo_surface_status(decoded) == CAIRO_STATUS_SUCCESS,
            let bitmap = Bitmap(
                pictureWithBounds: bounds, isOpaque: cairo_surface_get_content(decoded) == CAIRO_CONTENT_COLOR)
        else { return nil }
        bitmap.withCairo { cairo in
            cairo_set_source_surface(cairo, decoded, 0, 0)
            cairo_paint(cairo)
        }
        bitmap.touched = bitmap.bounds
        return bitmap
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
