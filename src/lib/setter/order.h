/* A board that someone asks for, and the search for it. */
#pragma once

#include "lib/base/budget.h"
#include "lib/base/count.h"
#include "lib/model/board.h"

#define GS_ANY (-1)
#define GS_DEFAULT_HUNT_SECONDS 10.0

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
} GsBoardOrder;

/* Any board of the contest's size. */
GsBoardOrder gs_board_order_new (GsKind kind, GsRules rules);

/* A search for a board with the order's answer. */
typedef struct {
  const GsBoardOrder *order;
  GsBudget budget;
  GRand *rand;

  GsBoard *nearest; /* so far; meets all of the order, but perhaps not its answer */
  mpz_t nearest_answer;
  mpz_t distance;
  GError *stopped; /* why the search is over without a find */
} GsHunt;

/* The order sets the deadline, whatever that of @budget. */
void gs_hunt_init (GsHunt *self, const GsBoardOrder *order, GRand *rand, const GsBudget *budget);
void gs_hunt_clear (GsHunt *self);

gboolean gs_hunt_has_found (const GsHunt *self);

/* FALSE once the board is found or the search has to stop. */
gboolean gs_hunt_goes_on (GsHunt *self);

/* Keeps a copy of @board if it is the nearest yet. */
void gs_hunt_offer (GsHunt *self, const GsBoard *board, const mpz_t answer);

/* Ends the search for @reason, if there is one. */
void gs_hunt_stop (GsHunt *self, const GError *reason);

/* Ends a search that has tried every board there is. */
void gs_hunt_exhaust (GsHunt *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsHunt, gs_hunt_clear)
