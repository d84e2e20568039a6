#include "shape_spans.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>
#include <wchar.h>

// Arm would fuse a product with a sum, which rounds differently, and a replay must give the same picture there.
#pragma STDC FP_CONTRACT OFF

typedef float floats __attribute__((vector_size(16)));
typedef int32_t ints __attribute__((vector_size(16)));
typedef uint16_t halves __attribute__((vector_size(16)));
enum { LANES = 4, NARROW = 4 * LANES, FAR_AWAY = 1 << 15 };

#define INLINE static inline __attribute__((always_inline))

INLINE floats all(float value) { return (floats){value, value, value, value}; }
INLINE floats choose(ints mask, floats yes, floats no) { return (floats)((mask & (ints)yes) | (~mask & (ints)no)); }
INLINE floats least(floats a, floats b) { return choose(a < b, a, b); }
INLINE floats not_negative(floats v) { return (floats)((v > all(0)) & (ints)v); }
INLINE floats magnitude(floats v) { return (floats)((ints)v & INT32_MAX); }
INLINE floats with_sign(floats v, floats sign) { return (floats)((ints)v | ((ints)sign & INT32_MIN)); }
INLINE double lesser(double a, double b) { return a < b ? a : b; }
INLINE double greater(double a, double b) { return a > b ? a : b; }
INLINE int within(int value, int low, int high) { return value < low ? low : value > high ? high : value; }

INLINE floats root(floats v) {
#if __has_builtin(__builtin_elementwise_sqrt)
    return __builtin_elementwise_sqrt(v);
#else
    return (floats){sqrtf(v[0]), sqrtf(v[1]), sqrtf(v[2]), sqrtf(v[3])};
#endif
}

// MARK: Where a row meets a box

/// The pixels from `start` up to `end`.
typedef struct { int start, end; } span;

/// A box grown or shrunk by half a pixel: no pixel outside the first has any cover, all inside the second have it all.
typedef struct { double half_width, half_height, radius; } outline;

/// What the cover of a pixel depends on, in every lane.
typedef struct { floats half, pixels, most; } slab;

typedef struct {
    span_box box;
    outline outer, inner;
    slab across, down;
    floats step_x, step_y;
    double steps_per_x, steps_per_y, steps_squared;  // reciprocals of a, b and a² + b²
    bool keeps_circles;
} prepared;

/// One that is thinner than a pixel covers no more than its thickness.
INLINE slab make_slab(float half, float pixels) {
    return (slab){all(half), all(pixels), all((float)lesser(2 * half * pixels, 1))};
}

static prepared prepare(const span_box *box) {
    double unit_x = sqrt(box->a * box->a + box->c * box->c), unit_y = sqrt(box->b * box->b + box->d * box->d);
    bool keeps_circles = fabs(unit_x - unit_y) < 1e-6 * unit_x &&
                         fabs(box->a * box->b + box->c * box->d) < 1e-6 * unit_x * unit_y;
    // Under a skew or stretch the corners are ellipses; margins that hold in every direction are then wider.
    double margin = 0.5 * (keeps_circles ? unit_x : sqrt(unit_x * unit_x + unit_y * unit_y));
    double w = box->half_width, h = box->half_height, r = box->radius;
    // A squarer corner lies between its own circle and a smaller one.
    return (prepared){
        .box = *box,
        .outer = {w + margin, h + margin, r > 0 && keeps_circles ? (r + margin) * (1 - 0.6 * box->squareness) : 0},
        .inner = {w - margin, h - margin, greater(r - margin, 0)},
        .steps_per_x = 1 / box->a,
        .steps_per_y = 1 / box->b,
        .steps_squared = 1 / (box->a * box->a + box->b * box->b),
        .across = make_slab((float)w, (float)(1 / unit_x)),
        .down = make_slab((float)h, (float)(1 / unit_y)),
        .step_x = all((float)box->a),
        .step_y = all((float)box->b),
        .keeps_circles = keeps_circles,
    };
}

/// Narrows `from...to` to where `place + t / steps` lies within ±`half`.
INLINE bool cross_slab(double place, double steps, double half, double *from, double *to) {
    if (isinf(steps)) return fabs(place) < half;
    double one = (-half - place) * steps, other = (half - place) * steps;
    *from = greater(*from, lesser(one, other));
    *to = lesser(*to, greater(one, other));
    return *from < *to;
}

/// If the row crosses the square outline at `t` beside a corner, moves `t` onto that corner's circle.
INLINE bool round_corner(const prepared *p, const outline *o, double x, double y, double side, double *t) {
    double at_x = x + p->box.a * *t, at_y = y + p->box.b * *t;
    double core_x = o->half_width - o->radius, core_y = o->half_height - o->radius;
    if (fabs(at_x) < core_x || fabs(at_y) < core_y) return true;
    if (p->box.square_corners >> ((at_x > 0) + 2 * (at_y > 0)) & 1) return true;
    x -= copysign(core_x, at_x), y -= copysign(core_y, at_y);
    double nearest = -(x * p->box.a + y * p->box.b) * p->steps_squared;
    double reach = nearest * nearest - (x * x + y * y - o->radius * o->radius) * p->steps_squared;
    if (!(reach > 0)) return false;
    *t = nearest + side * sqrt(reach);
    return true;
}

/// The first pixel at or after `t`, which lies within ±FAR_AWAY.
INLINE int pixel_after(double t) { return FAR_AWAY - (int)(FAR_AWAY - t); }

