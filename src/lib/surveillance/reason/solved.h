/* Where all reasoning about a board starts: a best layout, and a way to ask about the others. */
#pragma once

#include "lib/surveillance/search/alternatives.h"

typedef struct {
  GsLayout *best;
  GsAlternatives *alternatives;
} GsSolvedBoard;

/* @self must be zeroed, and is to be cleared either way. Borrows @budget. */
gboolean gs_solved_board_init (GsSolvedBoard *self, const GsBoard *board, const GsBudget *budget,
                               GError **error);
void gs_solved_board_clear (GsSolvedBoard *self);

/* FALSE if an answer of the alternatives may have been cut short. */
gboolean gs_solved_board_check (const GsSolvedBoard *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsSolvedBoard, gs_solved_board_clear)
