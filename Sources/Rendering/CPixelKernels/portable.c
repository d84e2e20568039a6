#include "pixel_kernels.h"

#define LANES 4
#include "vector_kernels.h"

const pixel_kernels *kernels_portable(void) { return &kernels; }

void kernel_premultiply(uint32_t *row, ptrdiff_t count) {
    for (ptrdiff_t x = 0; x < count; x += LANES) {
        pixels values = load(row + x, count - x);
        store(row + x, count - x, tinted(values, (values >> 24) * 0x010101 | 0xff000000));
    }
}
