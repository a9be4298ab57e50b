#include "lib/princesses/kernels/kernels.h"

#if defined(__x86_64__) || defined(__i386__)
#include <immintrin.h>

#define HAVE_AVX2_KERNELS
#define VECTOR_MIN(a, b) ((Vector) _mm256_min_epu32 ((__m256i) (a), (__m256i) (b)))
#define VECTOR_BYTES 32
#define TARGET __attribute__ ((target ("avx2")))
#include "lib/princesses/kernels/template.h"
#endif

const GsKernels *
gs_kernels_get_best (void)
{
#ifdef HAVE_AVX2_KERNELS
  if (__builtin_cpu_supports ("avx2"))
    return &kernels;
#endif
  return gs_kernels_get_portable ();
}
