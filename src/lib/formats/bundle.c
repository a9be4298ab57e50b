#include "lib/formats/bundle.h"

#include "lib/formats/document-file.h"
#include "lib/formats/encoding.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <locale.h>

#define CHUNK_SIZE (64 << 10)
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

int
gs_compare_naturally (const char *a, const char *b)
{
  const char *x = a, *y = b;
  int order = 0;

  while (order == 0 && (*x != '\0' || *y != '\0')) {
    if (!g_ascii_isdigit (*x) || !g_ascii_isdigit (*y)) {
      order = (guint8) g_ascii_tolower (*x++) - (guint8) g_ascii_tolower (*y++);
      continue;
    }
    x += strspn (x, "0");
    y += strspn (y, "0");

    gsize x_digits = strspn (x, G_CSET_DIGITS), y_digits = strspn (y, G_CSET_DIGITS);

    order = x_digits != y_digits ? (x_digits > y_digits ? 1 : -1) : memcmp (x, y, x_digits);
    x += x_digits;
    y += y_digits;
  }
  return order != 0 ? order : strcmp (a, b);
}

static const char *
find_extension (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && strchr (dot, '/') == NULL ? dot : name + strlen (name);
}

char *
gs_member_dup_stem (const char *name)
{
  return g_strndup (name, find_extension (name) - name);
}

GsMemberRole
gs_member_role (const char *name)
{
  static const struct {
    const char *extension;
    GsMemberRole role;
  } roles[] = {
    { ".in", GS_MEMBER_INPUT },   { ".out", GS_MEMBER_ANSWER },
    { ".ans", GS_MEMBER_ANSWER }, { GS_DOCUMENT_EXTENSION, GS_MEMBER_LOOSE },
    { ".txt", GS_MEMBER_LOOSE },  { ".md", GS_MEMBER_LOOSE },
    { ".csv", GS_MEMBER_LOOSE },  { ".zip", GS_MEMBER_LOOSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (roles); i++) {
    if (g_ascii_strcasecmp (find_extension (name), roles[i].extension) == 0)
      return roles[i].role;
  }
  return GS_MEMBER_OTHER;
}

GBytes *
gs_read_stream (GInputStream *stream, gsize expected, gsize limit, GCancellable *cancellable,
                GError **error)
{
  g_autofree char *data = NULL;
  gsize size = 0;

  /* The extra byte finds the end, or shows that the limit was passed. */
  for (gsize room = MIN (MAX (expected, CHUNK_SIZE), limit) + 1;;
       room = MIN (room * 4, limit + 1)) {
    gsize n_read;

    data = g_realloc (data, room);
    if (!g_input_stream_read_all (stream, data + size, room - size, &n_read, cancellable, error))
      return NULL;
    size += n_read;
    if (size < room)
      return g_bytes_new_take (g_realloc (g_steal_pointer (&data), MAX (size, 1)), size);
    if (size > limit) {
      gs_refuse_file_size (error);
      return NULL;
    }
  }
}

GBytes *
gs_read_file (const char *path, gsize limit, GCancellable *cancellable, GError **error)
{
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  struct stat status;

  if (fd < 0) {
    gs_refuse (error, GS_ERROR_INVALID, 0, "%s", g_strerror (errno));
    return NULL;
  }

  g_autoptr (GInputStream) stream = g_unix_input_stream_new (fd, TRUE);
  guint64 expected = fstat (fd, &status) == 0 ? status.st_size : 0;

  if (expected > limit) {
    gs_refuse_file_size (error);
    return NULL;
  }
  return gs_read_stream (stream, expected, limit, cancellable, error);
}

static void
free_member (gpointer data)
{
  GsMember *member = data;

  g_free (member->name);
  g_bytes_unref (member->contents);
  g_free (member);
}

static int
compare_members (gconstpointer a, gconstpointer b)
{
  return gs_compare_naturally ((*(GsMember *const *) a)->name, (*(GsMember *const *) b)->name);
}

static gboolean
is_wanted (const char *name)
{
  const char *slash = strrchr (name, '/');

  return gs_member_role (name) != GS_MEMBER_OTHER && (slash != NULL ? slash[1] : name[0]) != '.' &&
         strstr (name, "__MACOSX/") == NULL;
}

/* Takes @contents. Names in zips made on Korean Windows are CP949. */
static gboolean
add_member (Bundle *self, const char *name, GBytes *contents, GError **error)
{
  g_autoptr (GBytes) raw = g_bytes_new_static (name, strlen (name));
  g_autoptr (GBytes) decoded = gs_text_decode (raw, NULL);
  GsMember *member = g_new (GsMember, 1);
  gsize length = 0;
  const char *text = decoded != NULL ? g_bytes_get_data (decoded, &length) : "";

  member->name = g_strdelimit (g_strndup (text, length), "\\", '/');
  member->contents = contents;
  g_ptr_array_add (self->members, member);
  return self->members->len <= MAX_MEMBERS || gs_refuse_case_count (error, 0);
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
  guint8 chunk[CHUNK_SIZE / 4];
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
  struct archive_entry *entry;
  guint64 declared = 0;
  int status;

  while ((status = archive_read_next_header (archive, &entry)) != ARCHIVE_EOF) {
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
      return refuse_zip (archive, error);

    const char *name = archive_entry_pathname (entry);

    if (name == NULL)
      return refuse_zip (archive, error);
    declared += MIN ((guint64) archive_entry_size (entry), G_MAXUINT);
    if (declared > GS_MAX_FILE_SIZE)
      return gs_refuse_file_size (error);
    if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
      return FALSE;
    if (archive_entry_filetype (entry) != AE_IFREG || !is_wanted (name))
      continue;

    GBytes *contents = unpack (self, archive, error);

    if (contents == NULL || !add_member (self, name, contents, error))
      return FALSE;
  }
  return TRUE;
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

  /* libarchive loses the names that the thread's locale cannot spell. */
  locale_t utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", NULL);
  locale_t previous = uselocale (utf8);
  gboolean read = read_zip (&self, zip, error);

  uselocale (previous);
  if (utf8 != NULL)
    freelocale (utf8);
  g_ptr_array_sort (members, compare_members);
  return read ? g_steal_pointer (&members) : NULL;
}

gboolean
gs_bytes_are_zip (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= 4 && (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "PK\5\6", 4) == 0);
}

