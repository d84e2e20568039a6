// Fills a box, with LANES pixels of its edges at a time. Each file that includes this compiles it for another
// instruction set.
#include <string.h>
#include <wchar.h>

#include "rows.h"

typedef float floats __attribute__((ext_vector_type(LANES)));
typedef int32_t ints __attribute__((ext_vector_type(LANES)));
typedef uint16_t halves __attribute__((ext_vector_type(2 * LANES)));

INLINE floats choose(ints mask, floats yes, floats no) { return (floats)((mask & (ints)yes) | (~mask & (ints)no)); }
INLINE floats least(floats a, floats b) { return choose(a < b, a, b); }
INLINE floats not_negative(floats v) { return (floats)((v > 0) & (ints)v); }
INLINE floats magnitude(floats v) { return (floats)((ints)v & INT32_MAX); }
INLINE floats with_sign(floats v, floats sign) { return (floats)((ints)v | ((ints)sign & INT32_MIN)); }

INLINE floats root(floats v) {
#if __has_builtin(__builtin_elementwise_sqrt)
    return __builtin_elementwise_sqrt(v);
#else
    for (int lane = 0; lane < LANES; lane++) v[lane] = sqrtf(v[lane]);
    return v;
#endif
}

/// 0, 1, 2 and so on.
INLINE ints lane_numbers(void) {
    ints numbers;
    for (int lane = 0; lane < LANES; lane++) numbers[lane] = lane;
    return numbers;
}

/// How much of a pixel a slab covers.
INLINE floats slab_cover(floats distance, const slab *s) {
    return least(not_negative((s->half - distance) * s->pixels + 0.5f), s->most);
}

/// The cover of LANES pixels, from `first` on.
INLINE floats cover(const prepared *p, const row *r, int first) {
    const span_box *box = &p->box;
    float a = (float)box->a, b = (float)box->b;
    floats steps = __builtin_convertvector(first - r->outer.start + lane_numbers(), floats);
    floats x = r->x + steps * a, y = r->y + steps * b;
    floats sides = slab_cover(magnitude(x), &p->across) * slab_cover(magnitude(y), &p->down);
    if (box->radius == 0) return sides;

    floats out_x = magnitude(x) - (float)(box->half_width - box->radius);
    floats out_y = magnitude(y) - (float)(box->half_height - box->radius);
    floats square_x = out_x * out_x, square_y = out_y * out_y, length = root(square_x + square_y), norm = length;
    if (box->squareness > 0)
        norm += (root(root(square_x * square_x + square_y * square_y)) - length) * (float)box->squareness;
    // The distance from the circle, over its gradient in pixels, is the distance in pixels.
    floats normal_x = with_sign(magnitude(out_x), x), normal_y = with_sign(magnitude(out_y), y);
    floats slope_x = normal_x * a + normal_y * b, slope_y = normal_x * (float)box->c + normal_y * (float)box->d;
    floats distance = (norm - (float)box->radius) *
                      (p->keeps_circles ? (floats)p->across.pixels : length / root(slope_x * slope_x + slope_y * slope_y));
    ints is_round = (out_x > 0) & (out_y > 0);
    if (box->square_corners) is_round &= ((int32_t)box->square_corners >> (((x > 0) & 1) | ((y > 0) & 2)) & 1) == 0;
    return choose(is_round, least(sides, not_negative(0.5f - distance)), sides);
}

/// Multiplies four 8-bit channels by `factor` / 255, rounding as pixman does.
INLINE uint32_t scaled(uint32_t pixel, uint32_t factor) {
    uint32_t even = (pixel & 0xff00ff) * factor + 0x800080, odd = (pixel >> 8 & 0xff00ff) * factor + 0x800080;
    return ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff) | ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}

INLINE uint32_t over(uint32_t color, uint32_t pixel) { return color + scaled(pixel, 255 - (color >> 24)); }

/// `scaled` for the even or the odd channels of some pixels, which lie in the low bytes of 16-bit lanes.
INLINE halves scaled_halves(halves channels, halves factors) {
    halves product = channels * factors + 0x80;
    return (product + (product >> 8)) >> 8;
}

/// Lays `color`, or for 0 an eraser, over LANES pixels at once. It agrees with `over` and `scaled` to the bit.
INLINE void blend_lanes(uint32_t *pixels, uint32_t color, ints levels) {
    int32_t ink = color ? (int32_t)color : (int32_t)0xff000000;
    halves inks = (halves)(ints)ink, factors = (halves)(levels | levels << 16), old;
    memcpy(&old, pixels, sizeof old);
    halves even = scaled_halves(inks & 0xff, factors), odd = scaled_halves(inks >> 8, factors);
    ints left = 255 - ((ints)odd >> 16);
    halves keep = (halves)(left | left << 16);
    halves result = scaled_halves(old & 0xff, keep) | scaled_halves(old >> 8, keep) << 8;
    if (color) result += even | odd << 8;
    memcpy(pixels, &result, sizeof result);
}

typedef struct {
    span_target target;
    uint32_t *pixels, color;
    const prepared *shape, *hole;
    row shape_row, hole_row;
} brush;