/// The pixels of a row whose centres are within an outline; (x, y) is the centre of its pixel 0 in the box's space.
INLINE span cross(const prepared *p, const outline *o, double x, double y) {
    double from = -INFINITY, to = INFINITY;
    bool meets = o->half_width > 0 && o->half_height > 0 && cross_slab(x, p->steps_per_x, o->half_width, &from, &to) &&
                 cross_slab(y, p->steps_per_y, o->half_height, &from, &to);
    if (meets && o->radius > 0) meets = round_corner(p, o, x, y, -1, &from) && round_corner(p, o, x, y, 1, &to);
    from = greater(from, -FAR_AWAY), to = lesser(to, FAR_AWAY);
    return meets && from < to ? (span){pixel_after(from), pixel_after(to)} : (span){0, 0};
}

/// One row of one box. Floats count from the start of the span, where they are precise and the clip has no say.
typedef struct {
    span outer, inner;
    float x, y;
} row;

INLINE row row_of(const prepared *p, int y) {
    const span_box *box = &p->box;
    double x0 = box->a * 0.5 + box->c * (y + 0.5) + box->tx, y0 = box->b * 0.5 + box->d * (y + 0.5) + box->ty;
    span outer = cross(p, &p->outer, x0, y0);
    // Taking every pixel of a narrow span for an edge is quicker than finding the ones that are.
    span inner = outer.end - outer.start > NARROW ? cross(p, &p->inner, x0, y0) : (span){0, 0};
    if (inner.start == inner.end) inner = (span){outer.end, outer.end};
    return (row){outer, inner, (float)(x0 + box->a * outer.start), (float)(y0 + box->b * outer.start)};
}

/// Whether a row crosses an upright box where its sides are straight. All such rows are alike.
INLINE bool is_between_corners(const prepared *p, int y) {
    const span_box *box = &p->box;
    return box->b == 0 && box->c == 0 && fabs(box->d * (y + 0.5) + box->ty) < p->inner.half_height - box->radius;
}

// MARK: Edge pixels

/// How much of a pixel a slab covers.
INLINE floats slab_cover(floats distance, const slab *s) {
    return least(not_negative((s->half - distance) * s->pixels + 0.5f), s->most);
}

/// The cover of four pixels, from `first` on.
INLINE floats cover(const prepared *p, const row *r, int first) {
    const span_box *box = &p->box;
    floats a = p->step_x, b = p->step_y;
    floats steps = all((float)(first - r->outer.start)) + (floats){0, 1, 2, 3};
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
                      (p->keeps_circles ? p->across.pixels : length / root(slope_x * slope_x + slope_y * slope_y));
    ints is_round = (out_x > all(0)) & (out_y > all(0));
    if (box->square_corners) is_round &= ((int32_t)box->square_corners >> (((x > all(0)) & 1) | ((y > all(0)) & 2)) & 1) == 0;
    return choose(is_round, least(sides, not_negative(0.5f - distance)), sides);
}

/// Multiplies four 8-bit channels by `factor` / 255, rounding as pixman does.
INLINE uint32_t scaled(uint32_t pixel, uint32_t factor) {
    uint32_t even = (pixel & 0xff00ff) * factor + 0x800080, odd = (pixel >> 8 & 0xff00ff) * factor + 0x800080;
    return ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff) | ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}

INLINE uint32_t over(uint32_t color, uint32_t pixel) { return color + scaled(pixel, 255 - (color >> 24)); }

/// `scaled` for the even or the odd channels of four pixels, which lie in the low bytes of 16-bit lanes.
INLINE halves scaled_halves(halves channels, halves factors) {
    halves product = channels * factors + 0x80;
    return (product + (product >> 8)) >> 8;
}

/// Lays `color`, or for 0 an eraser, over four pixels at once. It agrees with `over` and `scaled` to the bit.
INLINE void blend_four(uint32_t *pixels, uint32_t color, ints levels) {
    int32_t ink = color ? (int32_t)color : (int32_t)0xff000000;
    halves inks = (halves)(ints){ink, ink, ink, ink}, factors = (halves)(levels | levels << 16), old;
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
    bool is_straight;
} brush;

INLINE void blend_edge(const brush *b, int start, int end) {
    start = within(start, b->target.left, b->target.right), end = within(end, b->target.left, b->target.right);
    for (int x = start; x < end; x += LANES) {
        floats amount = cover(b->shape, &b->shape_row, x);
        if (b->hole) amount = not_negative(amount - cover(b->hole, &b->hole_row, x));
        ints levels = __builtin_convertvector(amount * 255 + 0.5f, ints);
        uint32_t *pixel = b->pixels + (x - b->target.left);
        if (x + LANES <= b->target.right) {
            // Lanes past the end get no cover, and so keep their values.
            levels &= (ints){0, 1, 2, 3} < (ints){end - x, end - x, end - x, end - x};
            blend_four(pixel, b->color, levels);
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
INLINE bool fill_row(brush *b, int y) {
    b->pixels = b->target.first + (y - b->target.top) * b->target.stride;
    bool was_straight = b->is_straight;
    b->is_straight = is_between_corners(b->shape, y);
    if (!was_straight || !b->is_straight) b->shape_row = row_of(b->shape, y);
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

void span_fill(span_target target, const span_box *shape, const span_box *hole, uint32_t color) {
    prefetch(target);
    prepared outside = prepare(shape), inside = hole ? prepare(hole) : outside;
    brush b = {.target = target, .color = color, .shape = &outside, .hole = hole ? &inside : NULL};
    int top = target.top, bottom = target.bottom;
    while (top < bottom && !fill_row(&b, top++)) {}
    while (top < bottom && !fill_row(&b, --bottom)) {}
    // A box is convex, so between two rows that it covers there is no edge to look for.
    for (; top < bottom; top++) {
        b.pixels = target.first + (top - target.top) * target.stride;
        fill_solid(&b, target.left, target.right);
    }
}
