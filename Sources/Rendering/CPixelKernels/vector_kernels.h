// The kernels for vectors of LANES pixels. Each file that includes this compiles them for another instruction set.
#include <string.h>
#ifdef __aarch64__
#include <arm_neon.h>
#endif

#pragma STDC FP_CONTRACT OFF

#define INLINE static inline __attribute__((always_inline))
#define VECTOR(count) __attribute__((ext_vector_type(count)))

typedef uint32_t pixels VECTOR(LANES);
typedef int32_t ints VECTOR(LANES);
typedef float floats VECTOR(LANES);
/// Every other channel of some pixels, each in the low byte of a lane, which leaves room for a product.
typedef uint16_t channels VECTOR(2 * LANES);
typedef uint8_t bytes VECTOR(4 * LANES);
typedef uint8_t few_bytes VECTOR(LANES);
typedef int32_t half_ints VECTOR(LANES / 2);
typedef double half_doubles VECTOR(LANES / 2);

// Fewer than LANES pixels can be loaded and stored, so that the end of a row needs no other code.
#if LANES == 16
INLINE __mmask16 first_lanes(ptrdiff_t count) { return count >= LANES ? 0xffff : (__mmask16)((1 << count) - 1); }

INLINE pixels load(const uint32_t *first, ptrdiff_t count) {
    return (pixels)_mm512_maskz_loadu_epi32(first_lanes(count), first);
}

INLINE void store(uint32_t *first, ptrdiff_t count, pixels values) {
    _mm512_mask_storeu_epi32(first, first_lanes(count), (__m512i)values);
}
#elif LANES == 8
INLINE __m256i first_lanes(ptrdiff_t count) { return (__m256i)((ints){0, 1, 2, 3, 4, 5, 6, 7} < (int32_t)count); }

INLINE pixels load(const uint32_t *first, ptrdiff_t count) {
    if (__builtin_expect(count >= LANES, 1)) return (pixels)_mm256_loadu_si256((const __m256i *)first);
    return (pixels)_mm256_maskload_epi32((const int *)first, first_lanes(count));
}

INLINE void store(uint32_t *first, ptrdiff_t count, pixels values) {
    if (__builtin_expect(count >= LANES, 1)) _mm256_storeu_si256((__m256i *)first, (__m256i)values);
    else _mm256_maskstore_epi32((int *)first, first_lanes(count), (__m256i)values);
}
#else
INLINE pixels load(const uint32_t *first, ptrdiff_t count) {
    pixels result = 0;
    if (__builtin_expect(count >= LANES, 1)) memcpy(&result, first, sizeof result);
    else for (int lane = 0; lane < count; lane++) result[lane] = first[lane];
    return result;
}

INLINE void store(uint32_t *first, ptrdiff_t count, pixels values) {
    if (__builtin_expect(count >= LANES, 1)) memcpy(first, &values, sizeof values);
    else for (int lane = 0; lane < count; lane++) first[lane] = values[lane];
}
#endif

INLINE channels even(pixels values) { return (channels)values & 0xff; }
INLINE channels odd(pixels values) { return (channels)values >> 8; }
INLINE pixels joined(channels even, channels odd) { return (pixels)(even | odd << 8); }
/// A number for each pixel, in the lanes of both its channels.
INLINE channels doubled(pixels numbers) { return (channels)(numbers | numbers << 16); }

INLINE channels by_255(channels values) {
    values += 128;
#ifdef X86
    return (channels)X86(mulhi_epu16)((wide)values, X86(set1_epi16)(257));
#else
    return (values + (values >> 8)) >> 8;
#endif
}

#if defined(__aarch64__) && !defined(PORTABLE_ONLY)
// NEON multiplies bytes into halves and narrows them again with rounding, so no channel has to be masked or shifted.
INLINE pixels rounded_by_255(uint16x8_t low, uint16x8_t high) {
    return (pixels)vraddhn_high_u16(vraddhn_u16(low, vrshrq_n_u16(low, 8)), high, vrshrq_n_u16(high, 8));
}

INLINE uint8x16_t spread(pixels values, uint8_t byte) {
    return vqtbl1q_u8((uint8x16_t)values, (uint8x16_t)(((pixels){0, 4, 8, 12} + byte) * 0x01010101));
}

INLINE pixels tinted(pixels values, pixels tint) {
    uint8x16_t own = (uint8x16_t)values, by = (uint8x16_t)tint;
    return rounded_by_255(vmull_u8(vget_low_u8(own), vget_low_u8(by)), vmull_high_u8(own, by));
}

