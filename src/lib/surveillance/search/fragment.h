/* The part of a board that matters to a set of possible edits, of which just one will be made.
 *
 * For each of those edits, the fewest blind cells of the fragment change by as much as those of the
 * board. A fragment for fewer edits is cut from one for more, and is smaller: more facings can be
 * ruled out when fewer lines may change, and the board then falls into more independent parts. */
#pragma once

#include "lib/model/reshape.h"
#include "lib/surveillance/search/model.h"
#include "lib/surveillance/search/reduce.h"

/* A floor cell that may or may not be watched, a camera that has a say in that, or a cell that may
 * be edited. Pairs are by GsAxis, or by the camera's choices. */
typedef struct {
  guint32 lines[2]; /* numbered on the board; a wall has the number of the line after it */
  guint16 row;
  guint16 column;
  guint16 weight; /* a floor cell also stands for others that are blind just when it is */
  guint8 type;    /* the digit */
  guint8 editable;
  GsOptions options[2];
  GsPick picks[2]; /* where the search starts */
} GsFragmentCell;

/* Everything is on the memory stack of the work. */
typedef struct {
  guint n_cells;
  GsFragmentCell *cells; /* in reading order */
  guint32 *by_column;    /* their indices, column by column */
  guint8 new_type;       /* what an edit puts on its cell */
} GsFragment;

/* The whole board of @layout. @editable has a flag for each cell. Like the rest, FALSE if the work
 * was stopped. */
gboolean gs_fragment_init (GsFragment *self, const GsLayout *layout, const guint8 *editable,
                           char new_value, GsSearchWork *work);

/* The fragment of @whole for just its edits within @area.
 *
 * With GS_KEEP_ALL_BEST, @rest is set to the independent parts that were left out. After any of
 * the edits, the best layouts of @whole are then those of @self combined with those of @rest. */
gboolean gs_fragment_cut (GsFragment *self, GsFragment *rest, const GsFragment *whole, GsRect area,
                          GsKeep keep, GsSearchWork *work);

/* A cell as a problem has it. */
typedef struct {
  guint32 gaps[2]; /* by GsAxis: its own, or for a camera the one before it; or else GS_NONE */
  guint32 choice;  /* a camera's first */
  guint8 n_choices;
  guint8 type;
  guint8 uncertain; /* it may be edited */
} GsFragmentPlace;

typedef struct {
  GsProblem problem;
  const GsFragmentPlace *places; /* for each cell of the fragment */
  GsPick *picks;
  guint out_of_reach; /* blind cells that the problem leaves out */
} GsFragmentProblem;

/* The problem after editing the cell at index @edited, or as it is for GS_NONE. */
gboolean gs_fragment_make_problem (const GsFragment *self, guint edited, GsFragmentProblem *result,
                                   GsSearchWork *work);

/* Starts later searches from @picks, which are for the problem without an edit. */
void gs_fragment_set_picks (GsFragment *self, const GsPick *picks);
