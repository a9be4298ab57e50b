#include "lib/formats/bundle.h"

#include "lib/formats/encoding.h"
#include "lib/formats/file.h"
#include "lib/formats/foreign.h"
#include "lib/formats/lines.h"
#include "lib/formats/member.h"
#include "lib/model/limits.h"
#include "lib/platform/zip-name.h"

#include <glib/gi18n-lib.h>

#define CHUNK_SIZE (16 << 10)
#define MAX_DEPTH 8

/* An input may have two answer files. */
#define MAX_MEMBERS (4 * GS_MAX_CASES)

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

typedef struct {
  GPtrArray *members;
  gsize room; /* how many more bytes may be unpacked */
  GCancellable *cancellable;
} Bundle;

static void
free_member (gpointer data)
{
  GsMember *member = data;

  g_free (member->name);
  g_bytes_unref (member->contents);
  g_clear_object (&member->file);
  g_free (member);
}

static int
compare_members (gconstpointer a, gconstpointer b)
{
  return gs_compare_naturally ((*(GsMember *const *) a)->name, (*(GsMember *const *) b)->name);
}

/* CPH hides its files, in a hidden folder. */
static gboolean
is_hidden (const char *name)
{
  const char *slash = strrchr (name, '/');
  const char *base = slash != NULL ? slash + 1 : name;

  return base[0] == '.' && !g_str_equal (base, ".cph") && !gs_member_has_extension (base, ".prob");
}

static gboolean
is_wanted (const char *name)
{
  return gs_member_role (name) != GS_MEMBER_OTHER && !is_hidden (name) &&
         strstr (name, "__MACOSX/") == NULL;
}

/* Takes @contents. */
static gboolean
add_member (Bundle *self, const char *name, GFile *file, GBytes *contents, GError **error)
{
  GsMember *member = g_new (GsMember, 1);

  *member = (GsMember){ g_strdup (name), file != NULL ? g_object_ref (file) : NULL, contents };
  g_ptr_array_add (self->members, member);
  return self->members->len <= MAX_MEMBERS || gs_refuse_case_count (error, 0);
}

/* Names in zips made on Korean Windows are CP949. One name is too short to tell that by, so they
 * are decoded together. */
static void
decode_names (GPtrArray *members)
{
  GString *joined = g_string_new (NULL);

  for (guint i = 0; i < members->len; i++)
    g_string_append_printf (joined, "%s\n",
                            g_strdelimit (((GsMember *) members->pdata[i])->name, "\r\n", ' '));

  g_autoptr (GBytes) raw = g_string_free_to_bytes (joined);
  g_autoptr (GBytes) decoded = gs_text_decode (raw, NULL);
  GsLines lines = { .rest = gs_span_of_bytes (decoded) };

  for (guint i = 0; i < members->len; i++) {
    GsMember *member = members->pdata[i];
    g_autofree char *name = member->name;
    GsSpan line;

    member->name = gs_lines_next (&lines, &line) ? g_strndup (line.start, gs_span_length (line))
                                                 : g_utf8_make_valid (name, -1);
    g_strdelimit (member->name, "\\", '/');
  }
}

static gboolean
refuse_zip (Archive *archive, GError **error)
{
  const char *cause = archive_error_string (archive);
  g_autofree char *shown = g_utf8_make_valid (cause != NULL ? cause : "?", -1);

  return gs_refuse (error, GS_ERROR_INVALID, 0, _ ("The zip cannot be read: %s"),
                    g_strchomp (shown));
}

