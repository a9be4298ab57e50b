/* Grading a board costs as much as a hundred changes to a planted one, and most changes spoil a
 * puzzle in a way that shows without grading: they leave a cell blind, or a camera free to turn.
 * So the search moves only among planted boards without flaws. A step makes one change, repairs the
 * flaws with more changes near them, and only then grades the board.
 *
 * Such a board has no free camera. So if the rules settle it, it has one best layout; cover.h says
 * why. */
#include "lib/surveillance/setter/anneal.h"

#include <string.h>

#include "lib/surveillance/reason/cover.h"
#include "lib/surveillance/setter/planted.h"

#define EFFORT_PER_CHANGE 30
#define CHANGES_PER_CHECK 1000

/* A step is given up if its first change makes more flaws than this, or their repair drags on. */
#define MAX_NEW_FLAWS 6
#define MAX_REPAIR_CHANGES 60
#define SETBACK_ODDS 40 /* one repair in so many may add a flaw, to get out of a dead end */

#define FOCUS_PERCENT 60 /* of the steps start near an undecided camera */

/* Points, for each camera or piece by which a board misses. */
#define COST_TOO_EASY 2
#define COST_STYLE 2
#define COST_PIECE 6

/* While it looks for a sparser puzzle, the search may pass through boards with this many more. */
#define SPARE_PIECES 2

typedef struct {
  GsPuzzleSearch *search;
  const GsPuzzlePlan *plan;
  const GsPuzzleStyle *style;
  GsPlantedBoard planted;
  GsCandidates candidates;
  guint n_types;
  guint unit;          /* how many cells most changes touch: 2 with symmetry */
  guint wanted_pieces; /* more than this costs points */
  guint max_pieces;    /* and more than this is a flaw */
  gboolean grades;     /* FALSE at first, while only the mix of types counts */

  /* The guint cells of the cameras where a change is most likely to help: those that the strongest
   * rules which leave any undecided leave so. For the current board, and for the one last graded.
   */
  GArray *focus;
  GArray *new_focus;

  guint64 n_changes;
  guint64 next_check;
  guint64 max_effort;
} Annealer;

static void
annealer_init (Annealer *self, GsPuzzleSearch *search, const GsPuzzleStyle *style, guint64 effort)
{
  const GsPuzzlePlan *plan = search->plan;

  *self = (Annealer){
    .search = search,
    .plan = plan,
    .style = style,
    .n_types = strlen (plan->types),
    .unit = plan->symmetry != GS_SYMMETRY_NONE ? 2 : 1,
    .wanted_pieces = plan->max_pieces,
    .max_pieces = plan->max_pieces,
    .focus = g_array_new (FALSE, FALSE, sizeof (guint)),
    .new_focus = g_array_new (FALSE, FALSE, sizeof (guint)),
    .max_effort = effort,
  };
  gs_planted_board_init (&self->planted, plan->base);
  gs_candidates_init (&self->candidates, self->planted.board);
}

static void
annealer_clear (Annealer *self)
{
  gs_candidates_clear (&self->candidates);
  gs_planted_board_clear (&self->planted);
  g_array_unref (self->focus);
  g_array_unref (self->new_focus);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Annealer, annealer_clear)

static gboolean
goes_on (Annealer *self)
{
  guint64 effort = self->n_changes * EFFORT_PER_CHANGE + self->candidates.effort;

  if (effort >= self->next_check) {
    if (effort >= self->max_effort || !gs_puzzle_search_goes_on (self->search))
      return FALSE;
    self->next_check = effort + CHANGES_PER_CHECK * EFFORT_PER_CHANGE;
  }
  return TRUE;
}

static guint
draw (Annealer *self, guint bound)
{
  return gs_puzzle_search_draw (self->search, bound);
}

static guint
draw_cell (Annealer *self)
{
  return draw (self, gs_board_area (self->plan->base));
}

/* @cell, or one in line with it up to and including the next wall. */
static guint
draw_cell_near (Annealer *self, guint cell)
{
  guint side = draw (self, 4);
  guint length = MIN (gs_planted_board_measure (&self->planted, cell, side) + 1,
                      gs_count_cells_beyond (self->plan->base, cell, side));

  return cell + draw (self, length + 1) * self->candidates.strides[side];
}

/* Left to itself the search fills a board with type 2, which is the easiest to fit in. */
static guint
count_surplus_twos (const GsPlantedBoard *planted)
{
  return gs_range_miss ((GsRange){ 0, (2 * planted->n_cameras + 4) / 5 }, planted->n_of_type[2]);
}

