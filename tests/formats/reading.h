/* What the format tests share. */
#pragma once

#include "lib/formats/import.h"

/* NULL if @text is refused. A negative @length means that it is terminated. */
GsImport *import_text (const char *text, gssize length, GError **error);

/* The boards with their stated answers, then the lines warned of: "010/006=3 !4". */
char *summarise_import (const GsImport *import);

/* That summary, or "refused 3". */
char *summarise_text (const char *text, gssize length);
char *summarise_file (const char *name, const char *text, gssize length);

#define assert_text_reads_as(text, length, expected)                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_summary = summarise_text (text, length);                               \
    g_assert_cmpstr (actual_summary, ==, expected);                                                \
  }                                                                                                \
  G_STMT_END

/* A file below tests/formats. */
char *read_fixture (const char *name, gsize *length);
