/* Writing a file so that it is either complete or untouched, and is never one that the job has
 * read. These calls block, and their errors name the file. */
#pragma once

#include "lib/base/error.h"

typedef enum {
  GS_OUTPUT_CREATE,  /* an existing file is G_IO_ERROR_EXISTS */
  GS_OUTPUT_REPLACE, /* keeps the old file's owner, group and permissions, and a link to it */
} GsOutputMode;

/* Where a file or a folder is to go. */
typedef struct {
  GFile *file;
  GsOutputMode mode;
  GPtrArray *inputs; /* of GFile, which no mode replaces under any name; or NULL */
} GsDestination;

gboolean gs_write_file (const GsDestination *destination, GBytes *contents,
                        GCancellable *cancellable, GError **error);

/* Refuses a destination that is an input, or that exists and may not be replaced. Writing checks
 * this too; asking first saves making contents that cannot be written. */
gboolean gs_destination_check (const GsDestination *self, GError **error);

/* For writing a folder: refuses if any of the GFiles in @replaced is an input. */
gboolean gs_destination_check_replaced (const GsDestination *self, const GPtrArray *replaced,
                                        GError **error);

/* Sets "Cannot write “@file”: @cause" and returns FALSE. */
gboolean gs_refuse_to_write (GFile *file, GIOErrorEnum code, const char *cause, GError **error);
