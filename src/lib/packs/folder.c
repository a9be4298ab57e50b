/* Writing a folder so that it is either complete or untouched.
 *
 * The files are first written to a hidden staging folder. A new folder then appears by one move.
 * An existing one may hold the user's own files, so it is updated by a move for each file, and
 * all of those are undone if one fails. */
#include "lib/formats/file.h"
#include "lib/packs/file-set.h"

#include <errno.h>

typedef struct {
  GFile *target;
  GFile *staging;
  GPtrArray *moves; /* the source and the destination of each move so far, in turn */
} Update;

/* Takes @cause. */
static gboolean
fail (GFile *file, GError *cause, GError **error)
{
  gs_refuse_to_write (file, cause->code, gs_io_error_get_cause (cause), error);
  g_error_free (cause);
  return FALSE;
}

static gboolean
make_parents (GFile *file, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  return g_file_query_exists (folder, NULL) ||
         g_file_make_directory_with_parents (folder, NULL, error);
}

static gboolean
stage_files (const Update *update, const GPtrArray *files, GCancellable *cancellable,
             GError **error)
{
  for (guint i = 0; i < files->len; i++) {
    const GsPackFile *file = g_ptr_array_index (files, i);
    g_autoptr (GFile) staged = g_file_resolve_relative_path (update->staging, file->path);
    GError *cause = NULL;
    gsize size;
    const char *data = g_bytes_get_data (file->contents, &size);

    if (!make_parents (staged, &cause) ||
        !g_file_replace_contents (staged, size > 0 ? data : "", size, NULL, FALSE,
                                  G_FILE_CREATE_NONE, NULL, cancellable, &cause))
      return fail (update->target, cause, error);
  }
  return TRUE;
}

static gboolean
rename_file (GFile *source, GFile *destination, GError **error)
{
  return g_file_move (source, destination,
                      G_FILE_COPY_NOFOLLOW_SYMLINKS | G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL,
                      NULL, error);
}

static gboolean
move (Update *update, GFile *source, GFile *destination, GError **error)
{
  if (!make_parents (destination, error) || !rename_file (source, destination, error))
    return FALSE;
  g_ptr_array_add (update->moves, g_object_ref (source));
  g_ptr_array_add (update->moves, g_object_ref (destination));
  return TRUE;
}

static gboolean
undo_moves (const Update *update)
{
  gboolean undone = TRUE;

  for (guint i = update->moves->len; i > 0; i -= 2)
    undone &= rename_file (update->moves->pdata[i - 1], update->moves->pdata[i - 2], NULL);
  return undone;
}

/* Moves a file of the target, if it is there, to where it is removed with the staging folder. */
static gboolean
set_aside (Update *update, GFile *file, GError **error)
{
  g_autofree char *name = g_strdup_printf (".old-%u", update->moves->len);
  g_autoptr (GFile) aside = g_file_get_child (update->staging, name);
  GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL);
  GError *cause = NULL;

  if (type == G_FILE_TYPE_DIRECTORY)
    return gs_refuse_to_write (file, G_IO_ERROR_IS_DIRECTORY, g_strerror (EISDIR), error);
  return type == G_FILE_TYPE_UNKNOWN || move (update, file, aside, &cause) ||
         fail (file, cause, error);
}

static void
add_obsolete (GPtrArray *replaced, GFile *target, const char *below, const GRegex *pattern)
{
  g_autoptr (GFile) folder = g_file_resolve_relative_path (target, below);
  g_autoptr (GFileEnumerator) entries =
      g_file_enumerate_children (folder, G_FILE_ATTRIBUTE_STANDARD_NAME, 0, NULL, NULL);
  GFileInfo *info;
  GFile *file;

  while (entries != NULL && g_file_enumerator_iterate (entries, &info, &file, NULL, NULL) &&
         info != NULL) {
    g_autofree char *relative = g_build_path ("/", below, g_file_info_get_name (info), NULL);

    if (g_regex_match (pattern, relative, 0, NULL))
      g_ptr_array_add (replaced, g_object_ref (file));
  }
}

/* The files of the set, in its order, and then the obsolete ones. Those are looked for in the
 * folders that the set uses, so the search never strays into the user's own. */
static GPtrArray *
list_replaced (GFile *target, const GPtrArray *files, const char *obsolete)
{
  g_autoptr (GHashTable) searched = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRegex) pattern =
      obsolete != NULL ? g_regex_new (obsolete, G_REGEX_RAW, 0, NULL) : NULL;
  GPtrArray *replaced = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < files->len; i++) {
    const GsPackFile *file = g_ptr_array_index (files, i);

    g_ptr_array_add (replaced, g_file_resolve_relative_path (target, file->path));
  }
  for (guint i = 0; pattern != NULL && i < files->len; i++) {
    char *below = g_path_get_dirname (((const GsPackFile *) files->pdata[i])->path);

    if (g_hash_table_add (searched, below))
      add_obsolete (replaced, target, below, pattern);
  }
  return replaced;
}

static gboolean
merge (Update *update, const GsDestination *destination, const GPtrArray *files,
       const char *obsolete, GError **error)
{
  g_autoptr (GPtrArray) replaced = list_replaced (update->target, files, obsolete);
  GError *cause = NULL;

  if (!gs_destination_check_replaced (destination, replaced, error))
    return FALSE;
  for (guint i = 0; i < replaced->len; i++) {
    if (!set_aside (update, replaced->pdata[i], error))
      return FALSE;
  }
  for (guint i = 0; i < files->len; i++) {
    const GsPackFile *file = g_ptr_array_index (files, i);
    g_autoptr (GFile) staged = g_file_resolve_relative_path (update->staging, file->path);

    if (!move (update, staged, replaced->pdata[i], &cause))
      return fail (replaced->pdata[i], cause, error);
  }
  return TRUE;
}

gboolean
gs_file_set_write_folder (const GPtrArray *files, const GsDestination *destination,
                          const char *obsolete, GCancellable *cancellable, GError **error)
{
  if (!gs_destination_check (destination, error))
    return FALSE;

  GFile *target = destination->file;
  gboolean exists = g_file_query_exists (target, NULL) || !g_file_has_parent (target, NULL);
  g_autoptr (GFile) parent = exists ? g_object_ref (target) : g_file_get_parent (target);
  g_autoptr (GFile) staging = gs_file_new_hidden_child (parent);
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func (g_object_unref);
  Update update = { target, staging, moves };
  GError *cause = NULL;

  if (!g_file_make_directory (staging, cancellable, &cause))
    return fail (target, cause, error);

  gboolean ok = stage_files (&update, files, cancellable, error);

  if (ok && exists)
    ok = merge (&update, destination, files, obsolete, error);
  else if (ok)
    ok = rename_file (staging, target, &cause) || fail (target, cause, error);

  /* If the old files cannot be put back, the staging folder has their only copies. */
  if (ok || undo_moves (&update))
    gs_remove_tree (staging);
  return ok;
}
