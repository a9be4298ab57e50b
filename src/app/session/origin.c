#include "app/session/origin.h"

#include "lib/formats/file.h"
#include "lib/model/limits.h"

/* A checksum, unlike a time stamp, notices a change within the same tick and ignores a touch. */
static GsOrigin *
new_origin (GFile *file, GBytes *contents, gboolean is_own)
{
  GsOrigin *self = gs_origin_copy (NULL);

  self->file = gs_file_follow_links (file);
  self->is_own = is_own;
  if (contents != NULL)
    self->checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
  return self;
}

GsOrigin *
gs_origin_new_for_file (GFile *file)
{
  g_autoptr (GBytes) contents = g_file_query_file_type (file, 0, NULL) == G_FILE_TYPE_REGULAR
                                    ? gs_read_file (file, GS_MAX_FILE_SIZE, NULL, NULL)
                                    : NULL;

  return new_origin (file, contents, FALSE);
}

GsOrigin *
gs_origin_new_for_own_file (GFile *file, GBytes *contents)
{
  return new_origin (file, contents, TRUE);
}

GsOrigin *
gs_origin_copy (const GsOrigin *self)
{
  GsOrigin *copy = g_new0 (GsOrigin, 1);

  if (self == NULL) {
    copy->sources = g_ptr_array_new_with_free_func (g_object_unref);
    return copy;
  }
  g_set_object (&copy->file, self->file);
  copy->is_own = self->is_own;
  copy->checksum = g_strdup (self->checksum);
  copy->sources = g_ptr_array_ref (self->sources);
  return copy;
}

void
gs_origin_free (GsOrigin *self)
{
  g_clear_object (&self->file);
  g_free (self->checksum);
  g_ptr_array_unref (self->sources);
  g_free (self);
}

void
gs_origin_set_sources (GsOrigin *self, GPtrArray *sources)
{
  g_ptr_array_ref (sources);
  g_ptr_array_unref (self->sources);
  self->sources = sources;
}

char *
gs_origin_dup_name (const GsOrigin *self)
{
  g_autofree char *name = self->file != NULL ? g_file_get_basename (self->file) : NULL;

  return name != NULL ? g_filename_display_name (name) : NULL;
}