static gboolean
read_folder_file (Bundle *self, const char *path, const char *name, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  GBytes *contents = gs_read_file (path, self->room, self->cancellable, &refusal);

  if (contents == NULL) {
    g_autofree char *source = g_filename_display_name (path);

    gs_read_error_set_source (refusal, source);
    g_propagate_error (error, g_steal_pointer (&refusal));
    return FALSE;
  }
  self->room -= g_bytes_get_size (contents);
  return add_member (self, name, contents, error);
}

/* Links to folders are not followed, since they can form a loop. */
static gboolean
read_folder (Bundle *self, const char *top, const char *below, guint depth, GError **error)
{
  g_autofree char *folder = g_build_filename (top, below, NULL);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, error);
  gboolean read = entries != NULL;

  for (const char *entry; read && (entry = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *name = g_build_filename (below, entry, NULL);
    g_autofree char *path = g_build_filename (top, name, NULL);
    GStatBuf status;

    if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
      return FALSE;
    if (entry[0] != '.' && depth < MAX_DEPTH && g_lstat (path, &status) == 0 &&
        S_ISDIR (status.st_mode))
      read = read_folder (self, top, name, depth + 1, error);
    else if (is_wanted (name) && g_file_test (path, G_FILE_TEST_IS_REGULAR))
      read = read_folder_file (self, path, name, error);
  }
  return read;
}

GPtrArray *
gs_bundle_read_folder (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new_with_free_func (free_member);
  Bundle self = { members, GS_MAX_FILE_SIZE, cancellable };

  if (!read_folder (&self, path, "", 0, error))
    return NULL;
  g_ptr_array_sort (members, compare_members);
  return g_steal_pointer (&members);
}
