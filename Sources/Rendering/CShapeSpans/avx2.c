#include "shape_spans.h"

#ifdef __x86_64__
// These come before the pragma, which is for our own functions alone.
#include <math.h>
#include <string.h>
#include <wchar.h>

#define LANES 8
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#include "vector_spans.h"
#pragma clang attribute pop

span_filler spans_avx2(void) { return __builtin_cpu_supports("avx2") ? fill : NULL; }
#else
span_filler spans_avx2(void) { return NULL; }
#endif
