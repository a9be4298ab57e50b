#include "lib/princesses/sweep/table.h"

/* Covers row @n_left with strips, from @strip on, and returns the one after them. */
static GsStrip *
add_strips (const GsTableLayout *self, GsStrip *strip, guint n_left, gboolean takes_s)
{
  guint most = gs_most_need (self->rules, n_left);
  guint most_after = gs_most_need (self->rules, n_left - 1);

  for (guint need = gs_least_need (self->rules, n_left); need <= most; strip++) {
    guint after = gs_need_after (need, takes_s);
    /* Taking an S leaves no need from both 0 and 1, so 0 has a strip to itself. */
    guint length = takes_s && need == 0 ? 1 : MIN (most + 1 - need, GS_STRIP_LENGTH);

    strip->at = gs_table_layout_find (self, n_left, need);
    strip->partner = gs_table_layout_find (self, n_left - 1, after);
    strip->n_paired = MIN (length, most_after + 1 - after);
    need += length;
  }
  return strip;
}

void
gs_table_layout_init (GsTableLayout *self, GsRules rules)
{
  guint k = gs_group_size (rules);

  self->rules = rules;
  self->row_starts[0] = 0;
  for (guint n_left = 0; n_left <= k; n_left++)
    self->row_starts[n_left + 1] = self->row_starts[n_left] + gs_count_needs (rules, n_left);

  gsize n_plain = gs_table_layout_size (self) / GS_STRIP_LENGTH + 1;
  GsStrip *strip = self->strips = g_new (GsStrip, n_plain + 2 * (n_plain + 2 * (gsize) k));

  for (guint16 at = 0; strip < &self->strips[n_plain]; at += GS_STRIP_LENGTH)
    *strip++ = (GsStrip){ at, at, GS_STRIP_LENGTH };
  for (GsMove move = 0; move < GS_MOVE_SKIP; move++) {
    for (guint n_left = 1; n_left <= k; n_left++) {
      self->first_strips[move][n_left] = (guint16) (strip - self->strips);
      strip = add_strips (self, strip, n_left, move == GS_MOVE_TAKE_S);
    }
    self->first_strips[move][k + 1] = (guint16) (strip - self->strips);
  }
}

void
gs_table_layout_clear (GsTableLayout *self)
{
  g_clear_pointer (&self->strips, g_free);
}
