/* A board that someone asks for, and the search for it. */
#pragma once

#include "lib/base/budget.h"
#include "lib/base/count.h"
#include "lib/model/board.h"

#define GS_ANY (-1)
#define GS_DEFAULT_SEARCH_SECONDS 10.0

typedef struct {
  GsKind kind;
  GsRules rules;
  guint rows;
  guint columns;
  double density; /* the share of walls, or of S, from 0 to 1; or GS_ANY. An answer overrides it. */
  mpz_srcptr answer; /* borrowed; NULL for any */
  double seconds;    /* to search for each board */

  /* For puzzles with cameras. */
  int cameras;          /* or GS_ANY */
  char camera_types[6]; /* digits, at least one */
  gboolean unique;      /* only one layout is best */
} GsGeneratorOptions;

/* Any board of the contest's size. */
GsGeneratorOptions gs_generator_options_new (GsKind kind, GsRules rules);

/* A search for a board with the order's answer. */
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
