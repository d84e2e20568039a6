import CFingertipCairo
import FingertipGeometry
import FingertipPosix
import Glibc

/// An SVG file, drawn by librsvg. That library is larger than all of ours, so it is loaded only when first needed.
package enum SVGPicture {
    private struct Library: Sendable {
        let measure: @Sendable @convention(c) (OpaquePointer, UnsafeMutableRawPointer) -> Void
        let setResolution: @Sendable @convention(c) (OpaquePointer, Double) -> Void
        let open: @Sendable @convention(c) (UnsafePointer<CChar>, OpaquePointer?) -> OpaquePointer?
        let render:
            @Sendable @convention(c) (OpaquePointer, OpaquePointer?, UnsafePointer<Double>, OpaquePointer?) -> Int32
        let release: @Sendable @convention(c) (OpaquePointer) -> Void

        init?() {
            do {
                let library = try SharedLibrary(
                    "librsvg-2.so.2", having: "rsvg_handle_render_document",
                    neededFor: "showing symbols and vector images", from: "librsvg2-2")
                measure = library["rsvg_handle_get_dimensions"]
                setResolution = library["rsvg_handle_set_dpi"]
                open = library["rsvg_handle_new_from_file"]
                render = library["rsvg_handle_render_document"]
                release = library["g_object_unref"]
            } catch {
                Program.warn("\(error)")
                return nil
            }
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