/* The size that an entry declares may be a lie, so the bytes are counted as they come. */
static GBytes *
unpack (Bundle *self, Archive *archive, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 chunk[CHUNK_SIZE];
  la_ssize_t size;

  while ((size = archive_read_data (archive, chunk, sizeof chunk)) > 0) {
    if ((gsize) size > self->room) {
      gs_refuse_file_size (error);
      return NULL;
    }
    self->room -= size;
    g_byte_array_append (contents, chunk, size);
  }
  if (size < 0) {
    refuse_zip (archive, error);
    return NULL;
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

static gboolean
read_entries (Bundle *self, Archive *archive, GError **error)
{
  guint64 declared = 0;

  for (;;) {
    struct archive_entry *entry;
    g_autofree char *name = NULL;
    int status = gs_zip_read_header (archive, &entry, &name);

    if (status == ARCHIVE_EOF)
      return TRUE;
    if ((status != ARCHIVE_OK && status != ARCHIVE_WARN) || name == NULL)
      return refuse_zip (archive, error);
    if (!gs_foreign_check_zip_entry (name, error))
      return FALSE;
    declared += MIN ((guint64) archive_entry_size (entry), G_MAXUINT);
    if (declared > GS_MAX_FILE_SIZE)
      return gs_refuse_file_size (error);
    if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
      return FALSE;
    if (archive_entry_filetype (entry) != AE_IFREG || !is_wanted (name))
      continue;

    GBytes *contents = unpack (self, archive, error);

    if (contents == NULL || !add_member (self, name, NULL, contents, error))
      return FALSE;
  }
}

static gboolean
read_zip (Bundle *self, GBytes *zip, GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();

  /* Only the directory at the end shows that no entry has been cut off. */
  archive_read_support_format_zip_seekable (archive);
  if (archive_read_open_memory (archive, g_bytes_get_data (zip, NULL), g_bytes_get_size (zip)) !=
      ARCHIVE_OK)
    return refuse_zip (archive, error);
  return read_entries (self, archive, error);
}

GPtrArray *
gs_bundle_read_zip (GBytes *zip, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new_with_free_func (free_member);
  Bundle self = { members, GS_MAX_FILE_SIZE, cancellable };

  if (!read_zip (&self, zip, error))
    return NULL;
  decode_names (members);
  g_ptr_array_sort (members, compare_members);
  return g_steal_pointer (&members);
}

gboolean
gs_bytes_are_zip (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= 4 && (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "PK\5\6", 4) == 0);
}

static gboolean
read_folder_file (Bundle *self, GFile *file, const char *name, GError **error)
{
  GBytes *contents = gs_read_file (file, self->room, self->cancellable, error);

  if (contents == NULL) {
    g_prefix_error (error, "%s: ", name);
    return FALSE;
  }
  self->room -= g_bytes_get_size (contents);
  return add_member (self, name, file, contents, error);
}

/* Links to folders are not followed, since they can form a loop. */
static gboolean
read_folder (Bundle *self, GFile *folder, const char *prefix, guint depth, GError **error)
{
  g_autoptr (GFileEnumerator) entries = g_file_enumerate_children (
      folder, "standard::name,standard::type,standard::is-symlink", 0, self->cancellable, error);
  gboolean read = entries != NULL;
  GFileInfo *info;
  GFile *file;

  while (read &&
         (read = g_file_enumerator_iterate (entries, &info, &file, self->cancellable, error)) &&
         info != NULL) {
    g_autofree char *base = g_filename_display_name (g_file_info_get_name (info));
    g_autofree char *name = g_build_path ("/", prefix, base, NULL);
    GFileType type = g_file_info_get_file_type (info);

    if (type == G_FILE_TYPE_REGULAR && is_wanted (name))
      read = read_folder_file (self, file, name, error);
    else if (type == G_FILE_TYPE_DIRECTORY && !is_hidden (name) && depth < MAX_DEPTH &&
             !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK))
      read = read_folder (self, file, name, depth + 1, error);
  }
  return read;
}

GPtrArray *
gs_bundle_read_folder (GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new_with_free_func (free_member);
  Bundle self = { members, GS_MAX_FILE_SIZE, cancellable };

  if (!read_folder (&self, folder, "", 0, error))
    return NULL;
  g_ptr_array_sort (members, compare_members);
  return g_steal_pointer (&members);
}
