/* Fuzzes the zip import. */
#include "fuzz/fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  check_import ("PK\3\4", data, size);
  return 0;
}
