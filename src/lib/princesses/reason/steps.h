/* The steps of a Seven Princesses explanation or hint, with what it takes to draw them. */
#pragma once

#include "lib/reason/explanation.h"

typedef enum {
  GS_SEAT_STEP_REMARK,    /* about the board as a whole */
  GS_SEAT_STEP_CROSS_OUT, /* its cells are allies that are in no group, from here on */
  GS_SEAT_STEP_MISS,      /* its cells are a set of allies that has no group */
  GS_SEAT_STEP_COUNT,     /* its cells are those that its groups have in common */
  GS_SEAT_STEP_PICK,      /* a hint to pick a seat */
  GS_SEAT_STEP_PUT_BACK,  /* a hint to put back a wrong pick */
} GsSeatStepKind;

typedef struct {
  GsDeduction base;
  GsSeatStepKind kind;
  guint groups; /* no two steps count the same one */

  /* The guint cells, in reading order, of one of the groups, or for a miss of the fewest seats that
   * join the allies. Otherwise empty. */
  GArray *seats;

  guint target; /* the seat that a hint's move is about; otherwise GS_NO_CELL */
} GsSeatStep;

/* The caller sets the texts. */
GsSeatStep *gs_seat_step_new (GsSeatStepKind kind, const char *rule, const guint *cells,
                              guint n_cells);

static inline const GsSeatStep *
gs_seat_step (const GsDeduction *step)
{
  return (const GsSeatStep *) step;
}

/* "row 2, column 3", translated. */
char *gs_name_seat (const GsBoard *board, guint cell);

/* "(1, 1), (2, 3)": rows and columns, counted from 1. */
char *gs_name_seats (const GsBoard *board, const guint *cells, guint n_cells);
