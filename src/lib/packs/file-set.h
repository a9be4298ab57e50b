/* Files held in memory, until all of them can be written as a zip or a folder. */
#pragma once

#include "lib/formats/output.h"

typedef struct {
  char *path; /* relative, with slashes */
  GBytes *contents;
} GsPackFile;

/* An empty array that owns its GsPackFile items. */
GPtrArray *gs_file_set_new (void);

/* Both take @path and what follows it. */
void gs_file_set_add (GPtrArray *files, char *path, GBytes *contents);
void gs_file_set_add_text (GPtrArray *files, char *path, char *text);

/* The same files always give the same bytes. They go below @folder, unless that is NULL. */
GBytes *gs_file_set_zip (const GPtrArray *files, const char *folder, GCancellable *cancellable,
                         GError **error);

/* Writes all the files into a folder, or leaves it as it was. Replacing a folder touches only the
 * files of the set, and those whose relative paths match the regular expression @obsolete, which
 * may be NULL: it removes them, as left over from a larger set. */
gboolean gs_file_set_write_folder (const GPtrArray *files, const GsDestination *destination,
                                   const char *obsolete, GCancellable *cancellable, GError **error);
