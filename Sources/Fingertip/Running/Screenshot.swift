import Glibc

extension Stage {
    /// The app's windows as they are now, without decorations.
    package func snapshot() -> Bitmap? {
        _ = updateLayers()
        return screen.compositor.snapshot(of: screen.frame)
    }

    func writeScreenshot(to path: String?) throws(AppError) {
        guard let path else { return }
        guard let bytes = snapshot()?.encodedAsPNG() else {
            throw AppError("\(path): not enough memory for the screenshot")
        }
        let file = fopen(path, "wbe")
        let isWritten = file.map { fwrite(bytes, 1, bytes.count, $0) == bytes.count } ?? false
        guard file.map(fclose) == 0, isWritten else {
            throw AppError("\(path): cannot write the screenshot: \(String(cString: strerror(errno)))")
        }
    }
}
