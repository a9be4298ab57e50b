/* Boards with one change are tried, then those with two, and so on while that is quick. After that,
 * annealing looks for a board with few changes, though perhaps not the fewest. All limits are on
 * effort, so the result does not depend on the speed of the machine. */
#include "lib/princesses/reason/fewest-edits.h"

#define EFFORT_FOR_PROOF 12000000
#define EFFORT_FOR_ANNEALING 20000000 /* once there is a result */
#define EFFORT_FOR_RESULT 150000000
#define MAX_ROUNDS 24
#define STEPS_PER_ROUND 1500

static const char all_values[] = { GS_SEAT_S, GS_SEAT_Y, GS_NO_SEAT };

#define N_VALUES G_N_ELEMENTS (all_values)

typedef struct {
  GsSeatDesign *design;
  guint max_changes;
  guint max_boards;
  GPtrArray *boards; /* all with max_changes changes */
  guint64 last_effort;
  gboolean left_some_out;

  /* An edit is a number: the first of its two cells times N_VALUES, plus its value's place. */
  guint *order;   /* of the cells */
  guint8 *barred; /* for each edit */
} Finder;

static void
finder_clear (Finder *self)
{
  g_ptr_array_unref (self->boards);
  g_free (self->order);
  g_free (self->barred);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Finder, finder_clear)

static void
finder_init (Finder *self, GsSeatDesign *design, guint max_boards, guint64 effort)
{
  guint area = gs_board_area (design->board);

  *self = (Finder){
    .design = design,
    .max_boards = max_boards,
    .boards = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_board_unref),
    .last_effort = design->search->effort + effort,
    .order = gs_shuffle_indices (design->rand, area),
    .barred = g_new0 (guint8, area * N_VALUES),
  };
  gs_seat_design_load (design, design->original);
}

static gboolean
has_effort_left (const Finder *self)
{
  return self->design->search->error == NULL && self->design->search->effort < self->last_effort;
}

static void
keep_board (Finder *self)
{
  if (self->boards->len < self->max_boards &&
      !g_ptr_array_find_with_equal_func (self->boards, self->design->board, gs_board_equal, NULL))
    g_ptr_array_add (self->boards, gs_board_copy (self->design->board));
}

/* Lists and bars the edits of @cell that are still open. */
static void
list_edits (Finder *self, guint cell, gboolean weakening, GArray *edits)
{
  const GsSeatDesign *design = self->design;
  guint image = gs_symmetry_get_image (design->symmetry, design->board, cell);

  if (design->board->cells[cell] != design->original->cells[cell] ||
      design->board->cells[image] != design->original->cells[image])
    return;
  for (guint i = 0; i < N_VALUES; i++) {
    guint edit = MIN (cell, image) * N_VALUES + i;

    if (!self->barred[edit] && all_values[i] != design->board->cells[cell] &&
        gs_seat_design_weakens (design, cell, all_values[i]) == weakening &&
        gs_seat_design_allows (design, cell, all_values[i])) {
      self->barred[edit] = TRUE;
      g_array_append_val (edits, edit);
    }
  }
}

/* Edits of which every board that meets the goal from here has at least one. With too many groups,
 * one of those just counted must go, so one of their seats must be weakened. With too few, some
 * cell must be strengthened. */
static GArray *
list_needed_edits (Finder *self)
{
  const GsSeatDesign *design = self->design;
  GArray *edits = g_array_new (FALSE, FALSE, sizeof (guint));

  if (design->n_groups > design->goal.groups) {
    for (guint i = 0; i < design->group_seats->len; i++)
      list_edits (self, g_array_index (design->group_seats, guint, i), TRUE, edits);
  } else {
    for (guint i = 0; i < gs_board_area (design->board); i++) {
      list_edits (self, self->order[i], FALSE, edits);
      if (design->n_groups == design->goal.groups)
        list_edits (self, self->order[i], TRUE, edits);
    }
    design->search->effort += 4 * (guint64) gs_board_area (design->board);
  }
  for (guint i = 0; i < edits->len; i++)
    self->barred[g_array_index (edits, guint, i)] = FALSE;
  return edits;
}

static gboolean
can_reach_enough_allies (const Finder *self)
{
  const GsSeatDesign *design = self->design;

  return design->n_changes <= self->max_changes &&
         gs_board_count (design->board, "S") + (self->max_changes - design->n_changes) >=
             design->search->min_s;
}

/* An edit that has had its turn stays barred for those after it, so no board comes up twice. */
static void
try_edits (Finder *self)
{
  GsSeatDesign *design = self->design;

  if (!can_reach_enough_allies (self) || !has_effort_left (self)) {
    self->left_some_out = TRUE;
    return;
  }
  if (gs_seat_design_meets_goal (design)) {
    keep_board (self);
    return;
  }
  if (design->n_changes == self->max_changes) {
    self->left_some_out = TRUE;
    return;
  }

  g_autoptr (GArray) edits = list_needed_edits (self);

  for (guint i = 0; i < edits->len && self->boards->len < self->max_boards; i++) {
    guint edit = g_array_index (edits, guint, i);
    GsSeatUndo undo = gs_seat_design_edit (design, edit / N_VALUES, all_values[edit % N_VALUES]);

    try_edits (self);
    gs_seat_design_undo (design, undo);
    self->barred[edit] = TRUE;
  }
  for (guint i = 0; i < edits->len; i++)
    self->barred[g_array_index (edits, guint, i)] = FALSE;
}

