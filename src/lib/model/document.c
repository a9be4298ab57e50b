#include "lib/model/document.h"

#include <glib/gi18n-lib.h>

void
gs_set_text (char **field, const char *value)
{
  char *copy = g_strdup (value);

  g_free (*field);
  *field = copy;
}

static void
clear_comment (gpointer data)
{
  g_free (((GsComment *) data)->text);
}

void
gs_comments_add (GArray **comments, const char *key, guint row, const char *text)
{
  GsComment comment = { key, row, g_strdup (text) };

  if (*comments == NULL) {
    *comments = g_array_new (FALSE, FALSE, sizeof comment);
    g_array_set_clear_func (*comments, clear_comment);
  }
  g_array_append_val (*comments, comment);
}

GsCase *
gs_case_new (const GsBoard *board, const char *name)
{
  GsCase *self = g_new0 (GsCase, 1);

  self->board = gs_board_ref (board);
  self->rules = gs_contest_rules (board->kind);
  self->name = g_strdup (name);
  self->note = g_strdup ("");
  return self;
}

GsCase *
gs_case_copy (const GsCase *self)
{
  GsCase *copy = gs_case_new (self->board, self->name);

  gs_set_text (&copy->note, self->note);
  copy->rules = self->rules;
  copy->sample = self->sample;
  copy->comments = self->comments != NULL ? g_array_ref (self->comments) : NULL;
  return copy;
}

void
gs_case_free (GsCase *self)
{
  gs_board_unref (self->board);
  g_free (self->name);
  g_free (self->note);
  g_clear_pointer (&self->comments, g_array_unref);
  g_free (self);
}

gboolean
gs_case_details_equal (const GsCase *a, const GsCase *b)
{
  return g_str_equal (a->name, b->name) && g_str_equal (a->note, b->note) &&
         !a->sample == !b->sample && gs_rules_equal (a->rules, b->rules);
}

gboolean
gs_case_equal (const GsCase *a, const GsCase *b)
{
  return gs_board_equal (a->board, b->board) && gs_case_details_equal (a, b);
}

char *
gs_case_dup_label (const GsCase *self, guint index)
{
  return self->name[0] != '\0' ? g_strdup (self->name) : g_strdup_printf (_ ("Case %u"), index + 1);
}

GPtrArray *
gs_cases_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gs_case_free);
}

void
gs_cases_set_rules (GPtrArray *cases, GsRules rules)
{
  for (guint i = 0; i < cases->len; i++)
    ((GsCase *) cases->pdata[i])->rules = rules;
}

GsDocument *
gs_document_new (GsKind kind)
{
  GsDocument *self = g_new0 (GsDocument, 1);

  self->kind = kind;
  self->title = g_strdup ("");
  self->author = g_strdup ("");
  self->licence = g_strdup ("");
  self->cases = gs_cases_new ();
  return self;
}

GsDocument *
gs_document_new_blank (GsKind kind)
{
  guint side = gs_puzzle_get (kind)->contest_side;
  g_autoptr (GsBoard) board = gs_board_new (kind, side, side);
  GsDocument *self = gs_document_new (kind);

  gs_document_add (self, board, "");
  return self;
}

gboolean
gs_document_is_blank (const GsDocument *self)
{
  const GsCase *first = gs_document_get_case (self, 0);
  guint side = gs_puzzle_get (self->kind)->contest_side;

  return self->cases->len == 1 && first->board->rows == side && first->board->columns == side &&
         gs_board_is_blank (first->board) && first->name[0] == '\0' && first->note[0] == '\0' &&
         !first->sample && first->comments == NULL;
}

GsDocument *
gs_document_copy (const GsDocument *self)
{
  GsDocument *copy = gs_document_new (self->kind);

  gs_set_text (&copy->title, self->title);
  gs_set_text (&copy->author, self->author);
  gs_set_text (&copy->licence, self->licence);
  copy->comments = self->comments != NULL ? g_array_ref (self->comments) : NULL;
  for (guint i = 0; i < self->cases->len; i++)
    g_ptr_array_add (copy->cases, gs_case_copy (gs_document_get_case (self, i)));
  return copy;
}

void
gs_document_free (GsDocument *self)
{
  g_free (self->title);
  g_free (self->author);
  g_free (self->licence);
  g_clear_pointer (&self->comments, g_array_unref);
  g_ptr_array_unref (self->cases);
  g_free (self);
}

gboolean
gs_document_properties_equal (const GsDocument *a, const GsDocument *b)
{
  return a->kind == b->kind && g_str_equal (a->title, b->title) &&
         g_str_equal (a->author, b->author) && g_str_equal (a->licence, b->licence);
}

gboolean
gs_document_equal (const GsDocument *a, const GsDocument *b)
{
  if (!gs_document_properties_equal (a, b) || a->cases->len != b->cases->len)
    return FALSE;
  for (guint i = 0; i < a->cases->len; i++) {
    if (!gs_case_equal (gs_document_get_case (a, i), gs_document_get_case (b, i)))
      return FALSE;
  }
  return TRUE;
}

GsCase *
gs_document_add (GsDocument *self, const GsBoard *board, const char *name)
{
  g_assert (board->kind == self->kind);

  GsCase *added = gs_case_new (board, name);

  g_ptr_array_add (self->cases, added);
  return added;
}

gboolean
gs_document_find_twin (const GsDocument *self, guint index, guint *twin)
{
  const GsCase *item = gs_document_get_case (self, index);

  for (guint i = 0; i < self->cases->len; i++) {
    const GsCase *other = gs_document_get_case (self, i);

    if (i != index && gs_rules_equal (item->rules, other->rules) &&
        gs_board_equal (item->board, other->board)) {
      *twin = i;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
gs_document_has_common_rules (const GsDocument *self)
{
  for (guint i = 1; i < self->cases->len; i++) {
    if (!gs_rules_equal (gs_document_get_rules (self, i), gs_document_get_rules (self, 0)))
      return FALSE;
  }
  return TRUE;
}