INLINE pixels over(pixels source, pixels old) {
    return (pixels)vqaddq_u8((uint8x16_t)source, (uint8x16_t)tinted(old, (pixels)spread(~source, 3)));
}

INLINE int is_clear(pixels values) { return vmaxvq_u32((uint32x4_t)values) == 0; }
#else
INLINE pixels tinted(pixels values, pixels tint) {
    return joined(by_255(even(values) * even(tint)), by_255(odd(values) * odd(tint)));
}

INLINE pixels over(pixels source, pixels old) {
    channels kept = doubled(~source >> 24);
    pixels rest = joined(by_255(even(old) * kept), by_255(odd(old) * kept));
    return (pixels)__builtin_elementwise_add_sat((bytes)source, (bytes)rest);
}

INLINE int is_clear(pixels values) { return !__builtin_reduce_or(values); }
#endif

// A partial vector is slow to store, so a row ends with a whole one that overlaps the one before. That is worked out
// first, while its pixels are still the old ones.
static void wash(uint32_t *row, uint32_t color, ptrdiff_t count) {
    if (count < LANES) return store(row, count, over(color, load(row, count)));
    pixels last = over(color, load(row + count - LANES, LANES));
    for (ptrdiff_t x = 0; x < count - LANES; x += LANES) store(row + x, LANES, over(color, load(row + x, LANES)));
    store(row + count - LANES, LANES, last);
}

INLINE pixels blended(pixels ink, uint32_t tint, pixels old) {
    return over(tint == UINT32_MAX ? ink : tinted(ink, tint), old);
}

static void blend(uint32_t *row, const uint32_t *source, uint32_t forced_bits, uint32_t tint, ptrdiff_t count) {
    if (count < LANES) return store(row, count, blended(load(source, count) | forced_bits, tint, load(row, count)));
    pixels last = blended(load(source + count - LANES, LANES) | forced_bits, tint, load(row + count - LANES, LANES));
    for (ptrdiff_t x = 0; x < count - LANES; x += LANES) {
        pixels ink = load(source + x, LANES) | forced_bits;
        if (!is_clear(ink)) store(row + x, LANES, blended(ink, tint, load(row + x, LANES)));
    }
    store(row + count - LANES, LANES, last);
}

/// As much of `own` as `weights` say, out of 255, and the rest from `others`.
INLINE pixels mixed(pixels own, pixels others, pixels weights) {
    channels weight = doubled(weights), rest = 255 - weight;
    return joined(by_255(even(own) * weight + even(others) * rest), by_255(odd(own) * weight + odd(others) * rest));
}

static void mix(uint32_t *row, const uint32_t *other, const uint32_t *weights, ptrdiff_t count) {
    for (ptrdiff_t x = 0; x < count; x += LANES) {
        pixels own = load(row + x, count - x), others = load(other + x, count - x);
        store(row + x, count - x, mixed(own, others, load(weights + x, count - x) >> 24));
    }
}

INLINE floats root(floats values) {
#if __has_builtin(__builtin_elementwise_sqrt)
    return __builtin_elementwise_sqrt(values);
#else
    for (int lane = 0; lane < LANES; lane++) values[lane] = __builtin_sqrtf(values[lane]);
    return values;
#endif
}

INLINE floats within_unit(floats values) {
    values = values > 0 ? values : 0;
    return values < 1 ? values : 1;
}

/// How much of each pixel a capsule covers, out of 255. Places count from its start.
INLINE pixels capsule_levels(kernel_capsule capsule, float inverse, floats x, floats y) {
    floats along = within_unit((x * capsule.dx + y * capsule.dy) * inverse);
    x -= along * capsule.dx, y -= along * capsule.dy;
    floats cover = within_unit(capsule.radius + 0.5f - root(x * x + y * y));
    return (pixels) __builtin_convertvector(cover * 255 + 0.5f, ints);
}

static void dab(uint32_t *row, ptrdiff_t stride, kernel_box box, kernel_capsule capsule, uint32_t color) {
    float inverse = 1 / __builtin_fmaxf(capsule.dx * capsule.dx + capsule.dy * capsule.dy, 1e-12f);
    floats columns;
    for (int lane = 0; lane < LANES; lane++) columns[lane] = (float)(box.x + lane);
    int last_start = box.width > LANES ? box.width - LANES : 0;
    for (int down = 0; down < box.height; down++, row += stride) {
        floats y = (float)(box.y + down) + (0.5f - capsule.y);
        pixels last = mixed(color, load(row + last_start, box.width),
                            capsule_levels(capsule, inverse, columns + (float)last_start + (0.5f - capsule.x), y));
        for (int across = 0; across < last_start; across += LANES) {
            pixels levels = capsule_levels(capsule, inverse, columns + (float)across + (0.5f - capsule.x), y);
            store(row + across, LANES, mixed(color, load(row + across, LANES), levels));
        }
        store(row + last_start, box.width, last);
    }
}

