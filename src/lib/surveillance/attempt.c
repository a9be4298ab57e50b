#include "lib/surveillance/attempt.h"

/* A hint compares as many cameras as it can while tracing about this many cells. */
#define HINT_EFFORT 500000

GsLayout *
gs_attempt_carry_over (const GsLayout *earlier, const GsBoard *board)
{
  if (earlier == NULL || earlier->board->columns != board->columns)
    return gs_layout_new (board, NULL);

  g_autoptr (GByteArray) facings = g_byte_array_new ();

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (gs_is_camera (board->cells[cell])) {
      const GsCamera *old = gs_layout_find_camera (earlier, cell);
      guint type = board->cells[cell] - '0';
      guint8 facing = old != NULL && old->type == type ? old->facing : gs_camera_facing (type, 0);

      g_byte_array_append (facings, &facing, 1);
    }
  }
  return gs_layout_new (board, facings->data);
}

GsLayout *
gs_attempt_turn (const GsLayout *attempt, guint cell)
{
  const GsCamera *camera = gs_layout_find_camera (attempt, cell);

  if (camera == NULL)
    return NULL;
  return gs_layout_new_turned (attempt, camera - attempt->cameras, gs_facing_turn (camera->facing));
}

GsLayout *
gs_attempt_hint (const GsLayout *attempt, const GsLayout *best, guint *turned_cell)
{
  guint tries = 1 + HINT_EFFORT / gs_board_area (attempt->board);
  GsLayout *hint = NULL;

  if (attempt->blind_cells <= best->blind_cells)
    return NULL;

  for (guint i = 0; i < attempt->n_cameras && tries > 0; i++) {
    if (attempt->cameras[i].facing == best->cameras[i].facing)
      continue;

    g_autoptr (GsLayout) turned = gs_layout_new_turned (attempt, i, best->cameras[i].facing);

    if (hint == NULL || turned->blind_cells < hint->blind_cells) {
      g_clear_pointer (&hint, gs_layout_unref);
      hint = g_steal_pointer (&turned);
      *turned_cell = attempt->cameras[i].cell;
    }
    tries--;
  }
  return hint;
}
