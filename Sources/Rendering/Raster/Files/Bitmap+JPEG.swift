import CFingertipImageCodecs
import FingertipGeometry
import Glibc

extension Bitmap {
    /// Decodes a JPEG file and turns it upright, or returns nil if it is damaged or past the limits of a bitmap.
    static func decoding(jpeg bytes: [UInt8], halvings: Int) -> Bitmap? {
        guard let decoder = tjInitDecompress() else { return nil }
        defer { tjDestroy(decoder) }
        guard let (whole, colorSpace) = header(ofJPEG: bytes, with: decoder), canHold(whole),
            let bitmap = Bitmap(pictureWithBounds: whole.halved(SIMD2(repeating: halvings)), isOpaque: true)
        else { return nil }
        let isForPrint = [TJCS_CMYK, TJCS_YCCK].contains(colorSpace)
        // A file with endless scans would take minutes.
        let status = tjDecompress2(
            decoder, bytes, UInt(bytes.count), bitmap.bytes, Int32(bitmap.bounds.width), 0, Int32(bitmap.bounds.height),
            (isForPrint ? TJPF_CMYK : TJPF_BGRA).rawValue, TJFLAG_LIMITSCANS)
        guard isUsable(after: status, of: decoder) else { return nil }
        bitmap.touched = bitmap.bounds
        if isForPrint { bitmap.convertFromInks() }
        return bitmap.upright(fromExifOrientation: exifOrientation(of: bytes))
    }

    /// The pixels over white as a JPEG file, at a quality from 0 to 1.
    package func encodedAsJPEG(quality: CGFloat) -> [UInt8]? {
        guard let flat = Bitmap(bounds: bounds, isOpaque: true), let encoder = tjInitCompress() else { return nil }
        defer { tjDestroy(encoder) }
        flat.set(bounds, to: .white)
        flat.draw(self, in: bounds)
        var file: UnsafeMutablePointer<UInt8>?
        var size: UInt = 0
        defer { tjFree(file) }
        let percent = Int32((quality * 100).clamped(to: 1...100))
        let status = withExtendedLifetime(flat) {
            tjCompress2(
                encoder, flat.bytes, Int32(bounds.width), 0, Int32(bounds.height), TJPF_BGRX.rawValue, &file, &size,
                Int32((percent < 90 ? TJSAMP_420 : TJSAMP_444).rawValue), percent, 0)
        }
        return status == 0 ? Array(UnsafeBufferPointer(start: file, count: Int(size))) : nil
    }

    /// The bounds are those before the picture is turned upright.
    fileprivate static func header(ofJPEG bytes: [UInt8], with decoder: tjhandle) -> (
        bounds: PixelBox, colorSpace: TJCS
    )? {
        var width: Int32 = 0
        var height: Int32 = 0
        var subsampling: Int32 = 0
        var colorSpace: Int32 = 0
        let status = tjDecompressHeader3(decoder, bytes, UInt(bytes.count), &width, &height, &subsampling, &colorSpace)
        guard isUsable(after: status, of: decoder) else { return nil }
        return (PixelBox(width: Int(width), height: Int(height)), TJCS(UInt32(truncatingIfNeeded: colorSpace)))
    }

    /// libjpeg only warns both of a file that is cut short and of oddities that cost no pixel, such as the padding that
    /// some cameras write. Its words alone tell them apart.
    private static func isUsable(after status: Int32, of decoder: tjhandle) -> Bool {
        guard status != 0 else { return true }
        let harmless = ["extraneous bytes", "JFIF revision", "Adobe color transform", "SOS parameters", "ICC marker"]
        return tjGetErrorCode(decoder) == TJERR_WARNING.rawValue
            && harmless.contains { strstr(tjGetErrorStr2(decoder), $0) != nil }
    }

    fileprivate static func exifOrientation(of bytes: [UInt8]) -> Int {
        guard let data = exif_data_new_from_data(bytes, UInt32(clamping: bytes.count)) else { return 1 }
        defer { exif_data_unref(data) }
        guard let entry = exif_content_get_entry(data.pointee.ifd.0, EXIF_TAG_ORIENTATION), entry.pointee.size >= 2
        else { return 1 }
        return Int(exif_get_short(entry.pointee.data, exif_data_get_byte_order(data)))
    }

    /// Such files hold how little there is of each ink.
    private func convertFromInks() {
        for index in 0..<bounds.area {
            let inks = pixels[index]
            func channel(_ shift: Pixel) -> Pixel { (inks >> shift & 0xff) * (inks >> 24) / 255 }
            pixels[index] = .black | channel(0) << 16 | channel(8) << 8 | channel(16)
        }
    }

    private func upright(fromExifOrientation orientation: Int) -> Bitmap? {
        guard (2...8).contains(orientation) else { return self }
        let isTransposed = orientation > 4
        let mirror = CGAffineTransform(
            scaleX: [2, 3, 6, 7].contains(orientation) ? -1 : 1, y: [3, 4, 7, 8].contains(orientation) ? -1 : 1)
        let turn = isTransposed ? CGAffineTransform(a: 0, b: 1, c: 1, d: 0, tx: 0, ty: 0).concatenating(mirror) : mirror
        let turned = bounds.rect.applying(turn)
        let placement = turn.concatenating(CGAffineTransform(translationX: -turned.minX, y: -turned.minY))
        guard let result = Bitmap(pictureWithBounds: PixelBox(size: turned.size, scale: 1), isOpaque: true),
            let turning = Resampling(self, through: Projection(placement))
        else { return nil }
        turning.replacePixels(of: &result.raster)
        return result
    }
}

extension PictureFile.Header {
    init?(jpeg bytes: [UInt8]) {
        guard let decoder = tjInitDecompress() else { return nil }
        defer { tjDestroy(decoder) }
        guard let stored = Bitmap.header(ofJPEG: bytes, with: decoder)?.bounds else { return nil }
        let isTransposed = (5...8).contains(Bitmap.exifOrientation(of: bytes))
        self.init(bounds: isTransposed ? PixelBox(width: stored.height, height: stored.width) : stored, isOpaque: true)
    }
}
