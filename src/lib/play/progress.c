#include "lib/play/progress.h"

#include <glib/gstdio.h>

/* In GVariant's text form: the version, solved, claims none, the marks, and the things found. */
#define FORMAT "(ubba(uu)aau)"
#define VERSION 1

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "gridsmith", "progress", NULL);
}

static char *
dup_path (const GsBoard *board, GsRules rules)
{
  const GsPuzzle *puzzle = gs_puzzle_get (board->kind);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GString) heading = g_string_new (puzzle->id);
  g_autofree char *folder = dup_folder ();

  for (guint i = 0; i < puzzle->n_parameters; i++)
    g_string_append_printf (heading, " %u", rules.values[i]);
  g_string_append_printf (heading, " %ux%u\n", board->rows, board->columns);
  g_checksum_update (checksum, (const guchar *) heading->str, -1);
  g_checksum_update (checksum, (const guchar *) board->cells, gs_board_area (board));
  return g_build_filename (folder, g_checksum_get_string (checksum), NULL);
}

static gboolean
read_marks (GsAttempt *attempt, GVariantIter *marks)
{
  GsPlayerMark mark;

  while (g_variant_iter_next (marks, "(uu)", &mark.cell, &mark.value)) {
    if (mark.cell >= gs_board_area (attempt->board))
      return FALSE;
    gs_attempt_set_mark (attempt, mark.cell, mark.value);
  }
  return TRUE;
}

static gboolean
read_cells (GsAttempt *attempt, GVariant *list)
{
  gsize n_cells = 0;
  const guint32 *cells = g_variant_get_fixed_array (list, &n_cells, sizeof *cells);

  for (gsize i = 0; i < n_cells; i++) {
    if (cells[i] >= gs_board_area (attempt->board) || (i > 0 && cells[i] <= cells[i - 1]))
      return FALSE;
  }
  g_ptr_array_add (attempt->found, g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint)),
                                                        cells, n_cells));
  return TRUE;
}

static gboolean
read_attempt (GsAttempt *attempt, const char *text, gboolean *solved)
{
  g_autoptr (GVariant) stored = g_variant_parse (G_VARIANT_TYPE (FORMAT), text, NULL, NULL, NULL);
  g_autoptr (GVariantIter) marks = NULL;
  g_autoptr (GVariant) found = NULL;
  guint version;

  if (stored == NULL)
    return FALSE;
  g_variant_get (stored, "(ubba(uu)@aau)", &version, solved, &attempt->claims_none, &marks, &found);
  for (gsize i = 0; i < g_variant_n_children (found); i++) {
    g_autoptr (GVariant) cells = g_variant_get_child_value (found, i);

    if (!read_cells (attempt, cells))
      return FALSE;
  }
  return version == VERSION && read_marks (attempt, marks) &&
         gs_puzzle_get (attempt->board->kind)->play->is_possible (attempt);
}

GsAttempt *
gs_progress_load (const GsBoard *board, GsRules rules, gboolean *solved)
{
  g_autoptr (GsAttempt) attempt = gs_attempt_new (board, rules);
  g_autofree char *path = dup_path (board, rules);
  g_autofree char *text = NULL;
  gboolean was_solved = FALSE;
  gboolean loaded =
      g_file_get_contents (path, &text, NULL, NULL) && read_attempt (attempt, text, &was_solved);

  if (solved != NULL)
    *solved = loaded && was_solved;
  return loaded ? g_steal_pointer (&attempt) : gs_attempt_new (board, rules);
}

static char *
write_attempt (const GsAttempt *attempt, gboolean solved)
{
  GVariantBuilder marks = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(uu)"));
  GVariantBuilder found = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aau"));

  for (guint i = 0; i < attempt->marks->len; i++) {
    GsPlayerMark mark = g_array_index (attempt->marks, GsPlayerMark, i);

    g_variant_builder_add (&marks, "(uu)", mark.cell, mark.value);
  }
  for (guint i = 0; i < attempt->found->len; i++) {
    const GArray *cells = attempt->found->pdata[i];

    g_variant_builder_add_value (&found,
                                 g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, cells->data,
                                                            cells->len, sizeof (guint32)));
  }

  g_autoptr (GVariant) stored = g_variant_ref_sink (
      g_variant_new (FORMAT, VERSION, solved, attempt->claims_none, &marks, &found));

  return g_variant_print (stored, FALSE);
}

gboolean
gs_progress_store (const GsAttempt *attempt, gboolean solved, GError **error)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *path = dup_path (attempt->board, attempt->rules);
  g_autofree char *text = write_attempt (attempt, solved);

  /* If the folder cannot be made, the write says why. */
  g_mkdir_with_parents (folder, 0700);
  return g_file_set_contents (path, text, -1, error);
}
