#include "lib/reason/suggestion.h"

GsSuggestion *
gs_suggestion_new (const GsBoard *before, const GsBoard *after, char *text, GsDifficulty difficulty)
{
  GsSuggestion *self = g_new (GsSuggestion, 1);

  self->board = gs_board_ref (after);
  self->cells = g_array_new (FALSE, FALSE, sizeof (guint));
  self->text = text;
  self->difficulty = difficulty;
  for (guint cell = 0; cell < gs_board_area (before); cell++) {
    if (before->cells[cell] != after->cells[cell])
      g_array_append_val (self->cells, cell);
  }
  return self;
}

void
gs_suggestion_free (GsSuggestion *self)
{
  gs_board_unref (self->board);
  g_array_unref (self->cells);
  g_free (self->text);
  g_free (self);
}

GPtrArray *
gs_suggestions_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gs_suggestion_free);
}
