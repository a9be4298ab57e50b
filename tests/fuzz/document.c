/* Fuzzes the document reader. */
#include "fuzz/fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  check_import ("[Gridsmith]\n", data, size);
  return 0;
}
