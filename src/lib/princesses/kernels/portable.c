/* Vectors of the size that every 64-bit processor has; elsewhere the compiler takes them apart. */
#define VECTOR_BYTES 16
#define TARGET
#include "lib/princesses/kernels/template.h"

const GsKernels *
gs_kernels_get_portable (void)
{
  return &kernels;
}
