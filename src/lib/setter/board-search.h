/* The search for a board with a given answer. */
#pragma once

#include "lib/setter/options.h"

typedef struct {
  const GsGeneratorOptions *order;
  GsBudget budget;
  GRand *rand;

  GsBoard *nearest; /* so far; meets all of the order, but perhaps not its answer */
  mpz_t nearest_answer;
  mpz_t distance;
  GError *stopped; /* why the search is over without a find */
} GsBoardSearch;

/* The order sets the deadline, whatever that of @budget. */
void gs_board_search_init (GsBoardSearch *self, const GsGeneratorOptions *order, GRand *rand,
                           const GsBudget *budget);
void gs_board_search_clear (GsBoardSearch *self);

gboolean gs_board_search_has_found (const GsBoardSearch *self);

/* FALSE once the board is found or the search has to stop. */
gboolean gs_board_search_continues (GsBoardSearch *self);

/* Keeps a copy of @board if it is the nearest yet. */
void gs_board_search_offer (GsBoardSearch *self, const GsBoard *board, const mpz_t answer);

/* Ends the search for @reason, if there is one. */
void gs_board_search_stop (GsBoardSearch *self, const GError *reason);

/* Ends a search that has tried every board there is. */
void gs_board_search_exhaust (GsBoardSearch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsBoardSearch, gs_board_search_clear)
