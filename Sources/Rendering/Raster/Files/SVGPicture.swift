import CFingertipCairo
import FingertipGeometry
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

        typealias Measure = @Sendable @convention(c) (OpaquePointer, UnsafeMutableRawPointer) -> Void
        typealias SetResolution = @Sendable @convention(c) (OpaquePointer, Double) -> Void

        let measure: Measure
        let setResolution: SetResolution
        let open: Open
        let render: Render
        let release: Release

        init?() {
            guard let library = dlopen("librsvg-2.so.2", RTLD_LAZY),
                let open = dlsym(library, "rsvg_handle_new_from_file"),
                let render = dlsym(library, "rsvg_handle_render_document"),
                let measure = dlsym(library, "rsvg_handle_get_dimensions"),
                let setResolution = dlsym(library, "rsvg_handle_set_dpi"),
                let release = dlsym(library, "g_object_unref")
            else {
                Program.warn("librsvg is not installed, so symbols and vector images are not shown; install librsvg2-2")
                return nil
            }
            self.measure = unsafeBitCast(measure, to: Measure.self)
            self.setResolution = unsafeBitCast(setResolution, to: SetResolution.self)
            self.open = unsafeBitCast(open, to: Open.self)
            self.render = unsafeBitCast(render, to: Render.self)
            self.release = unsafeBitCast(release, to: Release.self)
        }
    }

    private static let library = Library()

    /// Returns the picture in a square with this many pixels to a side.
    package static func bitmap(ofFile path: String, side: Int) -> Bitmap? {
        bitmap(ofFile: path) { _ in PixelBox(width: side, height: side) }
    }

    /// Draws a file at its own size, with `scale` pixels for each point.
    package static func bitmap(ofFile path: String, scale: CGFloat) -> Bitmap? {
        bitmap(ofFile: path) { picture in
            // RsvgDimensionData: the width and the height, and two doubles that repeat them.
            var dimensions = [Int32](repeating: 0, count: 6)
            library?.setResolution(picture, 72)
            library?.measure(picture, &dimensions)
            return PixelBox(size: CGSize(width: CGFloat(dimensions[0]), height: CGFloat(dimensions[1])), scale: scale)
        }
    }

    private static func bitmap(ofFile path: String, bounds: (OpaquePointer) -> PixelBox) -> Bitmap? {
        guard let library, let picture = library.open(path, nil) else { return nil }
        defer { library.release(picture) }
        guard let bitmap = Bitmap(bounds: bounds(picture)) else { return nil }
        let viewport = [0, 0, Double(bitmap.bounds.width), Double(bitmap.bounds.height)]
        var didRender = false
        bitmap.withCairo { didRender = library.render(picture, $0, viewport, nil) != 0 }
        bitmap.touched = bitmap.bounds
        return didRender ? bitmap : nil
    }
}
