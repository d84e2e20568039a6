import CFingertipCairo

extension Bitmap {
    /// Lends the pixels to cairo, in this bitmap's coordinates.
    package func withCairoSurface<Result>(_ body: (OpaquePointer?) -> Result) -> Result {
        let surface = cairo_image_surface_create_for_data(
            bytes,
            isOpaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, Int32(bounds.width), Int32(bounds.height),
            Int32(bounds.width * 4))
        cairo_surface_set_device_offset(surface, Double(-bounds.minX), Double(-bounds.minY))
        defer {
            cairo_surface_finish(surface)
            cairo_surface_destroy(surface)
        }
        return withExtendedLifetime(self) { body(surface) }
    }

    /// Fills `box` with copies of `tile`, from its top left corner.
    package func tile(_ box: PixelBox, with tile: Bitmap) {
        touched = touched.union(box.intersection(bounds))
        tile.withCairoSurface { surface in
            withCairo { cairo in
                cairo_set_source_surface(cairo, surface, box.rect.minX, box.rect.minY)
                cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_REPEAT)
                cairo_rectangle(cairo, box.rect.minX, box.rect.minY, box.rect.width, box.rect.height)
                cairo_fill(cairo)
            }
        }
    }

    /// Returns a surface with pixels of its own, which the caller must destroy.
    package func copyAsCairoSurface() -> OpaquePointer? {
        let copy = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(bounds.width), Int32(bounds.height))
        withCairoSurface { surface in
            let cairo = cairo_create(copy)
            defer { cairo_destroy(cairo) }
            cairo_set_source_surface(cairo, surface, Double(-bounds.minX), Double(-bounds.minY))
            cairo_paint(cairo)
        }
        return copy
    }

    /// Draws with a cairo context of its own: cairo's errors are sticky, and one bad call must not spoil the next.
    package func withCairo(_ body: (OpaquePointer?) -> Void) {
        withCairoSurface { surface in
            let cairo = cairo_create(surface)
            defer { cairo_destroy(cairo) }
            body(cairo)
        }
    }
}
