/* Walks the files, folders and zips of an import, and pairs each input with its answer file. */
#include "lib/formats/import-private.h"

#include "lib/formats/bundle.h"
#include "lib/formats/embedded.h"
#include "lib/formats/encoding.h"
#include "lib/formats/file.h"
#include "lib/formats/foreign.h"
#include "lib/formats/member.h"

#include <glib/gi18n-lib.h>

static GError *
new_no_board_error (void)
{
  return gs_read_error_new (GS_ERROR_INVALID, 0, _ ("No board was found"));
}

/* An answer file has a number for each board of its input, which are the cases from @first. */
static void
add_answer_file (GsImport *self, guint first, GBytes *bytes, const char *source)
{
  g_autoptr (GBytes) decoded = gs_text_decode (bytes, NULL);
  GsLines lines = { .rest = gs_span_of_bytes (decoded) };
  guint index = first;
  gboolean sound = TRUE;
  GsSpan line;

  source = g_string_chunk_insert (self->sources, source);
  while (sound && gs_lines_next (&lines, &line)) {
    line = gs_span_trim (line);
    if (gs_span_is_empty (line))
      continue;

    char *answer = index < self->cases->len ? gs_answer_line_read (line) : NULL;

    sound = answer != NULL;
    if (sound) {
      GsImportedCase *imported = gs_import_get_case (self, index++);

      g_free (imported->stated_answer);
      imported->stated_answer = answer;
      imported->stated_place = (GsPlace){ source, lines.number };
    }
  }
  if (!sound || index < self->cases->len)
    gs_import_warn (
        self, source,
        gs_read_error_new (GS_ERROR_INVALID, sound ? 0 : lines.number,
                           _ ("This answer file does not hold one number for each board")));
}

/* A board that was alone in one of several files is named after it. */
static void
name_after_file (GsImport *self, guint first, const char *name)
{
  g_autofree char *base = g_path_get_basename (name);
  g_autofree char *stem = gs_member_dup_stem (base);
  g_autofree char *folder = g_path_get_dirname (name);

  if (self->cases->len != first + 1 || gs_import_get_case (self, first)->has_own_rules)
    return;

  GsCase *item = gs_import_get_case (self, first)->item;

  gs_set_text (&item->name, stem);
  item->sample = g_str_equal (folder, "sample") || g_str_has_suffix (folder, "/sample");
}

static char *
name_member (const char *source, const GsMember *member)
{
  return g_build_path ("/", source != NULL ? source : "", member->name, NULL);
}

static void
note_file (GsImport *self, GFile *file)
{
  if (file != NULL)
    g_ptr_array_add (self->files, g_object_ref (file));
}

static gboolean add_zip (GsImport *self, GBytes *zip, const char *source, GError **error);

/* @answers has the answer files by their names in lower case. */
static const GsMember *
find_answer_member (GHashTable *answers, const GsMember *input)
{
  g_autofree char *name = g_ascii_strdown (input->name, -1);
  g_auto (GStrv) candidates = gs_member_list_answer_names (name);
  const GsMember *answer = NULL;

  for (char **candidate = candidates; answer == NULL && *candidate != NULL; candidate++)
    answer = g_hash_table_lookup (answers, *candidate);
  return answer;
}

static gboolean
add_member (GsImport *self, const GsMember *member, GHashTable *answers, const char *source,
            GError **error)
{
  g_autofree char *name = name_member (source, member);
  const GsMember *answer = find_answer_member (answers, member);
  guint first = self->cases->len;

  note_file (self, member->file);
  if (!gs_import_add_contents (self, member->contents, name, error))
    return FALSE;
  if (self->cases->len == first && gs_member_role (member->name) == GS_MEMBER_INPUT)
    return gs_import_fail_in (name, new_no_board_error (), error);
  if (self->cases->len == first) {
    gs_import_warn (self, name, new_no_board_error ());
  } else if (answer != NULL) {
    g_autofree char *answer_name = name_member (source, answer);

    note_file (self, answer->file);
    add_answer_file (self, first, answer->contents, answer_name);
  }
  name_after_file (self, first, member->name);
  return TRUE;
}

