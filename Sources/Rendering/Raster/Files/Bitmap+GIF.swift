import CFingertipImageCodecs

extension Bitmap {
    /// Decodes the first frame of a GIF file, which is all that iOS shows of one.
    static func decoding(gif bytes: [UInt8]) -> Bitmap? {
        var unread = bytes[...]
        return withUnsafeMutablePointer(to: &unread) { stream in
            let read: InputFunc = { file, destination, count in
                guard let unread = file?.pointee.UserData.assumingMemoryBound(to: ArraySlice<UInt8>.self) else {
                    return 0
                }
                let chunk = unread.pointee.prefix(Int(count))
                _ = UnsafeMutableBufferPointer(start: destination, count: chunk.count).initialize(from: chunk)
                unread.pointee = unread.pointee.dropFirst(chunk.count)
                return Int32(chunk.count)
            }
            guard let file = DGifOpen(stream, read, nil) else { return nil }
            defer { DGifCloseFile(file, nil) }
            return skipToFrame(of: file).flatMap { frame(of: file, clearIndex: Int($0.TransparentColor)) }
        }
    }

    /// Returns what the blocks before the first frame say of it.
    private static func skipToFrame(of file: UnsafeMutablePointer<GifFileType>) -> GraphicsControlBlock? {
        var control = GraphicsControlBlock(
            DisposalMode: 0, UserInputFlag: false, DelayTime: 0, TransparentColor: NO_TRANSPARENT_COLOR)
        var record = UNDEFINED_RECORD_TYPE
        while DGifGetRecordType(file, &record) == GIF_OK, record == EXTENSION_RECORD_TYPE {
            var code: Int32 = 0
            var block: UnsafeMutablePointer<GifByteType>?
            guard DGifGetExtension(file, &code, &block) == GIF_OK else { return nil }
            if code == GRAPHICS_EXT_FUNC_CODE, let block { DGifExtensionToGCB(Int(block[0]), block + 1, &control) }
            while block != nil {
                guard DGifGetExtensionNext(file, &block) == GIF_OK else { return nil }
            }
        }
        return record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(file) == GIF_OK ? control : nil
    }

    private static func frame(of file: UnsafeMutablePointer<GifFileType>, clearIndex: Int) -> Bitmap? {
        let frame = file.pointee.Image
        let bounds = PixelBox(
            width: Int(max(file.pointee.SWidth, frame.Left + frame.Width)),
            height: Int(max(file.pointee.SHeight, frame.Top + frame.Height)))
        guard frame.Width > 0, let map = (frame.ColorMap ?? file.pointee.SColorMap)?.pointee,
            let bitmap = Bitmap(bounds: bounds)
        else { return nil }
        let colors = UnsafeBufferPointer(start: map.Colors, count: Int(map.ColorCount)).map {
            Pixel.black | Pixel($0.Red) << 16 | Pixel($0.Green) << 8 | Pixel($0.Blue)
        }
        let passes = frame.Interlace ? [(0, 8), (4, 8), (2, 4), (1, 2)] : [(0, 1)]
        var line = [GifPixelType](repeating: 0, count: Int(frame.Width))
        for y in passes.flatMap({ stride(from: $0, to: Int(frame.Height), by: $1) }) {
            guard DGifGetLine(file, &line, frame.Width) == GIF_OK else { return nil }
            let row = bitmap.pixels + (Int(frame.Top) + y) * bounds.width + Int(frame.Left)
            for (x, index) in line.lazy.map(Int.init).enumerated() where index != clearIndex && index < colors.count {
                row[x] = colors[index]
            }
        }
        bitmap.touched = bounds
        return bitmap
    }
}