static guint
count_missing_wide (const GsPlantedBoard *planted)
{
  return gs_range_miss ((GsRange){ planted->n_cameras / 4, G_MAXUINT },
                        planted->n_of_type[3] + planted->n_of_type[4]);
}

static char
draw_type (Annealer *self)
{
  if (self->style->varied && count_missing_wide (&self->planted) > 0 && draw (self, 4) != 0)
    return "334"[draw (self, 3)];
  if (self->style->varied && count_surplus_twos (&self->planted) > 0)
    return "134"[draw (self, 3)];
  return self->plan->types[draw (self, self->n_types)];
}

static GsPiece
draw_camera (Annealer *self, guint cell, char value)
{
  return (GsPiece){ cell, value, gs_camera_facing (value - '0', draw (self, 4)) };
}

/* The image of a best layout is a best layout, so the only one has the board's symmetry. */
static void
put (Annealer *self, GsPiece piece)
{
  GsSymmetry symmetry = self->plan->symmetry;

  gs_planted_board_put (&self->planted, piece);
  if (symmetry != GS_SYMMETRY_NONE)
    gs_planted_board_put (&self->planted,
                          (GsPiece){ gs_symmetry_get_image (symmetry, self->plan->base, piece.cell),
                                     piece.value, gs_facing_get_image (piece.facing, symmetry) });
}

static void
change_cell (Annealer *self, guint cell)
{
  const char *base = self->plan->base->cells;
  GsPiece old = gs_planted_board_get (&self->planted, cell);
  guint choice = draw (self, 8);

  self->n_changes++;
  if (base[cell] != GS_FLOOR) {
    if (gs_is_camera (old.value))
      put (self, draw_camera (self, cell, old.value));
  } else if (choice < 3) {
    put (self, draw_camera (self, cell, draw_type (self)));
  } else if (choice < 5) {
    put (self, (GsPiece){ cell, old.value == GS_FLOOR ? GS_WALL : GS_FLOOR, 0 });
  } else {
    GsPiece other = gs_planted_board_get (&self->planted, draw_cell_near (self, cell));

    if (base[other.cell] == GS_FLOOR) {
      put (self, (GsPiece){ cell, other.value, other.facing });
      put (self, (GsPiece){ other.cell, old.value, old.facing });
    }
  }
}

static guint
count_pieces (const Annealer *self)
{
  return self->planted.n_walls + self->planted.n_cameras;
}

/* Each wall or camera too many or too few counts as a flaw, though it has no place. */
static guint
count_flaws (const Annealer *self)
{
  return self->planted.n_flaws + gs_range_miss (self->plan->walls, self->planted.n_walls) +
         gs_range_miss (self->style->cameras, self->planted.n_cameras) +
         gs_range_miss ((GsRange){ 0, self->max_pieces }, count_pieces (self));
}

/* Whether no flaw is left after up to @max_changes tries. */
static gboolean
repair (Annealer *self, guint max_changes)
{
  GsPlantedBoard *planted = &self->planted;
  guint n_flaws = count_flaws (self);

  for (guint i = 0; n_flaws > 0 && i < max_changes; i++) {
    guint n_kept = gs_planted_board_count_changes (planted);
    guint flaw = draw (self, n_flaws);
    guint cell =
        flaw < planted->n_flaws ? gs_planted_board_get_flaw (planted, flaw) : draw_cell (self);
    guint limit = n_flaws;

    while (draw (self, SETBACK_ODDS) == 0)
      limit += self->unit;
    change_cell (self, draw (self, 2) == 0 ? cell : draw_cell_near (self, cell));
    if (count_flaws (self) <= limit)
      n_flaws = count_flaws (self);
    else
      gs_planted_board_undo (planted, n_kept);
  }
  return n_flaws == 0;
}

static guint
count_undecided (Annealer *self, guint max_rounds)
{
  GsCandidates *candidates = &self->candidates;

  gs_cover_deduce (candidates, max_rounds);

  guint n_undecided = gs_candidates_count_unsettled (candidates);

  if (n_undecided > 0)
    g_array_set_size (self->new_focus, n_undecided);
  for (guint camera = 0, n = 0; n < n_undecided; camera++) {
    if (!gs_candidates_is_settled (candidates, camera))
      g_array_index (self->new_focus, guint, n++) = candidates->cameras[camera].cell;
  }
  return n_undecided;
}

/* 0 for the puzzle that is wanted. Stops counting above @limit.
 *
 * Each number of rounds that must not be enough costs points of its own, which leads the search up
 * from an easy board one round at a time. */
