/* Solving Seven Princesses by hand: picking seats, and keeping a tally of the groups found. */
#pragma once

#include "lib/princesses/rules.h"

typedef struct {
  GsBoard *board;
  GsRules rules;
  GArray *picks;     /* guint cells in reading order; replaced on a change, so it can be shared */
  GHashTable *found; /* the picks of each valid group, as GBytes */

  /* About the picks. */
  guint s_seats;
  guint pieces;
  gboolean valid;
  gboolean repeated; /* valid, and found before */
} GsSeatAttempt;

GsSeatAttempt *gs_seat_attempt_new (const GsBoard *board, GsRules rules);
void gs_seat_attempt_free (GsSeatAttempt *self);

/* Picks the seat on @cell or puts it back. A cell with no seat cannot be picked. */
void gs_seat_attempt_toggle (GsSeatAttempt *self, guint cell);

/* Puts all picks back, and keeps the tally. */
void gs_seat_attempt_clear (GsSeatAttempt *self);

/* Says in the user's language what the picks are: a group, or why not. */
char *gs_seat_attempt_describe (const GsSeatAttempt *self);

gboolean gs_cells_contain (const GArray *sorted_cells, guint cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSeatAttempt, gs_seat_attempt_free)
