#include "app/session/origin.h"

#include "lib/formats/file.h"
#include "lib/model/limits.h"

#include <stdlib.h>

/* A checksum, unlike a time stamp, notices a change within the same tick and ignores a touch. */
static GsOrigin *
new_origin (const char *path, GBytes *contents, gboolean is_own)
{
  GsOrigin *self = g_new0 (GsOrigin, 1);

  self->path = realpath (path, NULL);
  if (self->path == NULL)
    self->path = g_strdup (path);
  self->is_own = is_own;
  if (contents != NULL)
    self->checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
  return self;
}

GsOrigin *
gs_origin_new_for_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) contents = g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                    ? gs_read_file (file, GS_MAX_FILE_SIZE, NULL, NULL)
                                    : NULL;

  return new_origin (path, contents, FALSE);
}

GsOrigin *
gs_origin_new_for_own_file (const char *path, GBytes *contents)
{
  return new_origin (path, contents, TRUE);
}

GsOrigin *
gs_origin_copy (const GsOrigin *self)
{
  GsOrigin *copy = g_new0 (GsOrigin, 1);

  if (self != NULL)
    *copy = (GsOrigin){ g_strdup (self->path), self->is_own, g_strdup (self->checksum) };
  return copy;
}

void
gs_origin_free (GsOrigin *self)
{
  g_free (self->path);
  g_free (self->checksum);
  g_free (self);
}

char *
gs_origin_dup_name (const GsOrigin *self)
{
  return self->path != NULL ? g_filename_display_basename (self->path) : NULL;
}
