/* A brute force that shares nothing with the solver: it grows sets of seats as bit masks. */
#pragma once

#include "lib/princesses/solver.h"

/* The valid groups of a board of at most 64 cells, as sorted guint64 masks. */
GArray *oracle_list_groups (const GsBoard *board, GsRules rules);

/* Checks the count, the heat map, every group, and every group through @through. */
void assert_matches_oracle (const GsSolution *with_extras, guint through);

#define assert_count_is(count, expected)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_count = gs_count_to_string (count);                                    \
    g_assert_cmpstr (actual_count, ==, expected);                                                  \
  }                                                                                                \
  G_STMT_END
