/* Vectors of VECTOR_BYTES, for template.h. */
#pragma once

#include "lib/princesses/kernels/kernels.h"

#include <string.h>

/* For functions whose arguments are constants by the time they are compiled. */
#define INLINE TARGET static inline __attribute__ ((always_inline))

typedef guint8 Vector8 __attribute__ ((vector_size (VECTOR_BYTES)));
typedef guint16 Vector16 __attribute__ ((vector_size (VECTOR_BYTES)));
typedef guint32 Vector __attribute__ ((vector_size (VECTOR_BYTES)));
typedef gint32 SignedVector __attribute__ ((vector_size (VECTOR_BYTES)));
typedef guint64 Vector64 __attribute__ ((vector_size (VECTOR_BYTES)));

INLINE Vector
load (const void *from)
{
  Vector vector;

  memcpy (&vector, from, sizeof vector);
  return vector;
}

INLINE void
store (void *to, Vector vector)
{
  memcpy (to, &vector, sizeof vector);
}
