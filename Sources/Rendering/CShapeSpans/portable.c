#include "shape_spans.h"

#define LANES 4
#include "vector_spans.h"

span_filler spans_portable(void) { return fill; }
