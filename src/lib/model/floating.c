#include "lib/model/floating.h"

#include "lib/base/error.h"
#include "lib/model/commands.h"

#include <glib/gi18n-lib.h>

gboolean
gs_floating_is_at (const GsFloating *self, GsEditor *editor, GsRect rect)
{
  return self->shown == gs_editor_get_board (editor) && gs_rect_equal (self->place, rect);
}

void
gs_floating_drop (GsFloating *self)
{
  g_clear_pointer (&self->under, gs_board_unref);
  g_clear_pointer (&self->block, gs_board_unref);
  g_clear_pointer (&self->shown, gs_board_unref);
}

/* Takes @block. */
static void
start (GsFloating *self, GsEditor *editor, GsBoard *block, GsRect place)
{
  gs_floating_drop (self);
  self->under = gs_board_copy (gs_editor_get_board (editor));
  self->shown = gs_board_ref (gs_editor_get_board (editor));
  self->block = block;
  self->place = place;
  self->step = gs_editor_new_step (editor);
}

void
gs_floating_lift (GsFloating *self, GsEditor *editor, GsRect rect)
{
  if (gs_floating_is_at (self, editor, rect))
    return;
  start (self, editor, gs_board_crop (gs_editor_get_board (editor), rect), rect);
  gs_board_fill_rect (self->under, rect, gs_puzzle_get (self->under->kind)->blank);
}

void
gs_floating_paste (GsFloating *self, GsEditor *editor, const GsBoard *block, GsPoint corner)
{
  GsRect place = gs_board_clip (
      gs_editor_get_board (editor),
      (GsRect){ corner.row, corner.column, (int) block->rows, (int) block->columns });

  start (self, editor, gs_board_crop (block, (GsRect){ 0, 0, place.rows, place.columns }), place);
  gs_floating_move (self, editor, corner);
}

void
gs_floating_move (GsFloating *self, GsEditor *editor, GsPoint corner)
{
  g_autoptr (GsBoard) after = gs_board_copy (self->under);

  self->place = gs_board_bounds (self->block);
  self->place.row = CLAMP (corner.row, 0, (int) after->rows - self->place.rows);
  self->place.column = CLAMP (corner.column, 0, (int) after->columns - self->place.columns);
  gs_board_stamp (after, self->block, self->place.row, self->place.column);
  gs_editor_retract (editor, self->step);
  gs_editor_set_cells (editor, self->step, after);
  gs_board_unref (self->shown);
  self->shown = gs_board_ref (gs_editor_get_board (editor));
}

gboolean
gs_floating_transform (GsFloating *self, GsEditor *editor, GsTransform transform, GError **error)
{
  g_autoptr (GsBoard) turned = gs_board_transform (self->block, transform);

  if (turned->rows > self->under->rows || turned->columns > self->under->columns) {
    g_set_error_literal (error, GS_ERROR, GS_ERROR_TOO_LARGE,
                         _ ("Turned, the selection would not fit on the board"));
    return FALSE;
  }
  gs_board_unref (self->block);
  self->block = g_steal_pointer (&turned);
  gs_floating_move (self, editor, (GsPoint){ self->place.row, self->place.column });
  return TRUE;
}

void
gs_floating_erase (GsFloating *self, GsEditor *editor)
{
  gs_editor_set_cells (editor, GS_OWN_STEP, self->under);
  gs_floating_drop (self);
}
