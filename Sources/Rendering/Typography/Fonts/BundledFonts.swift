import CFingertipFontconfig
import FingertipPosix

/// The font files that an app brings with it, whether or not its Info.plist lists them.
enum BundledFonts {
    private static let depthLimit = 3

    /// Has Fontconfig and Pango know them. It is called when a font is first asked for by its name.
    static func install() {
        let top = Bundle.main.resourcePath ?? Bundle.main.bundlePath
        // A program with no bundle of its own may lie among anything, and has only what SwiftPM puts beside it.
        let folders =
            Bundle.main.bundleURL.pathExtension == "app"
            ? [top] : FileSystem.contents(of: top).filter { $0.hasSuffix(".resources") }
        let files = folders.flatMap { fontFiles(in: $0, depth: 0) }
        guard !files.isEmpty else { return }
        Shaper.use { shaper in
            for file in files where FcConfigAppFontAddFile(nil, file) == 0 {
                Program.warn("\(file) is not a font that can be read")
            }
            shaper.forgetFonts()
        }
    }

    private static func fontFiles(in folder: String, depth: Int) -> [String] {
        FileSystem.contents(of: folder).flatMap { path in
            let isFont = [".ttf", ".otf", ".ttc"].contains(where: path.lowercased().hasSuffix)
            return isFont
                ? [path]
                : depth < depthLimit && !path.hasSuffix(".xcassets") ? fontFiles(in: path, depth: depth + 1) : []
        }
    }
}
