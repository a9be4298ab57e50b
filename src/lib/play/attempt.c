#include "lib/play/attempt.h"

#include <string.h>

GsAttempt *
gs_attempt_new (const GsBoard *board, GsRules rules)
{
  GsAttempt *self = g_atomic_rc_box_new0 (GsAttempt);

  self->board = gs_board_ref (board);
  self->rules = rules;
  self->marks = g_array_new (FALSE, FALSE, sizeof (GsPlayerMark));
  self->found = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  return self;
}

GsAttempt *
gs_attempt_copy (const GsAttempt *self)
{
  GsAttempt *copy = gs_attempt_new (self->board, self->rules);

  g_array_append_vals (copy->marks, self->marks->data, self->marks->len);
  for (guint i = 0; i < self->found->len; i++)
    g_ptr_array_add (copy->found, g_array_ref (self->found->pdata[i]));
  copy->claims_none = self->claims_none;
  return copy;
}

GsAttempt *
gs_attempt_ref (const GsAttempt *self)
{
  return g_atomic_rc_box_acquire ((GsAttempt *) self);
}

static void
clear (gpointer data)
{
  GsAttempt *self = data;

  gs_board_unref (self->board);
  g_array_unref (self->marks);
  g_ptr_array_unref (self->found);
}

void
gs_attempt_unref (GsAttempt *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static gboolean
arrays_equal (const GArray *a, const GArray *b, gsize element_size)
{
  return a->len == b->len && (a->len == 0 || memcmp (a->data, b->data, a->len * element_size) == 0);
}

gboolean
gs_cells_equal (const GArray *a, const GArray *b)
{
  return arrays_equal (a, b, sizeof (guint));
}

gboolean
gs_attempt_equal (const GsAttempt *a, const GsAttempt *b)
{
  if (a->claims_none != b->claims_none || a->found->len != b->found->len)
    return FALSE;
  for (guint i = 0; i < a->found->len; i++) {
    if (!gs_cells_equal (a->found->pdata[i], b->found->pdata[i]))
      return FALSE;
  }
  return arrays_equal (a->marks, b->marks, sizeof (GsPlayerMark));
}

gboolean
gs_attempt_is_empty (const GsAttempt *self)
{
  return self->marks->len == 0 && self->found->len == 0 && !self->claims_none;
}

/* Where the mark of @cell is, or would go. */
static gboolean
find_mark (const GsAttempt *self, guint cell, guint *index)
{
  guint end = self->marks->len;

  for (*index = 0; *index < end;) {
    guint middle = (*index + end) / 2;

    if (g_array_index (self->marks, GsPlayerMark, middle).cell < cell)
      *index = middle + 1;
    else
      end = middle;
  }
  return end < self->marks->len && g_array_index (self->marks, GsPlayerMark, end).cell == cell;
}

guint
gs_attempt_get_mark (const GsAttempt *self, guint cell)
{
  guint index;

  return find_mark (self, cell, &index) ? g_array_index (self->marks, GsPlayerMark, index).value
                                        : 0;
}

void
gs_attempt_set_mark (GsAttempt *self, guint cell, guint value)
{
  GsPlayerMark mark = { cell, value };
  guint index;

  if (find_mark (self, cell, &index))
    g_array_remove_index (self->marks, index);
  if (value != 0)
    g_array_insert_val (self->marks, index, mark);
}

GsHint *
gs_hint_new (const GsAttempt *attempt, const GsDeduction *step)
{
  GsHint *self = g_new0 (GsHint, 1);

  self->look = g_array_new (FALSE, FALSE, sizeof (guint));
  self->reason = g_array_new (FALSE, FALSE, sizeof (guint));
  self->stages[0] = g_strdup (step->look);
  self->stages[1] = g_strdup (step->why);
  self->stages[2] = g_strdup (step->move);
  self->after = gs_attempt_copy (attempt);
  return self;
}

void
gs_hint_free (GsHint *self)
{
  for (guint i = 0; i < GS_HINT_STAGES; i++)
    g_free (self->stages[i]);
  g_array_unref (self->look);
  g_array_unref (self->reason);
  gs_attempt_unref (self->after);
  g_free (self);
}
