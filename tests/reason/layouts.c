#include "reason/layouts.h"

#include <string.h>

static Cells
look (const GsBoard *board, guint cell, guint facing)
{
  Cells seen = 0;

  for (guint direction = 1; direction < 16; direction *= 2) {
    int row = (int) (cell / board->columns);
    int column = (int) (cell % board->columns);

    while (facing & direction && gs_board_contains (board, row, column) &&
           gs_board_get (board, row, column) != GS_WALL) {
      if (gs_board_get (board, row, column) == GS_FLOOR)
        seen |= (Cells) 1 << (row * board->columns + column);
      row += gs_direction_row_step (direction);
      column += gs_direction_column_step (direction);
    }
  }
  return seen;
}

/* @reach has, for each camera, all that it and the later ones can see. */
static void
try_layouts (Layouts *self, Layout *layout, guint camera, Cells unwatched, const Cells *reach)
{
  guint n_blind = __builtin_popcountll (unwatched & ~reach[camera]);

  if (n_blind > self->answer)
    return;
  if (camera == self->n_cameras) {
    if (n_blind < self->answer)
      g_array_set_size (self->best, 0);
    self->answer = n_blind;
    g_array_append_val (self->best, *layout);
    return;
  }
  GS_FOR_EACH_FACING (facing, self->all[camera]) {
    layout->facings[camera] = facing;
    try_layouts (self, layout, camera + 1, unwatched & ~self->sight[camera][facing], reach);
  }
}

void
layouts_init (Layouts *self, const GsBoard *board)
{
  Cells reach[MAX_CAMERAS + 1] = { 0 };

  g_assert_cmpuint (gs_board_area (board), <=, 64);
  *self =
      (Layouts){ board, .answer = G_MAXUINT, .best = g_array_new (FALSE, FALSE, sizeof (Layout)) };
  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    self->floor |= (Cells) (board->cells[cell] == GS_FLOOR) << cell;
    if (!gs_is_camera (board->cells[cell]))
      continue;
    g_assert_cmpuint (self->n_cameras, <, MAX_CAMERAS);
    for (guint turns = 0; turns < 4; turns++) {
      guint facing = gs_camera_facing (board->cells[cell] - '0', turns);

      self->all[self->n_cameras] |= 1 << facing;
      self->sight[self->n_cameras][facing] = look (board, cell, facing);
    }
    self->cells[self->n_cameras++] = cell;
  }
  for (guint camera = self->n_cameras; camera-- > 0;)
    reach[camera] = reach[camera + 1] | layouts_get_possible (self, self->all, camera);
  try_layouts (self, &(Layout){ { 0 } }, 0, self->floor, reach);
}

void
layouts_clear (Layouts *self)
{
  g_array_unref (self->best);
}

guint
layouts_find_camera (const Layouts *self, guint cell)
{
  guint camera = 0;

  while (camera < self->n_cameras && self->cells[camera] != cell)
    camera++;
  g_assert_cmpuint (camera, <, self->n_cameras);
  return camera;
}

static gboolean
keeps_to (const Layouts *self, guint index, const GsFacingSet *left)
{
  for (guint camera = 0; camera < self->n_cameras; camera++) {
    if (!(left[camera] >> g_array_index (self->best, Layout, index).facings[camera] & 1))
      return FALSE;
  }
  return TRUE;
}

guint
layouts_count (const Layouts *self, const GsFacingSet *left)
{
  guint count = 0;

  for (guint i = 0; i < self->best->len; i++)
    count += keeps_to (self, i, left);
  return count;
}

GsFacingSet
layouts_get_facings (const Layouts *self, const GsFacingSet *left, guint camera)
{
  GsFacingSet facings = 0;

  for (guint i = 0; i < self->best->len; i++)
    facings |= keeps_to (self, i, left) << g_array_index (self->best, Layout, i).facings[camera];
  return facings;
}

Cells
layouts_get_possible (const Layouts *self, const GsFacingSet *left, guint camera)
{
  Cells cells = 0;

  GS_FOR_EACH_FACING (facing, left[camera])
    cells |= self->sight[camera][facing];
  return cells;
}

Cells
layouts_get_certain (const Layouts *self, const GsFacingSet *left)
{
  Cells cells = 0;

  for (guint camera = 0; camera < self->n_cameras; camera++) {
    Cells always = self->floor;

    GS_FOR_EACH_FACING (facing, left[camera])
      always &= self->sight[camera][facing];
    cells |= always;
  }
  return cells;
}

/* One round of only-watcher. FALSE for a contradiction. */
static gboolean
apply_round (const Layouts *self, GsFacingSet *left, Cells needed)
{
  Cells once = 0;
  Cells twice = 0;
  gboolean is_sound = TRUE;

  for (guint camera = 0; camera < self->n_cameras; camera++) {
    twice |= once & layouts_get_possible (self, left, camera);
    once |= layouts_get_possible (self, left, camera);
  }
  for (guint camera = 0; camera < self->n_cameras; camera++) {
    Cells own = layouts_get_possible (self, left, camera) & ~twice & needed;

    GS_FOR_EACH_FACING (facing, left[camera]) {
      if (own & ~self->sight[camera][facing])
        left[camera] &= ~(1 << facing);
    }
    is_sound &= left[camera] != 0;
  }
  return is_sound && (needed & ~once) == 0;
}

gboolean
layouts_refute (const Layouts *self, const GsFacingSet *left, Cells needed, guint camera,
                guint facing, guint max_rounds)
{
  GsFacingSet supposed[MAX_CAMERAS];

  memcpy (supposed, left, sizeof supposed);
  supposed[camera] = 1 << facing;
  for (guint round = 0; round < max_rounds; round++) {
    if (!apply_round (self, supposed, needed))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_pointless (const Layouts *self, const GsFacingSet *left, guint camera, guint facing)
{
  Cells open = ~layouts_get_certain (self, left);
  Cells seen = self->sight[camera][facing] & open;

  GS_FOR_EACH_FACING (other, left[camera]) {
    Cells more = self->sight[camera][other] & open;

    if (more != seen && (seen & ~more) == 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_solved_by (const Layouts *self, guint max_rounds)
{
  GsFacingSet left[MAX_CAMERAS];
  GsFacingSet before[MAX_CAMERAS] = { 0 };
  Cells needed = 0;
  gboolean is_solved = TRUE;

  memcpy (left, self->all, sizeof left);
  for (guint camera = 0; camera < self->n_cameras; camera++)
    needed |= layouts_get_possible (self, left, camera);
  while (memcmp (before, left, sizeof left) != 0) {
    memcpy (before, left, sizeof left);
    g_assert_true (apply_round (self, left, needed));
    for (guint camera = 0; camera < self->n_cameras; camera++) {
      GS_FOR_EACH_FACING (facing, left[camera]) {
        if (is_pointless (self, left, camera, facing) ||
            layouts_refute (self, left, needed, camera, facing, max_rounds))
          left[camera] &= ~(1 << facing);
      }
    }
  }
  for (guint camera = 0; camera < self->n_cameras; camera++)
    is_solved &= __builtin_popcount (left[camera]) == 1;
  return is_solved;
}

GsDifficulty
layouts_grade (const Layouts *self)
{
  return self->best->len > 1      ? GS_DIFFICULTY_NONE
         : is_solved_by (self, 0) ? GS_DIFFICULTY_EASY
         : is_solved_by (self, 1) ? GS_DIFFICULTY_MEDIUM
         : is_solved_by (self, 4) ? GS_DIFFICULTY_HARD
                                  : GS_DIFFICULTY_EXPERT;
}
