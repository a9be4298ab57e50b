/* Where all reasoning about a board starts: a best layout, and a way to ask about the others. */
#pragma once

#include "lib/solve/solution.h"
#include "lib/surveillance/search/alternatives.h"

typedef struct {
  GsLayout *best;
  GsAlternatives *alternatives;
} GsSolvedBoard;

/* @self must be zeroed, and is to be cleared either way. Borrows @budget. */
gboolean gs_solved_board_init (GsSolvedBoard *self, const GsBoard *board, const GsBudget *budget,
                               GError **error);

/* The same from the result of a solve. */
gboolean gs_solved_board_adopt (GsSolvedBoard *self, const GsSolution *solution,
                                const GsBudget *budget, GError **error);
void gs_solved_board_clear (GsSolvedBoard *self);

/* Whether there is no other best layout. FALSE if that could not be decided. */
gboolean gs_solved_board_decide_unique (const GsSolvedBoard *self, gboolean *is_unique,
                                        GError **error);

/* FALSE if an answer of the alternatives may have been cut short. */
gboolean gs_solved_board_check (const GsSolvedBoard *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsSolvedBoard, gs_solved_board_clear)
