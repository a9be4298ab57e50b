/* Writing a file so that it is either complete or untouched.
 *
 * The bytes go to a hidden file beside the target, which takes its place on commit. Freeing an
 * output that was not committed removes them. These calls block, and their errors name the file. */
#pragma once

#include "lib/base/error.h"

typedef enum {
  GS_OUTPUT_CREATE,  /* an existing file is G_IO_ERROR_EXISTS */
  GS_OUTPUT_REPLACE, /* keeps the old file's permissions, and a symbolic link to it */
} GsOutputMode;

typedef struct GsOutput GsOutput;

GsOutput *gs_output_new (const char *path, GsOutputMode mode, GCancellable *cancellable,
                         GError **error);
gboolean gs_output_write (GsOutput *self, gconstpointer data, gsize size, GError **error);
gboolean gs_output_commit (GsOutput *self, GError **error);
void gs_output_free (GsOutput *self);

/* All three steps, for contents that are already in memory. */
gboolean gs_write_file (const char *path, GBytes *contents, GsOutputMode mode,
                        GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsOutput, gs_output_free)
