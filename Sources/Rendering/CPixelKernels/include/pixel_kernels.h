// The inner loops of compositing, a row at a time. Pixels are premultiplied ARGB.
//
// Each kernel has a plain form, which says what it does, and vector forms that agree with it to the bit.
#pragma once

#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

/// A tightly packed image. Its pixels are read with `forced_bits` set, which makes an image without alpha opaque.
typedef struct {
    const uint32_t *pixels;
    int width, height;
    uint32_t forced_bits;
} kernel_image;

/// Where a row's pixel x lies in an image: at (u + du·x, v + dv·x) / (w + dw·x), in 128ths of a pixel from the centre
/// of the first. It is followed quickest if w is 1, dw is 0, and the others are multiples of 2⁻¹⁶.
typedef struct {
    double u, v, w, du, dv, dw;
} kernel_line;

typedef struct {
    int x, y, width, height;
} kernel_box;

/// All that is within `radius` of the line from (x, y) to (x + dx, y + dy).
typedef struct {
    float x, y, dx, dy, radius;
} kernel_capsule;

typedef struct {
    /// Lays a colour over a row.
    void (*_Nonnull wash)(uint32_t *row, uint32_t color, ptrdiff_t count);
    /// Lays `source`, with `forced_bits` set and each channel multiplied by that of `tint`, over a row.
    void (*_Nonnull blend)(uint32_t *row, const uint32_t *source, uint32_t forced_bits, uint32_t tint, ptrdiff_t count);
    /// Keeps as much of each pixel as the alpha of its weight says, and takes the rest from `other`.
    void (*_Nonnull mix)(uint32_t *row, const uint32_t *other, const uint32_t *weights, ptrdiff_t count);
    /// Filters an image bilinearly at the pixels of a line from `first` on. The image's edges go on for ever.
    void (*_Nonnull sample)(uint32_t *row, kernel_image image, kernel_line line, int first, ptrdiff_t count);
    /// Moves a box filter on by one row. `sums` has four channels for each pixel, and `row` gets them times `scale`.
    void (*_Nonnull slide)(uint32_t *row, int32_t *sums, const uint32_t *entering, const uint32_t *leaving, float scale,
                           ptrdiff_t count);
    /// Replaces as much of each pixel of `box` with `color` as `capsule` covers. Rows are `stride` pixels apart.
    void (*_Nonnull dab)(uint32_t *first, ptrdiff_t stride, kernel_box box, kernel_capsule capsule, uint32_t color);
} pixel_kernels;

const pixel_kernels *kernels_plain(void);
/// Four pixels at a time, which is SSE2 or NEON.
const pixel_kernels *kernels_portable(void);
/// Eight pixels at a time, or null if the processor cannot.
const pixel_kernels *_Nullable kernels_avx2(void);
/// Sixteen at a time, or null.
const pixel_kernels *_Nullable kernels_avx512(void);

void kernel_fill(uint32_t *row, uint32_t pixel, ptrdiff_t count);

/// Multiplies the colours of some pixels by their alpha.
void kernel_premultiply(uint32_t *row, ptrdiff_t count);

/// Asks for the memory of some rows, which are `stride` pixels apart.
void kernel_prefetch_rows(const uint32_t *first, ptrdiff_t stride, ptrdiff_t width, ptrdiff_t height);

/// Asks for the memory under a convex quadrangle, whose corners are in pixels of the image, in order around it.
void kernel_prefetch(kernel_image image, const double xs[_Nonnull 4], const double ys[_Nonnull 4]);

/// Writes the columns of an image as the rows of `result`.
void kernel_transpose(uint32_t *result, kernel_image image);

#pragma clang assume_nonnull end
