/* A brute force for reasoning: every joined set of seats of a board of at most 64 cells, as a mask
 * with a bit for each cell. */
#pragma once

#include "lib/princesses/rules.h"
#include "lib/reason/difficulty.h"

typedef guint64 Seats;

#define SEAT(cell) ((Seats) 1 << (cell))
#define count_seats(seats) ((guint) __builtin_popcountll (seats))

Seats seats_from_cells (const GArray *cells);
Seats find_allies (const GsBoard *board);

/* Returns Seats items: the joined sets of up to @max_size seats, from the smallest. */
GArray *list_joined_sets (const GsBoard *board, guint max_size);
GArray *list_groups (const GsBoard *board, GsRules rules);

/* By the words of docs/reasoning.md. */
GsDifficulty grade_by_definition (const GsBoard *board, GsRules rules);

/* Whether one of @seats touches three others. */
gboolean seats_branch (const GsBoard *board, Seats seats);

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its first argument. */
#define FOR_EACH_SET(set, sets)                                                                    \
  for (const Seats *set = (const Seats *) (sets)->data;                                            \
       (sets)->len > 0 && set < (const Seats *) (sets)->data + (sets)->len; set++)
/* NOLINTEND(bugprone-macro-parentheses) */