static GsEditsOutcome
try_up_to (Finder *self, guint max_changes)
{
  self->max_changes = max_changes;
  self->left_some_out = FALSE;
  try_edits (self);
  if (self->boards->len > 0)
    return GS_EDITS_FOUND;
  return self->left_some_out || self->design->search->error != NULL ? GS_EDITS_NOT_FOUND
                                                                    : GS_EDITS_IMPOSSIBLE;
}

GsEditsOutcome
gs_seat_design_try_all (GsSeatDesign *design, guint64 effort)
{
  g_auto (Finder) finder;

  finder_init (&finder, design, 1, effort);

  GsEditsOutcome outcome = try_up_to (&finder, gs_board_area (design->board) + 1);

  if (outcome == GS_EDITS_FOUND)
    gs_seat_design_load (design, finder.boards->pdata[0]);
  return outcome;
}

/* Weakens seats of groups at random until there are not too many. FALSE if that cannot be done. */
static gboolean
thin_out (Finder *self)
{
  GsSeatDesign *design = self->design;

  for (gs_seat_design_count (design); design->n_groups > design->goal.groups;
       gs_seat_design_count (design)) {
    g_autoptr (GArray) edits = list_needed_edits (self);

    if (edits->len == 0 || !has_effort_left (self))
      return FALSE;

    guint edit =
        g_array_index (edits, guint, g_rand_int_range (design->rand, 0, (gint32) edits->len));

    gs_seat_design_edit (design, edit / N_VALUES, all_values[edit % N_VALUES]);
  }
  return TRUE;
}

/* Takes back each edit that the board can do without: with @met, to meet the goal, and otherwise to
 * stay within the goal's groups. */
static void
drop_needless_edits (Finder *self, gboolean met)
{
  GsSeatDesign *design = self->design;

  for (guint i = 0; i < gs_board_area (design->board) && has_effort_left (self); i++) {
    guint cell = self->order[i];

    if (design->board->cells[cell] == design->original->cells[cell])
      continue;

    GsSeatUndo undo = gs_seat_design_restore (design, cell);

    if (!gs_seat_design_meets_goal (design) && (met || design->n_groups > design->goal.groups))
      gs_seat_design_undo (design, undo);
  }
}

static void
anneal_once (Finder *self)
{
  GsSeatDesign *design = self->design;

  gs_seat_design_load (design, design->original);
  if (!thin_out (self))
    return;
  drop_needless_edits (self, FALSE);

  /* Thrift can keep the annealing from ever reaching the goal, so it comes second. */
  if (!gs_seat_design_anneal (design, STEPS_PER_ROUND, FALSE))
    return;
  gs_seat_design_anneal (design, STEPS_PER_ROUND, TRUE);
  drop_needless_edits (self, TRUE);
  if (design->n_changes < self->max_changes) {
    g_ptr_array_set_size (self->boards, 0);
    self->max_changes = design->n_changes;
  }
  if (design->n_changes == self->max_changes)
    keep_board (self);
}

/* @least_changes is known to be needed. */
static void
anneal (Finder *self, guint least_changes, guint64 last_effort)
{
  const GsSeatSearch *search = self->design->search;
  guint64 start = search->effort;

  self->max_changes = G_MAXUINT;
  self->last_effort = last_effort;
  for (guint round = 0; has_effort_left (self); round++) {
    gboolean is_done = self->max_changes == least_changes && self->boards->len == self->max_boards;

    if (self->boards->len > 0
            ? is_done || round >= MAX_ROUNDS || search->effort > start + EFFORT_FOR_ANNEALING
            : round >= 4 * MAX_ROUNDS)
      break;
    anneal_once (self);
  }
}

/* Puts the boards in front of those in @boards. With @to_beat, only a proof is tried. */
static GsEditsOutcome
find_with_values (GsSeatDesign *design, const char *new_values, guint max_boards,
                  guint64 last_effort, guint *to_beat, GPtrArray *boards)
{
  GsEditsOutcome outcome = GS_EDITS_NOT_FOUND;
  g_auto (Finder) finder;
  guint changes = 0;

  design->new_values = new_values;
  finder_init (&finder, design, max_boards, EFFORT_FOR_PROOF);
  while (outcome == GS_EDITS_NOT_FOUND && changes < *to_beat && has_effort_left (&finder))
    outcome = try_up_to (&finder, changes++);
  if (outcome == GS_EDITS_NOT_FOUND && *to_beat == G_MAXUINT)
    anneal (&finder, changes - 1, last_effort);
  if (finder.boards->len == 0)
    return outcome;

  for (guint i = 0; i < finder.boards->len; i++)
    g_ptr_array_insert (boards, (int) i, gs_board_ref (finder.boards->pdata[i]));
  *to_beat = finder.max_changes;
  return GS_EDITS_FOUND;
}

GsEditsOutcome
gs_seat_design_find_fewest (GsSeatDesign *design, const char *new_values, guint max_boards,
                            GPtrArray *boards)
{
  g_autofree char *with_gaps = g_strdup_printf ("%s%c", new_values, GS_NO_SEAT);
  guint64 last_effort = design->search->effort + EFFORT_FOR_RESULT;
  guint to_beat = G_MAXUINT;

  find_with_values (design, new_values, max_boards, last_effort, &to_beat, boards);
  gs_budget_report (design->search->budget, 0.5);

  GsEditsOutcome outcome =
      find_with_values (design, with_gaps, max_boards, last_effort, &to_beat, boards);

  design->new_values = new_values;
  return to_beat != G_MAXUINT ? GS_EDITS_FOUND : outcome;
}
