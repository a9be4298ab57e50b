#include "lib/model/commands.h"

#include "lib/base/count.h"
#include "lib/base/error.h"
#include "lib/model/shapes.h"

#include <glib/gi18n-lib.h>

static gboolean
splice_cases (GsEditor *self, guint position, guint n_removed, GsCase *const *cases, guint n_cases,
              GError **error)
{
  if (gs_editor_get_document (self)->cases->len - n_removed + n_cases > GS_MAX_CASES) {
    g_autofree char *limit = gs_number_format (GS_MAX_CASES);

    g_set_error (error, GS_ERROR, GS_ERROR_TOO_LARGE, _ ("A document holds at most %s cases"),
                 limit);
    return FALSE;
  }
  return gs_editor_try_apply (self, GS_OWN_STEP,
                              gs_edit_new_list (position, n_removed, cases, n_cases), error);
}

gboolean
gs_editor_insert_cases (GsEditor *self, guint position, GsCase *const *cases, guint n_cases,
                        GError **error)
{
  return splice_cases (self, position, 0, cases, n_cases, error);
}

gboolean
gs_editor_append_cases (GsEditor *self, const GPtrArray *cases, GError **error)
{
  const GsDocument *document = gs_editor_get_document (self);
  guint n_removed = gs_document_is_blank (document) ? 1 : 0;

  return splice_cases (self, document->cases->len - n_removed, n_removed,
                       (GsCase *const *) cases->pdata, cases->len, error);
}

void
gs_editor_remove_cases (GsEditor *self, const GArray *indices)
{
  const GsDocument *document = gs_editor_get_document (self);
  g_autoptr (GsDocument) blank = gs_document_new_blank (document->kind);
  GsCase *replacement = gs_document_get_case (blank, 0);
  gboolean removes_all = indices->len == document->cases->len;
  GsStep step = gs_editor_new_step (self);

  /* A run of neighbours at a time, from the end, so that the earlier indices stay right. */
  replacement->rules = gs_editor_get_rules (self);
  for (guint end = indices->len; end > 0;) {
    guint start = end - 1;

    while (start > 0 &&
           g_array_index (indices, guint, start - 1) + 1 == g_array_index (indices, guint, start))
      start--;
    gs_editor_apply (self, step,
                     gs_edit_new_list (g_array_index (indices, guint, start), end - start,
                                       &replacement, removes_all));
    end = start;
  }
}

void
gs_editor_move_cases (GsEditor *self, const GArray *indices, guint to)
{
  guint n_cases = gs_editor_get_document (self)->cases->len;
  GArray *order = g_array_sized_new (FALSE, FALSE, sizeof (guint), n_cases);

  for (guint index = 0, n_skipped = 0; index < n_cases; index++) {
    if (n_skipped < indices->len && g_array_index (indices, guint, n_skipped) == index)
      n_skipped++;
    else
      g_array_append_val (order, index);
  }
  g_array_insert_vals (order, MIN (to, order->len), indices->data, indices->len);
  gs_editor_apply (self, GS_OWN_STEP, gs_edit_new_order (order));
}

void
gs_editor_set_cells (GsEditor *self, GsStep step, const GsBoard *after)
{
  gs_editor_apply (
      self, step,
      gs_edit_new_cells (gs_editor_get_current (self), gs_editor_get_board (self), after));
}

void
gs_editor_fill_rect (GsEditor *self, GsStep step, GsRect rect, char value)
{
  g_autoptr (GsBoard) after = gs_board_copy (gs_editor_get_board (self));

  gs_board_fill_rect (after, rect, value);
  gs_editor_set_cells (self, step, after);
}

static void
resize_axis (GsEditor *self, GsStep step, GsAxis axis, guint wanted)
{
  const GsBoard *board = gs_editor_get_board (self);
  guint lines = gs_board_lines (board, axis);
  guint kept = MIN (lines, wanted);

  gs_editor_apply (self, step,
                   gs_edit_new_lines (gs_editor_get_current (self), board, axis, kept, lines - kept,
                                      wanted - kept));
}

void
gs_editor_resize (GsEditor *self, GsStep step, guint rows, guint columns)
{
  if (step == GS_OWN_STEP)
    step = gs_editor_new_step (self);
  resize_axis (self, step, GS_AXIS_ROWS, rows);
  resize_axis (self, step, GS_AXIS_COLUMNS, columns);
}

gboolean
gs_editor_splice_lines (GsEditor *self, GsAxis axis, guint position, guint n_removed, guint n_blank,
                        GError **error)
{
  const GsBoard *board = gs_editor_get_board (self);
  guint lines = gs_board_lines (board, axis) - n_removed + n_blank;

  if (lines == 0) {
    g_set_error_literal (error, GS_ERROR, GS_ERROR_INVALID,
                         _ ("A board needs at least one row and one column"));
    return FALSE;
  }
  if (lines > GS_MAX_SIDE) {
    g_set_error (error, GS_ERROR, GS_ERROR_TOO_LARGE,
                 _ ("A board has at most %d rows and %d columns"), GS_MAX_SIDE, GS_MAX_SIDE);
    return FALSE;
  }
  return gs_editor_try_apply (
      self, GS_OWN_STEP,
      gs_edit_new_lines (gs_editor_get_current (self), board, axis, position, n_removed, n_blank),
      error);
}
