import CFingertipCairo
import FingertipPosix
import Glibc

/// An SVG file, drawn by librsvg. That library is larger than all of ours, so it is loaded only when first needed.
package enum SVGPicture {
    private struct Library: Sendable {
        typealias Open = @Sendable @convention(c) (UnsafePointer<CChar>, OpaquePointer?) -> OpaquePointer?
        typealias Render =
            @Sendable @convention(c) (OpaquePointer, OpaquePointer?, UnsafePointer<Double>, OpaquePointer?)
            -> Int32
        typealias Release = @Sendable @convention(c) (OpaquePointer) -> Void

        let open: Open
        let render: Render
        let release: Release

        init?() {
            guard let library = dlopen("librsvg-2.so.2", RTLD_LAZY),
                let open = dlsym(library, "rsvg_handle_new_from_file"),
                let render = dlsym(library, "rsvg_handle_render_document"),
                let release = dlsym(library, "g_object_unref")
            else {
                Program.warn("librsvg is not installed, so symbols are not shown; install librsvg2-2")
                return nil
            }
            self.open = unsafeBitCast(open, to: Open.self)
            self.render = unsafeBitCast(render, to: Render.self)
            self.release = unsafeBitCast(release, to: Release.self)
        }
    }

    private static let library = Library()

    /// Returns the picture in a square with this many pixels to a side.
    package static func bitmap(ofFile path: String, side: Int) -> Bitmap? {
        guard let library, let bitmap = Bitmap(bounds: PixelBox(width: side, height: side)),
            let picture = library.open(path, nil)
        else { return nil }
        defer { library.release(picture) }
        var didRender = false
        bitmap.withCairo { didRender = library.render(picture, $0, [0, 0, Double(side), Double(side)], nil) != 0 }
        bitmap.touched = bitmap.bounds
        return didRender ? bitmap : nil
    }
}
