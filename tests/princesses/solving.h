/* Solving in a set way, and checks for boards that are too large for the oracle. */
#pragma once

#include "lib/princesses/groups.h"
#include "lib/princesses/method.h"
#include "lib/princesses/solver.h"

extern const GsBudget one_thread;

/* A NULL @method leaves the choice to the solver. */
GsSolution *count_by (const GsMethod *method, const GsBoard *board, GsRules rules);
GsSolution *count_and_map (gpointer context, const GsBoard *board, GsRules rules,
                           const GsBudget *budget);

GsBoard *full_board (guint rows, guint columns, char seat);

/* The same count and the same heat. */
void assert_solutions_agree (const GsSolution *a, const GsSolution *b);
void assert_heat_adds_up (const GsSolution *with_extras);

/* @n_groups from about @percent of the way through, each checked to be valid, to hold @through
 * unless that is GS_NO_CELL, and to differ from the rest. */
GBytes *fetch_valid_groups (const GsSolution *solution, guint through, guint percent,
                            guint n_groups, const GsBudget *budget);

#define assert_count_is(count, expected)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_count = gs_count_to_string (count);                                    \
    g_assert_cmpstr (actual_count, ==, expected);                                                  \
  }                                                                                                \
  G_STMT_END

#define assert_counts_equal(a, b)                                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *expected_count = gs_count_to_string (b);                                      \
    assert_count_is (a, expected_count);                                                           \
  }                                                                                                \
  G_STMT_END
