/* A local file is written under a hidden name beside its target, and then moved over it.
 * g_file_replace() does less: it writes a new file under its final name, and overwrites in place
 * when the folder is read-only, or the file is a link or belongs to someone else. It is used for
 * remote files, where only the backend knows what the server can do. */
#include "lib/formats/output.h"

#include "lib/formats/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define BYTES_BETWEEN_CHECKS (1 << 20)
#define ACCESS_LIST "xattr-sys::system.posix_acl_access"

gboolean
gs_refuse_to_write (GFile *file, GIOErrorEnum code, const char *cause, GError **error)
{
  g_autoptr (GFile) current = g_file_new_for_path (".");
  g_autofree char *relative = g_file_get_relative_path (current, file);
  g_autofree char *name = relative != NULL && g_file_has_parent (current, NULL)
                              ? g_filename_display_name (relative)
                              : g_file_get_parse_name (file);

  g_set_error (error, G_IO_ERROR, code, _ ("Cannot write “%1$s”: %2$s"), name, cause);
  return FALSE;
}

static gboolean
fail_with_errno (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

gboolean
gs_destination_check_replaced (const GsDestination *self, const GPtrArray *replaced, GError **error)
{
  g_autoptr (GHashTable) files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; self->inputs != NULL && i < replaced->len; i++) {
    char *identity = gs_file_dup_identity (replaced->pdata[i]);

    if (identity != NULL)
      g_hash_table_insert (files, identity, replaced->pdata[i]);
  }
  for (guint i = 0; g_hash_table_size (files) > 0 && i < self->inputs->len; i++) {
    g_autofree char *identity = gs_file_dup_identity (self->inputs->pdata[i]);
    GFile *file = identity != NULL ? g_hash_table_lookup (files, identity) : NULL;

    if (file != NULL)
      return gs_refuse_to_write (
          file, G_IO_ERROR_INVALID_FILENAME,
          _ ("The boards come from this file, so it is never replaced. Choose another name."),
          error);
  }
  return TRUE;
}

gboolean
gs_destination_check (const GsDestination *self, GError **error)
{
  g_autoptr (GPtrArray) replaced = g_ptr_array_new ();

  g_ptr_array_add (replaced, self->file);
  if (!gs_destination_check_replaced (self, replaced, error))
    return FALSE;
  return self->mode == GS_OUTPUT_REPLACE || !g_file_query_exists (self->file, NULL) ||
         gs_refuse_to_write (self->file, G_IO_ERROR_EXISTS, g_strerror (EEXIST), error);
}

/* Sets @old to what a new file must inherit, if there is a file to replace. */
static gboolean
examine_target (GFile *target, GFileInfo **old, GError **error)
{
  g_autoptr (GError) cause = NULL;

  *old = g_file_query_info (target, "standard::type,access::can-write,unix::*," ACCESS_LIST,
                            G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, &cause);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;
  if (*old == NULL) {
    g_propagate_error (error, g_steal_pointer (&cause));
    return FALSE;
  }
  if (g_file_info_get_file_type (*old) == G_FILE_TYPE_DIRECTORY)
    return fail_with_errno (EISDIR, error);
  if (g_file_info_get_file_type (*old) != G_FILE_TYPE_REGULAR) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _ ("It is not a regular file"));
    return FALSE;
  }
  /* Moving a file over it would get round the protection of a read-only file. */
  return g_file_info_get_attribute_boolean (*old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) ||
         fail_with_errno (EACCES, error);
}

/* Each is tried by itself: a member of a shared file's group may keep the group, though not the
 * owner. Some file systems have none of them, which is no reason to refuse a save. */
static void
inherit_access (GFile *file, GFileInfo *old)
{
  static const char *const attributes[] = { G_FILE_ATTRIBUTE_UNIX_GID, G_FILE_ATTRIBUTE_UNIX_UID,
                                            ACCESS_LIST };
  const GFileQueryInfoFlags flags = G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS;

  for (guint i = 0; i < G_N_ELEMENTS (attributes); i++) {
    GFileAttributeType type;
    gpointer value;

    if (g_file_info_get_attribute_data (old, attributes[i], &type, &value, NULL))
      g_file_set_attribute (file, attributes[i], type, value, flags, NULL, NULL);
  }
  g_file_set_attribute_uint32 (
      file, G_FILE_ATTRIBUTE_UNIX_MODE,
      g_file_info_get_attribute_uint32 (old, G_FILE_ATTRIBUTE_UNIX_MODE) & 0777, flags, NULL, NULL);
}