INLINE half_ints within(half_doubles places, double last) {
    places = places < last ? places : last;
    return __builtin_convertvector(places > 0.5 ? places : 0.5, half_ints);
}

/// A pixel and the one to its right. Loading both at once is what makes this quicker than a gather instruction.
INLINE double pair(const uint32_t *first) {
    double both;  // As an integer, the compiler would take it apart again.
    memcpy(&both, first, sizeof both);
    return both;
}

#ifdef X86
/// Mixes pairs of bytes by pairs of weights that add up to −128.
INLINE wide between(wide pairs, wide weights) {
    return X86(mulhrs_epi16)(X86(maddubs_epi16)(pairs, weights), X86(set1_epi16)(-256));
}

/// Filters along a row of the image for the first two of every four pixels of `at`, since x86 shuffles within fours.
INLINE wide filter_across(const uint32_t *image, const uint32_t *at, wide weights) {
    half_doubles both;
    bytes order;
#pragma unroll
    for (int lane = 0; lane < LANES / 2; lane++) both[lane] = pair(image + at[lane / 2 * 4 + lane % 2]);
#pragma unroll
    for (int lane = 0; lane < 4 * LANES; lane++) order[lane] = (uint8_t)((lane & 8) + lane % 8 / 2 + lane % 2 * 4);
    return between(X86(shuffle_epi8)((wide)both, (wide)order), weights);
}

INLINE wide filter_down(wide upper, wide lower, wide share) {
    return X86(add_epi16)(upper, X86(mulhrs_epi16)(X86(sub_epi16)(upper, lower), share));
}

INLINE pixels filter(const uint32_t *top, const uint32_t *bottom, const uint32_t *at, pixels across, pixels down) {
    // A share of 128 would overflow as a signed number, but its negative does not.
    wide weights = (wide)((bytes)(across * 0x01010101 ^ 0xff00ff00) + (bytes)(pixels)0x01800180);
    wide share = (wide)(-(channels)(down * 0x01000100));
    wide first = X86(unpacklo_epi32)(weights, weights), second = X86(unpackhi_epi32)(weights, weights);
    wide one = filter_down(filter_across(top, at, first), filter_across(bottom, at, first),
                           X86(unpacklo_epi32)(share, share));
    wide two = filter_down(filter_across(top, at + 2, second), filter_across(bottom, at + 2, second),
                           X86(unpackhi_epi32)(share, share));
    return (pixels)X86(packus_epi16)(one, two);
}
#else
INLINE channels between(channels from, channels to, channels share) {
    // This is from·(128 − share) + to·share with one product less; the overflows on the way cancel out.
    return ((from << 7) + (to - from) * share + 64) >> 7;
}

typedef struct { channels even, odd; } split_pixels;

INLINE split_pixels filter_across(const uint32_t *image, const uint32_t *at, channels share) {
    pixels one = (pixels)(half_doubles){pair(image + at[0]), pair(image + at[1])};
    pixels two = (pixels)(half_doubles){pair(image + at[2]), pair(image + at[3])};
    pixels left = __builtin_shufflevector(one, two, 0, 2, 4, 6), right = __builtin_shufflevector(one, two, 1, 3, 5, 7);
    return (split_pixels){between(even(left), even(right), share), between(odd(left), odd(right), share)};
}

INLINE pixels filter(const uint32_t *top, const uint32_t *bottom, const uint32_t *at, pixels across, pixels down) {
    split_pixels upper = filter_across(top, at, doubled(across)), lower = filter_across(bottom, at, doubled(across));
    return joined(between(upper.even, lower.even, doubled(down)), between(upper.odd, lower.odd, doubled(down)));
}
#endif

enum { BATCH = 128 };

/// Where some pixels of a row lie in an image: between which pixels, and how far along in 128ths.
typedef struct { uint32_t offsets[BATCH], across[BATCH], down[BATCH]; } places;

/// Notes the places of LANES pixels, which must lie in the image.
INLINE void note(places *result, int index, kernel_image image, ints u, ints v) {
    ints column = __builtin_elementwise_min(u >> 7, (ints)(image.width - 2));
    ints row = __builtin_elementwise_min(v >> 7, (ints)(image.height > 1 ? image.height - 2 : 0));
    store(result->offsets + index, LANES, (pixels)(row * image.width + column));
    store(result->across + index, LANES, (pixels)(u - (column << 7)));
    store(result->down + index, LANES, (pixels)(v - (row << 7)));
}

