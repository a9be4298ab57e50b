/* What libFuzzer calls, and what must hold for whatever a reader makes of its input. */
#pragma once

#include "lib/formats/import.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

/* Imports @head followed by @data. A refusal must be fit to show, and what is accepted must survive
 * being written, as a document and as judge text, and read again. */
void check_import (const char *head, const guint8 *data, size_t size);