/* A program that is named after its problem's number looks like one of Polygon's inputs. */
static GsMemberRole
find_role (const GsMember *member)
{
  GsSpan contents = gs_span_of_bytes (member->contents);
  gboolean is_program = gs_member_has_extension (member->name, "") &&
                        (gs_span_has_prefix (contents, "#!") ||
                         memchr (contents.start, 0, gs_span_length (contents)));

  return is_program ? GS_MEMBER_OTHER : gs_member_role (member->name);
}

/* Only a folder's first zip is opened, which keeps what is unpacked within the limit. */
static gboolean
add_members (GsImport *self, GPtrArray *members, const char *source, gboolean may_open_zip,
             GError **error)
{
  g_autoptr (GHashTable) answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GsMemberRole wanted = GS_MEMBER_LOOSE;
  guint first = self->cases->len;
  const GsMember *settings = NULL;
  guint n_settings = 0;
  gboolean added = TRUE;

  for (guint i = 0; i < members->len; i++) {
    GsMember *member = members->pdata[i];

    if (find_role (member) == GS_MEMBER_INPUT)
      wanted = GS_MEMBER_INPUT;
    if (find_role (member) == GS_MEMBER_SETTINGS)
      settings = ++n_settings == 1 ? member : NULL;
    if (find_role (member) == GS_MEMBER_ANSWER)
      g_hash_table_insert (answers, g_ascii_strdown (member->name, -1), member);
  }
  for (guint i = 0; added && i < members->len; i++) {
    const GsMember *member = members->pdata[i];
    GsMemberRole role = find_role (member);
    gboolean is_zip = gs_bytes_are_zip (member->contents);
    g_autofree char *name = name_member (source, member);

    if (role == wanted && is_zip && may_open_zip) {
      note_file (self, member->file);
      added = add_zip (self, member->contents, name, error);
      may_open_zip = FALSE;
    } else if (role == wanted && !is_zip) {
      added = add_member (self, member, answers, source, error);
    } else if (role == wanted || role == GS_MEMBER_LOOSE) {
      gs_import_warn (self, name,
                      gs_read_error_new (GS_ERROR_INVALID, 0, _ ("This file was skipped")));
    }
  }
  if (added && settings != NULL)
    gs_import_apply_pack_rules (self, first, gs_span_of_bytes (settings->contents), "# ");
  return added;
}

static gboolean
add_zip (GsImport *self, GBytes *zip, const char *source, GError **error)
{
  GError *refusal = NULL;
  g_autoptr (GPtrArray) members = gs_foreign_check (zip, &refusal)
                                      ? gs_bundle_read_zip (zip, self->cancellable, &refusal)
                                      : NULL;

  if (members == NULL)
    return gs_import_fail_in (source, refusal, error);
  return add_members (self, members, source, FALSE, error);
}

gboolean
gs_import_add_bytes (GsImport *self, GBytes *bytes, const char *source, GError **error)
{
  guint first = self->cases->len;
  GError *refusal = NULL;

  if (g_bytes_get_size (bytes) > GS_MAX_FILE_SIZE) {
    gs_refuse_file_size (&refusal);
    return gs_import_fail_in (source, refusal, error);
  }
  if (!(gs_bytes_are_zip (bytes) ? add_zip : gs_import_add_contents) (self, bytes, source, error))
    return FALSE;
  return self->cases->len > first || gs_import_fail_in (source, new_no_board_error (), error);
}

gboolean
gs_import_add_stream (GsImport *self, GInputStream *stream, const char *source, GError **error)
{
  GError *refusal = NULL;
  g_autoptr (GBytes) bytes =
      gs_read_stream (stream, 0, GS_MAX_FILE_SIZE, self->cancellable, &refusal);

  return bytes != NULL ? gs_import_add_bytes (self, bytes, source, error)
                       : gs_import_fail_in (source, refusal, error);
}