INLINE void locate(places *result, kernel_image image, kernel_line line, int first, ptrdiff_t count) {
    half_doubles x;
    for (int lane = 0; lane < LANES / 2; lane++) x[lane] = first + lane;
    for (int index = 0; index < count; index += LANES, x += LANES) {
        half_doubles next = x + LANES / 2, depth = 1 / (line.w + line.dw * x), next_depth = 1 / (line.w + line.dw * next);
        ints u, v;
        u.lo = within((line.u + line.du * x) * depth, (image.width - 1) * 128);
        v.lo = within((line.v + line.dv * x) * depth, (image.height - 1) * 128);
        u.hi = within((line.u + line.du * next) * next_depth, (image.width - 1) * 128);
        v.hi = within((line.v + line.dv * next) * next_depth, (image.height - 1) * 128);
        note(result, index, image, u, v);
    }
}

/// A coordinate along a batch: a whole number, and what to add to it with 16 bits after the point.
typedef struct { int32_t whole, step; ints rest; } walk;

/// Returns false if that would not be exact.
INLINE int start_walk(walk *result, double start, double step) {
    if (!(start > -0x1p30 && start < 0x1p30 && step > -400 && step < 400)) return 0;
    int32_t whole = (int32_t)(start + step * (BATCH / 2));  // From the middle, 32 bits reach both ends.
    double rest = (start - whole) * 0x1p16;
    *result = (walk){whole, (int32_t)(step * 0x1p16), (int32_t)rest};
    for (int lane = 0; lane < LANES; lane++) result->rest[lane] += lane * result->step;
    return result->step == step * 0x1p16 && (int32_t)rest == rest;
}

INLINE ints take_step(walk *along, int size) {
    ints place = along->whole + (along->rest >> 16);
    along->rest += LANES * along->step;
    return __builtin_elementwise_max(__builtin_elementwise_min(place, (ints)((size - 1) * 128)), (ints)0);
}

/// Does what `locate` does in a third of the steps, or returns false if the line does not allow that.
INLINE int locate_quickly(places *result, kernel_image image, kernel_line line, int first, ptrdiff_t count) {
    walk u, v;
    if (line.w != 1 || line.dw != 0 || !start_walk(&u, line.u + line.du * first, line.du) ||
        !start_walk(&v, line.v + line.dv * first, line.dv))
        return 0;
    for (int index = 0; index < count; index += LANES)
        note(result, index, image, take_step(&u, image.width), take_step(&v, image.height));
    return 1;
}

static void sample(uint32_t *row, kernel_image image, kernel_line line, int first, ptrdiff_t count) {
    if (image.width < 2) return kernels_plain()->sample(row, image, line, first, count);
    const uint32_t *below = image.height > 1 ? image.pixels + image.width : image.pixels;
    for (; count > 0; row += BATCH, first += BATCH, count -= BATCH) {
        ptrdiff_t length = count < BATCH ? count : BATCH;
        places at;
        if (!locate_quickly(&at, image, line, first, length)) locate(&at, image, line, first, length);
        for (int x = 0; x < length; x += LANES) {
            pixels across = load(at.across + x, LANES), down = load(at.down + x, LANES);
            store(row + x, length - x, filter(image.pixels, below, at.offsets + x, across, down) | image.forced_bits);
        }
    }
}

INLINE ints widened(const uint32_t *first) {
    few_bytes values;
    memcpy(&values, first, sizeof values);
    return __builtin_convertvector(values, ints);
}

static void slide(uint32_t *row, int32_t *sums, const uint32_t *entering, const uint32_t *leaving, float scale,
                  ptrdiff_t count) {
    enum { STEP = LANES / 4 };  // Here a lane is one channel.
    ptrdiff_t x = 0;
    for (; x + STEP <= count; x += STEP) {
        ints sum;
        memcpy(&sum, sums + 4 * x, sizeof sum);
        sum += widened(entering + x) - widened(leaving + x);
        memcpy(sums + 4 * x, &sum, sizeof sum);
        ints mean = __builtin_convertvector(__builtin_convertvector(sum, floats) * scale + 0.5f, ints);
        few_bytes narrow = __builtin_convertvector(mean, few_bytes);
        memcpy(row + x, &narrow, sizeof narrow);
    }
    kernels_plain()->slide(row + x, sums + 4 * x, entering + x, leaving + x, scale, count - x);
}

static const pixel_kernels kernels = {wash, blend, mix, sample, slide, dab};
