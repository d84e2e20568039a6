// Where a row of pixels meets a box.
#include <math.h>
#include <stdbool.h>

// Arm would fuse a product with a sum, which rounds differently, and a replay must give the same picture there.
#pragma STDC FP_CONTRACT OFF

#define INLINE static inline __attribute__((always_inline))

// Without optimization each inlined copy has variables of its own, which would take half a megabyte of the stack.
#ifdef __OPTIMIZE__
#define INLINE_IF_OPTIMIZED INLINE
#else
#define INLINE_IF_OPTIMIZED static
#endif

enum { NARROW = 16, FAR_AWAY = 1 << 15 };  // in pixels

INLINE double lesser(double a, double b) { return a < b ? a : b; }
INLINE double greater(double a, double b) { return a > b ? a : b; }
INLINE int within(int value, int low, int high) { return value < low ? low : value > high ? high : value; }

/// The pixels from `start` up to `end`.
typedef struct { int start, end; } span;

/// A box grown or shrunk by half a pixel: no pixel outside the first has any cover, all inside the second have it all.
typedef struct { double half_width, half_height, radius; } outline;

/// What the cover of a pixel depends on.
typedef struct { float half, pixels, most; } slab;

typedef struct {
    span_box box;
    outline outer, inner;
    slab across, down;
    double steps_per_x, steps_per_y, steps_squared;  // reciprocals of a, b and a² + b²
    bool keeps_circles;
} prepared;

/// One that is thinner than a pixel covers no more than its thickness.
INLINE slab make_slab(float half, float pixels) {
    return (slab){half, pixels, (float)lesser(2 * half * pixels, 1)};
}

INLINE prepared prepare(const span_box *box) {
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

INLINE_IF_OPTIMIZED row row_of(const prepared *p, int y) {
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