INLINE_IF_OPTIMIZED void blend_edge(const brush *b, int start, int end) {
    start = within(start, b->target.left, b->target.right), end = within(end, b->target.left, b->target.right);
    for (int x = start; x < end; x += LANES) {
        floats amount = cover(b->shape, &b->shape_row, x);
        if (b->hole) amount = not_negative(amount - cover(b->hole, &b->hole_row, x));
        ints levels = __builtin_convertvector(amount * 255 + 0.5f, ints);
        uint32_t *pixel = b->pixels + (x - b->target.left);
        if (x + LANES <= b->target.right) {
            // Lanes past the end get no cover, and so keep their values.
            levels &= lane_numbers() < end - x;
            blend_lanes(pixel, b->color, levels);
            continue;
        }
        for (int lane = 0; lane < LANES && x + lane < end; lane++)
            pixel[lane] = b->color ? over(scaled(b->color, (uint32_t)levels[lane]), pixel[lane])
                                   : scaled(pixel[lane], 255 - (uint32_t)levels[lane]);
    }
}

INLINE void fill_solid(const brush *b, int start, int end) {
    start = within(start, b->target.left, b->target.right), end = within(end, b->target.left, b->target.right);
    if (start >= end) return;
    uint32_t *pixel = b->pixels + (start - b->target.left), color = b->color;
    // wmemset is the C library's vectorized 32-bit fill, picked for the processor at run time.
    if (color >> 24 == 255 || color == 0) wmemset((wchar_t *)pixel, (wchar_t)color, (size_t)(end - start));
    else b->target.wash(pixel, color, end - start);
}

/// Fills a stretch of the row that the hole does not reach.
INLINE void fill_stretch(const brush *b, int start, int end) {
    span inner = b->shape_row.inner;
    if (inner.start == inner.end) return blend_edge(b, start, end);
    int solid_start = within(inner.start, start, end), solid_end = within(inner.end, solid_start, end);
    blend_edge(b, start, solid_start);
    fill_solid(b, solid_start, solid_end);
    blend_edge(b, solid_end, end);
}

/// Asks for a small target's memory all at once. Each row of a dab lies in another page, and would be waited for in turn.
INLINE void prefetch(span_target target) {
    enum { SMALL = 64, CACHE_LINE = 16 };  // in pixels
    int width = target.right - target.left, height = target.bottom - target.top;
    if (width > SMALL || height > SMALL) return;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width + CACHE_LINE - 1; x += CACHE_LINE)
            __builtin_prefetch(target.first + y * target.stride + within(x, 0, width - 1), 1);
}

/// Paints one row of the target, and returns whether the shape covers all of it.
INLINE_IF_OPTIMIZED bool fill_row(brush *b, int y) {
    b->pixels = b->target.first + (y - b->target.top) * b->target.stride;
    span whole = b->shape_row.outer;
    if (whole.end <= b->target.left || whole.start >= b->target.right) return false;
    if (!b->hole) {
        fill_stretch(b, whole.start, whole.end);
        return b->shape_row.inner.start <= b->target.left && b->shape_row.inner.end >= b->target.right;
    }
    row gap = b->hole_row = row_of(b->hole, y);
    int gap_start = within(gap.outer.start, whole.start, whole.end);
    int gap_end = within(gap.outer.end, gap_start, whole.end);
    int empty_start = within(gap.inner.start, gap_start, gap_end);
    fill_stretch(b, whole.start, gap_start);
    blend_edge(b, gap_start, empty_start);
    blend_edge(b, within(gap.inner.end, empty_start, gap_end), gap_end);
    fill_stretch(b, gap_end, whole.end);
    return false;
}

/// Paints from row `y` towards row `end`, until it has done one that the shape covers. Returns the row after that.
INLINE int fill_edge_rows(brush *b, int y, int end, int step) {
    row next = row_of(b->shape, y);
    while (y != end) {
        // Working out a row is one long chain of steps, which the processor can follow while it paints the row before.
        b->shape_row = next;
        if (!is_between_corners(b->shape, y) || !is_between_corners(b->shape, y + step)) next = row_of(b->shape, y + step);
        bool is_covered = fill_row(b, y);
        y += step;
        if (is_covered) break;
    }
    return y;
}

INLINE void fill_rows(span_target target, const prepared *shape, const prepared *hole, uint32_t color) {
    brush b = {.target = target, .color = color, .shape = shape, .hole = hole};
    int top = fill_edge_rows(&b, target.top, target.bottom, 1);
    int bottom = fill_edge_rows(&b, target.bottom - 1, top - 1, -1) + 1;
    // A box is convex, so between two rows that it covers there is no edge to look for.
    for (; top < bottom; top++) {
        b.pixels = target.first + (top - target.top) * target.stride;
        fill_solid(&b, target.left, target.right);
    }
}

static void fill(span_target target, const span_box *shape, const span_box *hole, uint32_t color) {
    prefetch(target);
    prepared outside = prepare(shape);
    if (hole) {
        prepared inside = prepare(hole);
        fill_rows(target, &outside, &inside, color);
    } else {
        fill_rows(target, &outside, NULL, color);
    }
}
