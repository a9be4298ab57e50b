/* Defines `kernels` for vectors of VECTOR_BYTES, with the function attributes in TARGET.
 * VECTOR_MIN, if defined, is an instruction for the lesser of unsigned 32-bit lanes. */
#pragma once

#include "lib/princesses/kernels/planes.h"
#include "lib/princesses/kernels/slices.h"
#include "lib/princesses/kernels/strips.h"

static const GsKernels kernels = {
  mark, widen, choose, mark_band, walk, gather, scatter, multiply
};
