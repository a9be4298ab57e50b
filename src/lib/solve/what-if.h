/* What a board would be like after one click, for every cell that could be clicked.
 *
 * A GsWhatIf starts empty and is filled in by gs_what_if_try() on a worker thread. Any thread may
 * read it meanwhile: a cell's result appears whole, and never changes after that. */
#pragma once

#include "lib/model/reshape.h"
#include "lib/model/symmetry.h"
#include "lib/solve/solver.h"

typedef struct {
  char value;
  gboolean floods;
  GsSymmetry symmetry; /* the cell's image is clicked too */
} GsClick;

GsBoard *gs_click_apply (GsClick click, const GsBoard *board, guint cell);

/* Whether the board would differ after it. */
gboolean gs_click_changes (GsClick click, const GsBoard *board, guint cell);

/* How many solutions a board has for a person to find: best layouts, or valid groups. */
typedef enum {
  GS_SOLUTIONS_UNKNOWN, /* they were not asked for, or the puzzle cannot tell */
  GS_SOLUTIONS_NONE,
  GS_SOLUTIONS_ONE,
  GS_SOLUTIONS_SEVERAL,
} GsSolutionCount;

typedef struct {
  mpz_t change; /* the answer after the click, less the answer now */
  GsSolutionCount solutions;
} GsClickResult;

typedef struct GsWhatIf GsWhatIf;

/* Does no solving yet. Asking @with_uniqueness can make the work slower. */
GsWhatIf *gs_what_if_new (const GsSolution *proven, GsClick click, gboolean with_uniqueness);
GsWhatIf *gs_what_if_ref (GsWhatIf *self);
void gs_what_if_unref (GsWhatIf *self);

const GsSolution *gs_what_if_get_solution (const GsWhatIf *self);
GsClick gs_what_if_get_click (const GsWhatIf *self);
gboolean gs_what_if_has_uniqueness (const GsWhatIf *self);

/* Works out the cells of @area that have no result yet, and reports the share of them that is
 * done. Call it for the visible cells first, and again when others come into view or for the whole
 * board. @area may reach beyond the board.
 *
 * It blocks for as long as @budget allows. Whatever it has found is kept when it
 * is stopped. A cell whose board is out of the solver's reach is skipped; the call then fails with
 * that reason once it has done the others. */
gboolean gs_what_if_try (GsWhatIf *self, GsRect area, const GsBudget *budget, GError **error);

/* NULL while the result is not known, and if a click on @cell would change nothing. */
const GsClickResult *gs_what_if_get_result (const GsWhatIf *self, guint cell);

/* How many cells have a result. A view need only be redrawn when this has grown. */
guint gs_what_if_count_results (const GsWhatIf *self);

/* How many cells of @area still wait for theirs. */
guint gs_what_if_count_missing (const GsWhatIf *self, GsRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsWhatIf, gs_what_if_unref)

/* The rest is for puzzles. */

/* One call of gs_what_if_try(). */
typedef struct {
  GsWhatIf *what_if;
  const GsSolution *proven;
  char value;
  gboolean with_uniqueness;
  GsRect area;     /* on the board */
  GsBudget budget; /* to solve with: it reports no progress */

  const GsBudget *caller; /* private, like what follows */
  gboolean is_symmetric;
  guint n_missing;
  int n_done; /* atomic */
} GsWhatIfRun;

/* Whether @cell has no result yet, and a click there would change just that cell. Any thread may
 * make these two calls. */
gboolean gs_what_if_run_wants (const GsWhatIfRun *run, guint cell);
void gs_what_if_run_record (GsWhatIfRun *run, guint cell, const mpz_t change,
                            GsSolutionCount solutions);

/* What a puzzle may provide, through GsPuzzle.what_if. */
typedef struct GsWhatIfMethods {
  /* Records wanted cells of the area more quickly than by solving a board for each. Those that it
   * leaves out are then done that way. FALSE only if the work must stop. */
  gboolean (*try_cells) (GsWhatIfRun *run, GError **error);

  /* GS_SOLUTIONS_UNKNOWN, with an error, if that could not be decided. */
  GsSolutionCount (*count_solutions) (const GsSolution *proven, const GsBudget *budget,
                                      GError **error);
} GsWhatIfMethods;
