/* What the tests of writing files share. Names are relative to the scratch folder. */
#pragma once

#include "lib/formats/output.h"

GFile *scratch_file (const char *name);

gboolean write_text (const char *name, const char *text, GsOutputMode mode, GError **error);

/* The folder must hold @n_files, so that no temporary file is left in it. */
void assert_folder (guint n_files, const char *name, const char *expected);
