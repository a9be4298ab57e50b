/* The layout of the table that each state of the sweep has. Row r is about the ways to finish a
 * group with r more seats, and has an entry for each number of them that may need to be S. */
#pragma once

#include "lib/princesses/common/needs.h"
#include "lib/princesses/kernels/kernels.h"

#define GS_MAX_TABLE_ROWS (GS_MAX_GROUP_SIZE + 1)

typedef enum {
  GS_MOVE_TAKE_S,
  GS_MOVE_TAKE_Y,
  GS_MOVE_SKIP,
} GsMove;

typedef struct {
  GsRules rules;
  guint16 row_starts[GS_MAX_TABLE_ROWS + 1];
  GsStrip *strips;                                           /* the plain ones first */
  guint16 first_strips[GS_MOVE_SKIP][GS_MAX_TABLE_ROWS + 1]; /* of each row, for taking a seat */
} GsTableLayout;

/* Some rows of a table, and the entries that a move pairs them with in the next. The strips count
 * from @at in the one and from @partner in the other. */
typedef struct {
  gsize at;
  gsize partner;
  GsStretch stretch;
} GsPairing;

void gs_table_layout_init (GsTableLayout *self, GsRules rules);
void gs_table_layout_clear (GsTableLayout *self);

static inline guint
gs_table_layout_find (const GsTableLayout *self, guint n_left, guint need)
{
  return self->row_starts[n_left] + need - gs_least_need (self->rules, n_left);
}

static inline guint
gs_table_layout_size (const GsTableLayout *self)
{
  return self->row_starts[gs_group_size (self->rules) + 1];
}

/* The rows from @first_row up to @end_row. Row 0 cannot take a seat. */
static inline GsPairing
gs_table_layout_pair (const GsTableLayout *self, GsMove move, guint first_row, guint end_row,
                      guint32 modulus)
{
  guint at = self->row_starts[first_row];
  guint end = self->row_starts[end_row];

  /* Where all the entries move alike, the strips need not stop at the end of each row. */
  if (move == GS_MOVE_SKIP || gs_min_s (self->rules) == 0) {
    guint n_strips = (end - at + GS_STRIP_LENGTH - 1) / GS_STRIP_LENGTH;

    return (GsPairing){ at,
                        at - (move != GS_MOVE_SKIP),
                        { self->strips, n_strips, end - at, modulus } };
  }

  const guint16 *first = self->first_strips[move];

  return (GsPairing){
    .stretch = { &self->strips[first[first_row]], first[end_row] - first[first_row], end, modulus },
  };
}
