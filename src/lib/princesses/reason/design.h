/* A board that is being changed, a cell at a time, until it has the groups and the difficulty that
 * are wanted. Generating and Make Unique both work on one. */
#pragma once

#include "lib/model/symmetry.h"
#include "lib/princesses/reason/ally-sets.h"

typedef enum {
  GS_BRANCH_EITHER,
  GS_BRANCH_NEEDED,
  GS_BRANCH_NOT_NEEDED,
} GsBranchGoal;

typedef struct {
  guint groups; /* from 1 to GS_MAX_PUZZLE_GROUPS */

  /* These count only if most_points is not 0. */
  guint least_points;
  guint most_points;
  guint least_allies;
  GsBranchGoal branch;
} GsSeatGoal;

GsSeatGoal gs_seat_goal_for_level (guint groups, GsDifficulty level);

typedef struct {
  GsBoard *original;
  GsBoard *board;  /* unshared */
  guint n_changes; /* the cells in which those two differ */

  GsSeatGoal goal;
  GsSymmetry symmetry;
  const char *old_values; /* only cells that held one of these may change */
  const char *new_values; /* and only to one of these */
  GRand *rand;            /* borrowed */
  GsSeatSearch *search;   /* once it has an error, no board meets the goal */

  /* As of the last gs_seat_design_count(): the groups, but at most one more than the goal's, and
   * the guint seats of those groups. */
  guint n_groups;
  GArray *group_seats;

  GsAllySets *sets; /* private */
} GsSeatDesign;

/* At first, Y may change to S and there is no symmetry. */
GsSeatDesign *gs_seat_design_new (const GsBoard *original, GsRules rules, GsSeatGoal goal,
                                  GRand *rand, const GsBudget *budget);
void gs_seat_design_free (GsSeatDesign *self);

/* FALSE, with GS_ERROR_IMPOSSIBLE, if the rules, the size or the symmetry plainly rule out the
 * goal. */
gboolean gs_seat_design_check_goal (const GsSeatDesign *self, GError **error);

/* An edit sets a cell and its image. This undoes it. */
typedef struct {
  guint cells[2];
  char values[2];
} GsSeatUndo;

gboolean gs_seat_design_allows (const GsSeatDesign *self, guint cell, char value);
GsSeatUndo gs_seat_design_edit (GsSeatDesign *self, guint cell, char value);
GsSeatUndo gs_seat_design_restore (GsSeatDesign *self, guint cell);
void gs_seat_design_undo (GsSeatDesign *self, GsSeatUndo undo);

/* Makes the board like @board, which is the original or was made from it. */
void gs_seat_design_load (GsSeatDesign *self, const GsBoard *board);

/* Whether the edit takes an ally or a seat away from @cell. Only such edits remove groups, and only
 * groups through that cell. */
gboolean gs_seat_design_weakens (const GsSeatDesign *self, guint cell, char value);

void gs_seat_design_count (GsSeatDesign *self);

/* Counts, and then grades if it has to. */
gboolean gs_seat_design_meets_goal (GsSeatDesign *self);

/* Makes @n_steps random edits by simulated annealing, and leaves the board with the fewest changes
 * that met the goal. FALSE if none did. Unless it is @thrifty, it stops at the first. */
gboolean gs_seat_design_anneal (GsSeatDesign *self, guint n_steps, gboolean thrifty);

/* The numbers below @count in random order. */
guint *gs_shuffle_indices (GRand *rand, guint count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSeatDesign, gs_seat_design_free)