static gboolean
add_folder (GsImport *self, GFile *folder, const char *source, GError **error)
{
  GError *refusal = NULL;
  g_autoptr (GPtrArray) members = gs_bundle_read_folder (folder, self->cancellable, &refusal);
  guint first = self->cases->len;

  if (members == NULL)
    return gs_import_fail_in (source, refusal, error);
  return add_members (self, members, source, TRUE, error) &&
         (self->cases->len > first || gs_import_fail_in (source, new_no_board_error (), error));
}

/* The files in which the answers of @file may be. */
static GPtrArray *
list_answer_files (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) uris = gs_member_list_answer_names (uri);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; uris[i] != NULL; i++)
    g_ptr_array_add (files, g_file_new_for_uri (uris[i]));
  return files;
}

static void
add_answer_files_beside (GsImport *self, guint first, GFile *file, const char *source)
{
  g_autoptr (GPtrArray) files = list_answer_files (file);
  g_auto (GStrv) sources = gs_member_list_answer_names (source);

  for (guint i = 0; i < files->len; i++) {
    GFile *beside = files->pdata[i];
    g_autofree char *full_name = g_file_get_parse_name (beside);
    g_autoptr (GBytes) bytes =
        g_file_query_file_type (beside, 0, self->cancellable) == G_FILE_TYPE_REGULAR
            ? gs_read_file (beside, GS_MAX_FILE_SIZE, self->cancellable, NULL)
            : NULL;

    if (bytes == NULL)
      continue;
    note_file (self, beside);
    add_answer_file (self, first, bytes, i < g_strv_length (sources) ? sources[i] : full_name);
  }
}

static gboolean
add_file (GsImport *self, GFile *file, const char *source, gboolean is_one_of_several,
          GError **error)
{
  guint first = self->cases->len;
  GError *refusal = NULL;

  if (g_file_query_file_type (file, 0, self->cancellable) == G_FILE_TYPE_DIRECTORY)
    return add_folder (self, file, source, error);

  g_autoptr (GBytes) bytes = gs_read_file (file, GS_MAX_FILE_SIZE, self->cancellable, &refusal);

  if (bytes == NULL)
    return gs_import_fail_in (source, refusal, error);
  note_file (self, file);
  if (!gs_import_add_bytes (self, bytes, source, error))
    return FALSE;
  add_answer_files_beside (self, first, file, source);
  if (is_one_of_several && !gs_bytes_are_zip (bytes))
    name_after_file (self, first, source);
  return TRUE;
}

/* @paths are the names that the user gave to @files, or NULL. */
static gboolean
add_files (GsImport *self, const GPtrArray *files, const char *const *paths, GError **error)
{
  g_autoptr (GHashTable) answers =
      g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, NULL);

  for (guint i = 0; i < files->len; i++) {
    g_autoptr (GPtrArray) beside = list_answer_files (files->pdata[i]);

    for (guint j = 0; j < beside->len; j++)
      g_hash_table_add (answers, g_object_ref (beside->pdata[j]));
  }
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *source = paths != NULL ? g_filename_display_name (paths[i])
                                            : g_file_get_parse_name (files->pdata[i]);

    if (!g_hash_table_contains (answers, files->pdata[i]) &&
        !add_file (self, files->pdata[i], source, files->len > 1, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
gs_import_add_files (GsImport *self, const GPtrArray *files, GError **error)
{
  return add_files (self, files, NULL, error);
}

gboolean
gs_import_add_paths (GsImport *self, const char *const *paths, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; paths[i] != NULL; i++)
    g_ptr_array_add (files, gs_file_new_for_argument (paths[i]));
  return add_files (self, files, paths, error);
}

static int
compare_paths (const void *a, const void *b)
{
  return gs_compare_naturally (*(char *const *) a, *(char *const *) b);
}

void
gs_import_sort_paths (char **paths)
{
  qsort (paths, g_strv_length (paths), sizeof *paths, compare_paths);
}
