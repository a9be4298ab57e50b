#include "lib/surveillance/reason/candidates.h"

/* Added to the count of a cell that needs no watching, so that it never falls to 1 or 0. */
#define PLENTY 0x4000

void
gs_candidates_init (GsCandidates *self, const GsBoard *board)
{
  guint area = gs_board_area (board);

  *self = (GsCandidates){
    .board = board,
    .cameras = g_new (GsCandidateCamera, area),
    .cells = g_new (GsCandidateCell, area),
    .trail = g_new (GsNarrowing, 3 * (gsize) area), /* a camera can lose three facings */
    .lone_cells = g_new (guint, area + 1),
  };
  for (guint side = 0; side < 4; side++)
    self->strides[side] = gs_side_get_stride (board, side);
  gs_candidates_reset (self);
}

void
gs_candidates_clear (GsCandidates *self)
{
  g_free (self->cameras);
  g_free (self->cells);
  g_free (self->trail);
  g_free (self->lone_cells);
}

static void
add_camera (GsCandidates *self, guint home)
{
  const char *values = self->board->cells;
  GsCandidateCell *cells = self->cells;
  guint index = self->n_cameras++;
  GsCandidateCamera *camera = &self->cameras[index];

  camera->cell = home;
  camera->facings = gs_facing_set_all (values[home] - '0');

  guint is_fixed = gs_facing_set_is_single (camera->facings);

  for (guint side = 0; side < 4; side++) {
    guint stride = self->strides[side];
    guint room = gs_count_cells_beyond (self->board, home, side);
    guint length = 0;

    for (guint cell = home + stride; length < room && values[cell] != GS_WALL;
         cell += stride, length++) {
      cells[cell].n_possible++;
      cells[cell].n_certain += is_fixed;
      cells[cell].rays ^= index * 4 + side;
    }
    camera->reach[side] = length;
    self->effort += length;
  }
}

void
gs_candidates_reset (GsCandidates *self)
{
  const char *values = self->board->cells;
  GsCandidateCell *cells = self->cells;
  guint area = gs_board_area (self->board);
  guint *homes = self->lone_cells; /* free until the cameras are in */
  guint n_homes = 0;
  guint n_lone = 0;
  guint n_blind = 0;

  /* The generator does this for every board that it tries, so the loops have no branches. */
  for (guint cell = 0; cell < area; cell++) {
    guint is_taken = values[cell] != GS_FLOOR;

    cells[cell] = (GsCandidateCell){ is_taken * PLENTY, is_taken, 0 };
    homes[n_homes] = cell;
    n_homes += is_taken & (values[cell] != GS_WALL);
  }
  self->n_cameras = 0;
  for (guint i = 0; i < n_homes; i++)
    add_camera (self, homes[i]);
  for (guint cell = 0; cell < area; cell++) {
    self->lone_cells[n_lone] = cell;
    n_lone += cells[cell].n_possible == 1;
    n_blind += cells[cell].n_possible == 0;
  }
  self->n_lone = n_lone;
  self->n_blind = n_blind;
  self->n_narrowed = 0;
  self->effort += area;
}

static void
add_certainty (GsCandidates *self, guint camera, guint directions, int change)
{
  GsCandidateCell *cells = self->cells;

  GS_FOR_EACH_SIDE (side, directions) {
    GS_FOR_EACH_RAY_CELL (cell, self, camera, side)
      cells[cell].n_certain += change;
  }
}

void
gs_candidates_narrow (GsCandidates *self, guint camera, GsFacingSet facings, guint cause)
{
  GsCandidateCell *cells = self->cells;
  guint *lone_cells = self->lone_cells;
  GsFacingSet before = self->cameras[camera].facings;
  GsFacingSet after = before & facings;
  guint n_lone = self->n_lone;
  guint n_blind = self->n_blind;

  if (after == before)
    return;
  self->trail[self->n_narrowed++] = (GsNarrowing){ camera, before, cause };
  self->cameras[camera].facings = after;
  GS_FOR_EACH_SIDE (side, gs_facing_set_union (before) & ~gs_facing_set_union (after)) {
    GS_FOR_EACH_RAY_CELL (cell, self, camera, side) {
      guint n_possible = --cells[cell].n_possible;

      cells[cell].rays ^= camera * 4 + side;
      lone_cells[n_lone] = cell;
      n_lone += n_possible == 1;
      n_blind += n_possible == 0;
    }
    self->effort += 1 + self->cameras[camera].reach[side];
  }
  add_certainty (self, camera, gs_facing_set_common (after) & ~gs_facing_set_common (before), 1);
  self->n_lone = n_lone;
  self->n_blind = n_blind;
}

void
gs_candidates_undo (GsCandidates *self, GsCandidatesMark mark)
{
  GsCandidateCell *cells = self->cells;
  guint n_blind = self->n_blind;

  while (self->n_narrowed > mark.n_narrowed) {
    const GsNarrowing *last = &self->trail[--self->n_narrowed];
    guint camera = last->camera;
    GsFacingSet before = last->before;
    GsFacingSet after = self->cameras[camera].facings;

    GS_FOR_EACH_SIDE (side, gs_facing_set_union (before) & ~gs_facing_set_union (after)) {
      GS_FOR_EACH_RAY_CELL (cell, self, camera, side) {
        n_blind -= cells[cell].n_possible++ == 0;
        cells[cell].rays ^= camera * 4 + side;
      }
    }
    add_certainty (self, camera, gs_facing_set_common (after) & ~gs_facing_set_common (before), -1);
    self->cameras[camera].facings = before;
  }
  self->n_blind = n_blind;
  self->n_lone = mark.n_lone;
}

guint
gs_candidates_find_camera (const GsCandidates *self, guint cell)
{
  guint low = 0;

  for (guint high = self->n_cameras; high - low > 1;) {
    guint middle = (low + high) / 2;

    if (self->cameras[middle].cell <= cell)
      low = middle;
    else
      high = middle;
  }
  return low;
}

void
gs_candidates_list_rays (GsCandidates *self, guint cell, GArray *rays)
{
  const char *values = self->board->cells;

  g_array_set_size (rays, 0);
  for (guint side = 0; side < 4; side++) {
    guint room = gs_count_cells_beyond (self->board, cell, side);

    for (guint other = cell + self->strides[side]; room-- > 0 && values[other] != GS_WALL;
         other += self->strides[side]) {
      self->effort++;
      if (values[other] != GS_FLOOR) {
        guint ray = gs_candidates_find_camera (self, other) * 4 + (side ^ 2);

        g_array_append_val (rays, ray);
      }
    }
  }
}

guint
gs_candidates_count_unsettled (const GsCandidates *self)
{
  guint count = 0;

  for (guint camera = 0; camera < self->n_cameras; camera++)
    count += !gs_candidates_is_settled (self, camera);
  return count;
}
