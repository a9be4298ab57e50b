/* Files that come together, in a zip or a folder. */
#pragma once

#include "lib/formats/read-error.h"

typedef struct {
  char *name;  /* UTF-8, from the top of the bundle, with slashes */
  GFile *file; /* NULL in a zip */
  GBytes *contents;
} GsMember;

/* Both give an array of GsMember in natural order, without hidden files and those of no role. */
GPtrArray *gs_bundle_read_zip (GBytes *zip, GCancellable *cancellable, GError **error);
GPtrArray *gs_bundle_read_folder (GFile *folder, GCancellable *cancellable, GError **error);

gboolean gs_bytes_are_zip (GBytes *bytes);
