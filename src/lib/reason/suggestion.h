/* An edit that would leave a board with exactly one solution. */
#pragma once

#include "lib/model/board.h"
#include "lib/reason/difficulty.h"

typedef struct {
  GsBoard *board;          /* after the edit */
  GArray *cells;           /* the guint cells that change, in reading order */
  char *text;              /* translated, such as "Put a wall at row 2, column 3" */
  GsDifficulty difficulty; /* after the edit */
} GsSuggestion;

/* @after is of the size of @before, and is shared from now on. Takes @text. */
GsSuggestion *gs_suggestion_new (const GsBoard *before, const GsBoard *after, char *text,
                                 GsDifficulty difficulty);
void gs_suggestion_free (GsSuggestion *self);

/* An empty array that owns its GsSuggestion items. */
GPtrArray *gs_suggestions_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSuggestion, gs_suggestion_free)