/* If it fails, the stream is closed as cancelled, which tells a backend to keep the old file. */
static gboolean
write_and_close (GFileOutputStream *file_stream, GBytes *contents, GCancellable *cancellable,
                 GError **error)
{
  GOutputStream *stream = G_OUTPUT_STREAM (file_stream);
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  for (gsize done = 0; done < size; done += BYTES_BETWEEN_CHECKS) {
    if (!g_output_stream_write_all (stream, data + done, MIN (size - done, BYTES_BETWEEN_CHECKS),
                                    NULL, cancellable, error)) {
      g_autoptr (GCancellable) cancelled = g_cancellable_new ();

      g_cancellable_cancel (cancelled);
      g_output_stream_close (stream, cancelled, NULL);
      return FALSE;
    }
  }
  return g_output_stream_close (stream, NULL, error);
}

/* Without this, a power cut just after the move could leave an empty file. GIO has no such call. */
static gboolean
flush_to_disk (GFile *file, GError **error)
{
  int fd = g_open (g_file_peek_path (file), O_WRONLY, 0);
  int code = fd >= 0 && g_fsync (fd) == 0 ? 0 : errno;

  if (fd >= 0)
    g_close (fd, NULL);
  return code == 0 || fail_with_errno (code, error);
}

/* Creating the target first is what makes sure that no one else has done so meanwhile. */
static gboolean
move_into_place (GFile *temporary, GFile *target, GsOutputMode mode, GError **error)
{
  if (mode == GS_OUTPUT_CREATE) {
    GFileOutputStream *claim = g_file_create (target, G_FILE_CREATE_NONE, NULL, error);

    if (claim == NULL)
      return FALSE;
    g_object_unref (claim);
  }
  if (g_file_move (temporary, target, G_FILE_COPY_OVERWRITE | G_FILE_COPY_NO_FALLBACK_FOR_MOVE,
                   NULL, NULL, NULL, error))
    return TRUE;
  if (mode == GS_OUTPUT_CREATE)
    g_file_delete (target, NULL, NULL);
  return FALSE;
}

static gboolean
write_local (const GsDestination *destination, GBytes *contents, GCancellable *cancellable,
             GError **error)
{
  g_autoptr (GFile) target = gs_file_follow_links (destination->file);
  g_autoptr (GFileInfo) old = NULL;

  if (!examine_target (target, &old, error))
    return FALSE;

  g_autoptr (GFile) folder = g_file_get_parent (target);
  g_autoptr (GFile) temporary = gs_file_new_hidden_child (folder);
  g_autoptr (GFileOutputStream) stream = g_file_create (
      temporary, old != NULL ? G_FILE_CREATE_PRIVATE : G_FILE_CREATE_NONE, cancellable, error);

  if (stream == NULL)
    return FALSE;

  gboolean written =
      write_and_close (stream, contents, cancellable, error) && flush_to_disk (temporary, error);

  if (written && old != NULL)
    inherit_access (temporary, old);
  if (written && !g_cancellable_set_error_if_cancelled (cancellable, error) &&
      move_into_place (temporary, target, destination->mode, error))
    return TRUE;
  g_file_delete (temporary, NULL, NULL);
  return FALSE;
}

static gboolean
write_remote (const GsDestination *destination, GBytes *contents, GCancellable *cancellable,
              GError **error)
{
  GFile *file = destination->file;
  gboolean is_new = destination->mode == GS_OUTPUT_CREATE || !g_file_query_exists (file, NULL);
  g_autoptr (GFileOutputStream) stream =
      is_new ? g_file_create (file, G_FILE_CREATE_NONE, cancellable, error)
             : g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, cancellable, error);

  if (stream == NULL)
    return FALSE;
  if (write_and_close (stream, contents, cancellable, error))
    return TRUE;
  if (is_new)
    g_file_delete (file, NULL, NULL);
  return FALSE;
}

gboolean
gs_write_file (const GsDestination *destination, GBytes *contents, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!gs_destination_check (destination, error))
    return FALSE;
  if (g_file_is_native (destination->file)
          ? write_local (destination, contents, cancellable, &cause)
          : write_remote (destination, contents, cancellable, &cause))
    return TRUE;
  return gs_refuse_to_write (destination->file, cause->code, gs_io_error_get_cause (cause), error);
}
