#include "lib/packs/file-set.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>

typedef struct archive Archive;
typedef struct archive_entry ArchiveEntry;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_write_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArchiveEntry, archive_entry_free)

#define FIXED_TIME 946728000 /* noon on 1 January 2000; a zip cannot say "no time" */

static void
pack_file_free (gpointer data)
{
  GsPackFile *file = data;

  g_free (file->path);
  g_bytes_unref (file->contents);
  g_free (file);
}

GPtrArray *
gs_file_set_new (void)
{
  return g_ptr_array_new_with_free_func (pack_file_free);
}

void
gs_file_set_add (GPtrArray *files, char *path, GBytes *contents)
{
  GsPackFile *file = g_new (GsPackFile, 1);

  *file = (GsPackFile){ path, contents };
  g_ptr_array_add (files, file);
}

void
gs_file_set_add_text (GPtrArray *files, char *path, char *text)
{
  gs_file_set_add (files, path, g_bytes_new_take (text, strlen (text)));
}

static la_ssize_t
append_to_buffer (Archive *archive, void *buffer, const void *data, size_t size)
{
  g_byte_array_append (buffer, data, size);
  return (la_ssize_t) size;
}

static gboolean
add_entry (Archive *archive, const GsPackFile *file, const char *folder)
{
  g_autoptr (ArchiveEntry) entry = archive_entry_new ();
  g_autofree char *path = g_build_path ("/", folder != NULL ? folder : "", file->path, NULL);
  gsize size;
  gconstpointer data = g_bytes_get_data (file->contents, &size);

  archive_entry_set_pathname (entry, path);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_mtime (entry, FIXED_TIME, 0);
  archive_entry_set_size (entry, (la_int64_t) size);
  return archive_write_header (archive, entry) == ARCHIVE_OK &&
         archive_write_data (archive, data, size) == (la_ssize_t) size;
}

GBytes *
gs_file_set_zip (const GPtrArray *files, const char *folder, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (GByteArray) buffer = g_byte_array_new ();
  g_autoptr (Archive) archive = archive_write_new ();
  gboolean ok = archive_write_set_format_zip (archive) == ARCHIVE_OK &&
                archive_write_set_bytes_per_block (archive, 0) == ARCHIVE_OK &&
                archive_write_open (archive, buffer, NULL, append_to_buffer, NULL) == ARCHIVE_OK;

  for (guint i = 0; ok && i < files->len; i++) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
    ok = add_entry (archive, g_ptr_array_index (files, i), folder);
  }
  if (!ok || archive_write_close (archive) != ARCHIVE_OK) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Cannot make the zip: %s"),
                 archive_error_string (archive));
    return NULL;
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&buffer));
}