static guint
measure_cost (Annealer *self, guint limit)
{
  const GsPuzzleStyle *style = self->style;
  GsDifficulty difficulty = self->plan->difficulty;
  guint n_levels = difficulty > GS_DIFFICULTY_EASY ? gs_cover_get_rounds (difficulty - 1) + 1 : 0;
  guint n_cameras = self->planted.n_cameras;
  guint cost =
      COST_PIECE * gs_range_miss ((GsRange){ 0, self->wanted_pieces }, count_pieces (self));

  if (style->varied)
    cost +=
        COST_STYLE * (count_surplus_twos (&self->planted) + count_missing_wide (&self->planted));
  g_array_set_size (self->new_focus, 0);
  if (cost > limit || !self->grades)
    return cost;

  gs_candidates_reset (&self->candidates);
  for (guint rounds = 0; rounds < n_levels; rounds++) {
    guint n_undecided = count_undecided (self, rounds);
    guint shortfall = gs_range_miss ((GsRange){ style->min_undecided, G_MAXUINT }, n_undecided);

    cost += rounds + 1 == n_levels ? COST_TOO_EASY * shortfall : shortfall;
    if (rounds == 0 && style->opening)
      cost += COST_STYLE * gs_range_miss ((GsRange){ 0, n_cameras - n_cameras / 4 }, n_undecided);
    if (cost > limit)
      return cost;
  }
  return cost + style->unsolved_cost * count_undecided (self, gs_cover_get_rounds (difficulty));
}

/* The board has just been graded, and is the new place of the search. */
static void
accept_board (Annealer *self)
{
  GArray *spare = self->focus;

  gs_planted_board_keep (&self->planted);
  self->focus = self->new_focus;
  self->new_focus = spare;
}

/* Returns the cost after one step from a board of that @cost. */
static guint
take_step (Annealer *self, guint cost)
{
  const GArray *focus = self->focus;
  guint limit = cost;

  if (focus->len > 0 && draw (self, 100) < FOCUS_PERCENT)
    change_cell (self,
                 draw_cell_near (self, g_array_index (focus, guint, draw (self, focus->len))));
  else
    change_cell (self, draw_cell (self));
  while (draw (self, 100) < self->style->heat)
    limit += self->unit;

  if (gs_planted_board_count_changes (&self->planted) > 0 &&
      count_flaws (self) <= MAX_NEW_FLAWS * self->unit && repair (self, MAX_REPAIR_CHANGES)) {
    guint new_cost = measure_cost (self, limit);

    if (new_cost <= limit) {
      accept_board (self);
      return new_cost;
    }
  }
  gs_planted_board_undo (&self->planted, 0);
  return cost;
}

/* Whether the cost came down to 0. */
static gboolean
descend (Annealer *self)
{
  guint cost = measure_cost (self, G_MAXUINT);

  accept_board (self);
  while (cost > 0 && goes_on (self))
    cost = take_step (self, cost);
  return cost == 0;
}

static GsBoard *
find_puzzle (Annealer *self)
{
  while (!repair (self, CHANGES_PER_CHECK)) {
    gs_planted_board_keep (&self->planted);
    if (!goes_on (self))
      return NULL;
  }
  if (!self->grades && !descend (self))
    return NULL;
  self->grades = TRUE;
  return descend (self) ? gs_board_copy (self->planted.board) : NULL;
}

GsBoard *
gs_anneal_puzzle (GsPuzzleSearch *search, const GsPuzzleStyle *style, guint64 effort)
{
  g_auto (Annealer) self;

  annealer_init (&self, search, style, effort);

  /* On an open board a few cameras would watch everything, and leave no room for more. */
  for (guint i = 0; i < search->plan->walls.most; i += self.unit)
    put (&self, (GsPiece){ draw_cell (&self), GS_WALL, 0 });
  return find_puzzle (&self);
}

GsBoard *
gs_anneal_sparse_puzzle (GsPuzzleSearch *search, const GsPuzzleStyle *style, guint min_pieces,
                         guint64 effort)
{
  g_auto (Annealer) self;
  GsBoard *best = NULL;
  GsBoard *next;

  annealer_init (&self, search, style, effort);
  while ((next = find_puzzle (&self)) != NULL) {
    g_clear_pointer (&best, gs_board_unref);
    best = next;
    if (count_pieces (&self) <= min_pieces)
      break;
    self.wanted_pieces = count_pieces (&self) - 1;
    self.max_pieces = MIN (self.max_pieces, self.wanted_pieces + SPARE_PIECES * self.unit);
  }
  return best;
}
