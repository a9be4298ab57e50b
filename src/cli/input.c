/* Reading the boards that a command works on. */
#include "cli/cli.h"
#include "lib/formats/member.h"
#include "lib/formats/stated-answers.h"
#include "lib/platform/console.h"

#include <glib/gi18n.h>

static gboolean
add_standard_input (GsImport *import, GError **error)
{
  g_autoptr (GInputStream) stream = gs_console_open_input ();

  if (gs_console_is_terminal (stdin))
    gs_cli_note (_ ("Type or paste boards, then press %s."), gs_console_get_end_key ());
  /* It may have been redirected from the file that is to be written. */
  g_ptr_array_add (import->files, g_file_new_for_path ("/dev/stdin"));
  return gs_import_add_stream (import, stream, "<stdin>", error);
}

/* Each run of paths is added as one, so that an input file meets its answer file. */
static gboolean
add_inputs (GsImport *import, char **paths, GError **error)
{
  if (paths == NULL || paths[0] == NULL)
    return add_standard_input (import, error);
  while (*paths != NULL) {
    g_autoptr (GPtrArray) run = g_ptr_array_new_null_terminated (1, NULL, TRUE);

    for (; *paths != NULL && !g_str_equal (*paths, "-"); paths++)
      g_ptr_array_add (run, *paths);
    if (run->len > 0 && !gs_import_add_paths (import, (const char *const *) run->pdata, error))
      return FALSE;
    if (*paths == NULL)
      break;
    if (!add_standard_input (import, error))
      return FALSE;
    paths++;
  }
  return TRUE;
}

static void
print_warnings (GsImport *import)
{
  for (guint i = 0; i < import->warnings->len; i++)
    gs_cli_note_error (g_ptr_array_index (import->warnings, i));
  g_ptr_array_set_size (import->warnings, 0);
}

GsImport *
gs_cli_load (GsCli *self, char **paths, GError **error)
{
  g_autoptr (GsImport) import = gs_import_new (self->cancellable);

  if (!add_inputs (import, paths, error))
    return NULL;
  if (self->destination.file != NULL) {
    self->destination.inputs = g_ptr_array_ref (import->files);
    if (!gs_destination_check (&self->destination, error))
      return NULL;
  }
  print_warnings (import);
  if (self->case_number > import->cases->len) {
    g_set_error (error, GS_ERROR, GS_ERROR_INVALID,
                 _ ("There is no case %1$u; the last is case %2$u"), self->case_number,
                 import->cases->len);
    return NULL;
  }
  if (self->case_number > 0)
    gs_import_keep_only (import, self->case_number - 1);
  for (guint i = 0; i < import->cases->len; i++) {
    GsCase *item = gs_import_get_case (import, i)->item;

    item->rules = gs_cli_override_rules (self, item->board->kind, item->rules);
  }
  return g_steal_pointer (&import);
}

/* The same path but for its numbers and its extension. */
static char *
dup_pattern (const char *path)
{
  g_autofree char *stem = gs_member_dup_stem (path);
  g_auto (GStrv) parts = g_strsplit_set (stem, G_CSET_DIGITS, -1);

  return g_strjoinv ("", parts);
}

static gboolean
is_numbered_series (char **paths)
{
  if (paths == NULL || paths[0] == NULL)
    return FALSE;

  g_autofree char *first = dup_pattern (paths[0]);

  for (guint i = 1; paths[i] != NULL; i++) {
    g_autofree char *pattern = dup_pattern (paths[i]);

    if (!g_str_equal (pattern, first))
      return FALSE;
  }
  return TRUE;
}

GsDocument *
gs_cli_load_document (GsCli *self, char **paths, GError **error)
{
  /* A shell expands *.in to 1.in 10.in 2.in. Any other order was chosen by the user. */
  if (is_numbered_series (paths))
    gs_import_sort_paths (paths);

  g_autoptr (GsImport) import = gs_cli_load (self, paths, error);

  if (import == NULL)
    return NULL;

  GsKind kind = gs_import_get_case (import, 0)->item->board->kind;
  g_autoptr (GsDocument) document = gs_import_dup_document (import, kind);

  if (document->cases->len < import->cases->len) {
    g_set_error (error, GS_ERROR, GS_ERROR_INVALID,
                 _ ("The input holds boards of both puzzles, but a document holds one kind"));
    return NULL;
  }
  gs_stated_answers_check (import);
  print_warnings (import);
  return g_steal_pointer (&document);
}

gboolean
gs_cli_require_one_case (guint n_cases, GError **error)
{
  if (n_cases > 1)
    gs_cli_usage_error (error, _ ("The input holds several boards; pick one with --case 1 to %u"),
                        n_cases);
  return n_cases == 1;
}

char *
gs_cli_locate_case (const GsImportedCase *imported)
{
  const GsPlace *place = &imported->place;

  return place->line != 0 ? g_strdup_printf ("%s: line %u", place->source, place->line)
                          : g_strdup_printf ("%s: case %u", place->source, imported->number);
}
