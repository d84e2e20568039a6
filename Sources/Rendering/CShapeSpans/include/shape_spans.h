// Antialiased rounded boxes, filled span by span. Discs, capsules and rotated rectangles are all rounded boxes.
//
// This is C because Swift's SIMD types are hundreds of times slower in a debug build, which is how apps are developed.
#pragma once

#include <stddef.h>
#include <stdint.h>

/// A box centred on the origin of its own space, and the affine map from pixels into that space.
typedef struct {
    double a, b, c, d, tx, ty;
    double half_width, half_height, radius;
    /// From 0, for corners that are arcs, to 1 for those of x⁴ + y⁴ = radius⁴.
    double squareness;
    /// Corners that are not rounded: bit 0 is top left, then top right, bottom left and bottom right.
    uint32_t square_corners;
} span_box;

/// The pixels that may be written: `first` is the one at (left, top), and `stride` counts pixels.
typedef struct {
    uint32_t *_Nonnull first;
    ptrdiff_t stride;
    int left, top, right, bottom;
    /// Lays a colour over a row, as quickly as the processor can.
    void (*_Nonnull wash)(uint32_t *_Nonnull row, uint32_t color, ptrdiff_t count);
} span_target;

/// Lays a premultiplied ARGB colour over what is in `shape` and not in `hole`; a colour of 0 erases that instead.
/// A pixel gets the same value wherever the edges of the target lie.
typedef void (*span_filler)(span_target target, const span_box *_Nonnull shape, const span_box *_Nullable hole,
                            uint32_t color);

/// Four pixels at a time, which is SSE2 or NEON.
span_filler _Nonnull spans_portable(void);
/// Eight at a time, to the same bits, or null if the processor cannot.
span_filler _Nullable spans_avx2(void);
