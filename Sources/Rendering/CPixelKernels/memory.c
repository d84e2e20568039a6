// What needs no arithmetic on pixels, and so no vector form.
#include "pixel_kernels.h"

#include <math.h>
#include <wchar.h>

enum { CACHE_LINE = 16 };  // in pixels

static double within(double value, double low, double high) { return value > low ? (value < high ? value : high) : low; }

// wmemset is the C library's vectorized 32-bit fill, picked for the processor at run time.
void kernel_fill(uint32_t *row, uint32_t pixel, ptrdiff_t count) {
    wmemset((wchar_t *)row, (wchar_t)pixel, (size_t)count);
}

void kernel_prefetch_rows(const uint32_t *first, ptrdiff_t stride, ptrdiff_t width, ptrdiff_t height) {
    for (const uint32_t *row = first; height > 0; height--, row += stride) {
        for (ptrdiff_t x = 0; x < width; x += CACHE_LINE) __builtin_prefetch(row + x, 0, 2);
        __builtin_prefetch(row + width - 1, 0, 2);
    }
}

void kernel_prefetch(kernel_image image, const double xs[4], const double ys[4]) {
    enum { MOST_ROWS = 1024 };
    double top = INFINITY, bottom = -INFINITY, slopes[4];
    for (int corner = 0; corner < 4; corner++) {
        int next = (corner + 1) % 4;
        if (ys[corner] < top) top = ys[corner];
        if (ys[corner] > bottom) bottom = ys[corner];
        slopes[corner] = (xs[next] - xs[corner]) / (ys[next] - ys[corner]);
    }
    int first = (int)within(top, 0, image.height), end = (int)within(bottom + 1, 0, image.height);
    for (int y = first; y < end && y < first + MOST_ROWS; y++) {
        double left = image.width, right = 0;
        for (int corner = 0; corner < 4; corner++) {
            if ((y < ys[corner]) == (y < ys[(corner + 1) % 4])) continue;
            double x = within(xs[corner] + (y - ys[corner]) * slopes[corner], 0, image.width - 1);
            if (x < left) left = x;
            if (x > right) right = x;
        }
        if (left <= right) kernel_prefetch_rows(image.pixels + y * image.width + (int)left, 0, (int)(right - left) + 1, 1);
    }
}

void kernel_transpose(uint32_t *result, kernel_image image) {
    for (int top = 0; top < image.height; top += CACHE_LINE)
        for (int x = 0; x < image.width; x++)
            for (int y = top; y < top + CACHE_LINE && y < image.height; y++)
                result[x * image.height + y] = image.pixels[y * image.width + x];
}
