#include "lib/surveillance/setter/exhaustive.h"

#include <string.h>

#include "lib/surveillance/reason/cover.h"

#define EFFORT_PER_CHECK 50000

/* With more cameras than this, a board that even long suppositions leave open is skipped. */
#define MAX_CAMERAS_TO_TRY 24

typedef struct {
  GsPuzzleSearch *search;
  GsBoard *board;
  GsCandidates candidates;
  GArray *free_cells; /* guint; one of each cell and its image, in random order */
  guint n_walls;
  guint n_cameras;
  guint64 next_check;
} Trier;

/* How many cells change with @cell; 0 if it may not change, or its image stands for it. */
static guint
weigh_cell (const GsPuzzlePlan *plan, guint cell)
{
  guint image = gs_symmetry_get_image (plan->symmetry, plan->base, cell);

  return plan->base->cells[cell] != GS_FLOOR || image < cell ? 0 : image == cell ? 1 : 2;
}

guint64
gs_count_plan_boards (const GsPuzzlePlan *plan, guint n_added)
{
  g_autofree guint64 *counts = g_new0 (guint64, n_added + 1);
  guint n_values = strlen (plan->types) + plan->may_add_five +
                   (plan->walls.most > gs_board_count (plan->base, "6"));

  counts[0] = 1;
  for (guint cell = 0; cell < gs_board_area (plan->base); cell++) {
    guint weight = weigh_cell (plan, cell);

    for (guint n = n_added; weight > 0 && n >= weight; n--)
      counts[n] = MIN (counts[n] + n_values * counts[n - weight], G_MAXUINT32);
  }
  return counts[n_added];
}

static gboolean
is_puzzle (GsCandidates *candidates, GsDifficulty difficulty)
{
  gs_candidates_reset (candidates);
  if (candidates->n_blind > 0)
    return FALSE;
  for (GsDifficulty level = GS_DIFFICULTY_EASY; level <= difficulty; level++) {
    if (!gs_cover_deduce (candidates, gs_cover_get_rounds (level)))
      return FALSE;
    if (gs_candidates_count_unsettled (candidates) == 0)
      return level == difficulty && !gs_cover_has_free_camera (candidates);
  }
  if (difficulty != GS_DIFFICULTY_EXPERT || candidates->n_cameras > MAX_CAMERAS_TO_TRY)
    return FALSE;
  gs_candidates_reset (candidates);
  return gs_cover_has_one_layout (candidates);
}

static gboolean
try_board (Trier *self)
{
  const GsPuzzlePlan *plan = self->search->plan;

  if (self->candidates.effort >= self->next_check) {
    self->next_check = self->candidates.effort + EFFORT_PER_CHECK;
    gs_puzzle_search_goes_on (self->search);
  }
  return self->n_walls >= plan->walls.least && self->n_cameras >= plan->cameras.least &&
         is_puzzle (&self->candidates, plan->difficulty);
}

/* Adds @n_left pieces on the free cells from number @first on. If TRUE, they are left there. */
static gboolean
try_additions (Trier *self, guint first, guint n_left)
{
  const GsPuzzlePlan *plan = self->search->plan;
  char *cells = self->board->cells;

  if (n_left == 0)
    return try_board (self);
  for (guint i = first; i < self->free_cells->len && self->search->stopped == NULL; i++) {
    guint cell = g_array_index (self->free_cells, guint, i);
    guint image = gs_symmetry_get_image (plan->symmetry, plan->base, cell);
    guint weight = image == cell ? 1 : 2;

    if (cells[cell] != GS_FLOOR)
      continue;
    for (guint n = 0; weight <= n_left && n <= strlen (plan->types); n++) {
      guint *count = n == 0 ? &self->n_walls : &self->n_cameras;

      if (*count + weight > (n == 0 ? plan->walls : plan->cameras).most)
        continue;
      cells[cell] = cells[image] = n == 0 ? GS_WALL : plan->types[n - 1];
      *count += weight;
      if (try_additions (self, i + 1, n_left - weight))
        return TRUE;
      *count -= weight;
    }
    cells[cell] = cells[image] = GS_FLOOR;
  }
  return FALSE;
}

/* The same, where one of the additions is a type 5 camera. */
static gboolean
try_with_five (Trier *self, guint n_added)
{
  const GsPuzzlePlan *plan = self->search->plan;
  char *cells = self->board->cells;

  for (guint i = 0; plan->may_add_five && i < self->free_cells->len; i++) {
    guint cell = g_array_index (self->free_cells, guint, i);
    guint image = gs_symmetry_get_image (plan->symmetry, plan->base, cell);
    guint weight = weigh_cell (plan, cell);

    if (weight > n_added || self->n_cameras + weight > plan->cameras.most)
      continue;
    cells[cell] = cells[image] = '5';
    self->n_cameras += weight;
    if (try_additions (self, 0, n_added - weight))
      return TRUE;
    self->n_cameras -= weight;
    cells[cell] = cells[image] = GS_FLOOR;
  }
  return FALSE;
}

GsBoard *
gs_try_plan_boards (GsPuzzleSearch *search, guint n_added)
{
  const GsPuzzlePlan *plan = search->plan;
  g_autoptr (GsBoard) board = gs_board_copy (plan->base);
  g_autoptr (GArray) free_cells = g_array_new (FALSE, FALSE, sizeof (guint));
  Trier self = {
    .search = search,
    .board = board,
    .free_cells = free_cells,
    .n_walls = gs_board_count (board, "6"),
    .n_cameras = gs_board_count (board, GS_CAMERAS),
  };

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (weigh_cell (plan, cell) > 0)
      g_array_insert_val (free_cells, gs_puzzle_search_draw (search, free_cells->len + 1), cell);
  }
  gs_candidates_init (&self.candidates, board);

  gboolean found = try_additions (&self, 0, n_added) || try_with_five (&self, n_added);

  gs_candidates_clear (&self.candidates);
  return found ? g_steal_pointer (&board) : NULL;
}
