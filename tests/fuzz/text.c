/* Fuzzes the text reader, with the decoding before it. */
#include "fuzz/fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  check_import ("", data, size);
  return 0;
}
