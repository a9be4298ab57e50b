#include "lib/surveillance/play.h"

#include "lib/surveillance/reason/hint.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

/* 0 unless the cell holds a camera that can be turned. */
static guint
get_turnable_type (const GsAttempt *attempt, guint cell)
{
  char value = attempt->board->cells[cell];

  return gs_is_camera (value) && gs_camera_n_facings (value - '0') > 1 ? value - '0' : 0;
}

/* -1 if this type has no such facing. */
static int
count_turns (guint type, guint facing)
{
  int turns = (int) gs_camera_n_facings (type) - 1;

  while (turns >= 0 && gs_camera_facing (type, turns) != facing)
    turns--;
  return turns;
}

static GByteArray *
dup_facings (const GsAttempt *attempt)
{
  const GsBoard *board = attempt->board;
  GByteArray *facings = g_byte_array_sized_new (1);

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (gs_is_camera (board->cells[cell])) {
      guint8 facing = get_turnable_type (attempt, cell) != 0
                          ? gs_attempt_get_mark (attempt, cell) & GS_ALL_DIRECTIONS
                          : gs_camera_facing (board->cells[cell] - '0', 0);

      g_byte_array_append (facings, &facing, 1);
    }
  }
  return facings;
}

GsLayout *
gs_attempt_dup_layout (const GsAttempt *attempt)
{
  g_autoptr (GByteArray) facings = dup_facings (attempt);

  return gs_layout_new (attempt->board, facings->data);
}

/* The facing whose beams point most nearly along the drag. Opposite beams would cancel, so for
 * type 2 either end counts. */
static guint
aim (guint type, GsPoint from, GsPoint to)
{
  guint best = 0;
  int best_score = G_MININT;

  for (guint turns = 0; turns < gs_camera_n_facings (type); turns++) {
    guint facing = gs_camera_facing (type, turns);
    int score = 0;

    for (guint direction = GS_NORTH; direction <= GS_WEST; direction <<= 1) {
      int along = gs_direction_row_step (direction) * (to.row - from.row) +
                  gs_direction_column_step (direction) * (to.column - from.column);

      if (facing & direction)
        score += type == 2 ? abs (along) : along;
    }
    if (score > best_score) {
      best = facing;
      best_score = score;
    }
  }
  return best;
}

static void
move (GsAttempt *attempt, GsMove move)
{
  guint type = move.type != GS_MOVE_CLAIM_NONE ? get_turnable_type (attempt, move.cell) : 0;

  if (type == 0)
    return;

  guint mark = gs_attempt_get_mark (attempt, move.cell);
  int n_facings = (int) gs_camera_n_facings (type);
  int turns = count_turns (type, mark & GS_ALL_DIRECTIONS);
  GsPoint place = gs_board_locate (attempt->board, move.cell);

  if (move.type == GS_MOVE_NOTE)
    mark ^= mark != 0 ? GS_MARK_SETTLED : 0;
  else if (mark & GS_MARK_SETTLED)
    return;
  else if (move.type == GS_MOVE_PRIMARY)
    mark = gs_camera_facing (type, (turns + 1) % n_facings);
  else if (move.type == GS_MOVE_SECONDARY)
    mark = turns == 0 ? 0 : gs_camera_facing (type, turns < 0 ? n_facings - 1 : turns - 1);
  else if (!gs_point_equal (place, move.to))
    mark = aim (type, place, move.to);
  gs_attempt_set_mark (attempt, move.cell, mark);
}

static gboolean
is_possible (const GsAttempt *attempt)
{
  for (guint i = 0; i < attempt->marks->len; i++) {
    GsPlayerMark mark = g_array_index (attempt->marks, GsPlayerMark, i);
    guint type = get_turnable_type (attempt, mark.cell);

    if (type == 0 || count_turns (type, mark.value & ~GS_MARK_SETTLED) < 0)
      return FALSE;
  }
  return attempt->found->len == 0;
}

static gboolean
assess (const GsAttempt *attempt, const GsSolution *proven, char **status)
{
  g_autoptr (GsLayout) layout = gs_attempt_dup_layout (attempt);
  guint unaimed = 0;

  for (guint i = 0; i < layout->n_cameras; i++)
    unaimed += layout->cameras[i].facing == 0;

  g_autofree char *cells = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u cell unwatched", "%u cells unwatched", layout->blind_cells),
      layout->blind_cells);
  g_autofree char *cameras = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u camera to aim", "%u cameras to aim", unaimed), unaimed);

  *status = g_strjoin (" · ", cells, unaimed > 0 ? cameras : NULL, NULL);
  return proven != NULL && unaimed == 0 && mpz_cmp_ui (proven->answer, layout->blind_cells) == 0;
}

static GsHint *
find_hint (const GsAttempt *attempt, const GsSolution *proven, const GsBudget *budget,
           GError **error)
{
  g_autoptr (GByteArray) facings = dup_facings (attempt);
  g_autoptr (GsCameraHint) next = gs_camera_hint_new (attempt->board, facings->data, budget, error);

  if (next == NULL)
    return NULL;
  g_assert (next->type != GS_CAMERA_HINT_SOLVED);

  GsHint *hint = gs_hint_new (attempt, &next->step->base);

  hint->is_correction = next->type == GS_CAMERA_HINT_WRONG_MOVE;

  /* Where a cell forces a camera, finding the camera is part of the hint's second stage. */
  const GArray *cells = next->step->base.cells;
  gboolean starts_at_cell =
      !hint->is_correction && g_str_equal (next->step->base.rule, "only-watcher");

  g_array_append_val (starts_at_cell ? hint->reason : hint->look, next->camera);
  g_array_append_vals (starts_at_cell ? hint->look : hint->reason, cells->data, cells->len);
  gs_attempt_set_mark (hint->after, next->camera, next->facing);
  return hint;
}

const GsPlayMethods gs_surveillance_play = {
  .controls = N_ (
      "Click a camera to turn it, or drag from it to aim it. A right click turns it back. Ctrl+click locks a camera that you are sure of, or unlocks it."),
  .move = move,
  .is_possible = is_possible,
  .assess = assess,
  .find_hint = find_hint,
};
