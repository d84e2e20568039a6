import FingertipPosix

extension Stage {
    /// The app's windows as they are now, without decorations.
    package func snapshot() -> Bitmap? {
        drawFrame { _ in }
        return publicPicture()
    }

    /// What the last frame showed, with grey in place of every secret that can be read.
    func publicPicture() -> Bitmap? {
        guard let picture = screen.snapshot() else { return nil }
        for view in screen.windows.flatMap({ Self.secrets(in: $0) }) {
            picture.set(screen.compositor.pixels(of: view.layer).intersection(picture.bounds), to: 0xff80_8080)
        }
        return picture
    }

    /// A secure field shows only bullets, but a password may be shown as it is.
    private static func secrets(in view: UIView) -> [UIView] {
        guard !view.isHidden else { return [] }
        let isShownPassword = (view as? any UITextInputTraits).map { $0.isSecret && !$0.isSecureTextEntry } == true
        return view.holdsSecret || isShownPassword ? [view] : view.subviews.flatMap { secrets(in: $0) }
    }

    func writeScreenshot(to path: String?) throws(AppError) {
        guard let path else { return }
        guard let bytes = snapshot()?.encodedAsPNG() else {
            throw AppError("\(path): the screenshot has too many pixels; the limit is \(Bitmap.pixelLimit)")
        }
        do {
            try File.writeWhole(bytes, to: path)
        } catch {
            throw AppError(error.retold(about: path, as: "write the screenshot").description)
        }
    }
}
