#include "lib/judge/source.h"

#include "lib/formats/encoding.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define MAX_SOURCE_SIZE (8 << 20)

static char *
refuse (const char *name, GError **error)
{
  g_set_error (error, GS_ERROR, GS_ERROR_INVALID, _ ("“%s” is not a source file"), name);
  return NULL;
}

char *
gs_source_read (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  GStatBuf status;
  char *contents;
  gsize length;

  if (g_stat (path, &status) != 0) {
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (errno), "%s: %s", name,
                 g_strerror (errno));
    return NULL;
  }
  if (!S_ISREG (status.st_mode) || status.st_size > MAX_SOURCE_SIZE)
    return refuse (name, error);
  if (!g_file_get_contents (path, &contents, &length, error))
    return NULL;

  g_autoptr (GBytes) bytes = g_bytes_new_take (contents, length);
  g_autoptr (GBytes) decoded = gs_text_decode (bytes, NULL);

  if (decoded == NULL)
    return refuse (name, error);

  GString *text =
      g_string_new_len (g_bytes_get_data (decoded, NULL), (gssize) g_bytes_get_size (decoded));

  g_string_replace (text, "\r\n", "\n", 0);
  return g_string_free (text, FALSE);
}
