#include "lib/surveillance/search/memo.h"

#define BYTES_PER_GENERATION (4 << 20)

/* The tables map a part's content to its best picks, both as GBytes. When the newer is full, it
 * replaces the older. */
struct GsPartMemo {
  GsLayout *layout;
  GHashTable *newer;
  GHashTable *older;
  gsize newer_bytes;
};

static GHashTable *
table_new (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                (GDestroyNotify) g_bytes_unref);
}

GsPartMemo *
gs_part_memo_new (void)
{
  GsPartMemo *self = g_new0 (GsPartMemo, 1);

  self->newer = table_new ();
  self->older = table_new ();
  return self;
}

void
gs_part_memo_free (GsPartMemo *self)
{
  g_clear_pointer (&self->layout, gs_layout_unref);
  g_hash_table_unref (self->newer);
  g_hash_table_unref (self->older);
  g_free (self);
}

const GsLayout *
gs_part_memo_get_layout (const GsPartMemo *self)
{
  return self->layout;
}

void
gs_part_memo_set_layout (GsPartMemo *self, const GsLayout *layout)
{
  g_clear_pointer (&self->layout, gs_layout_unref);
  self->layout = gs_layout_ref (layout);
}

/* Everything that the cost of a layout depends on. */
static GBytes *
content_of (const GsProblem *problem)
{
  gsize n_words = 1 + 4 * (gsize) problem->n_gaps;
  gsize link_bytes = problem->n_crossings * sizeof (GsLink);
  guint32 *words = g_malloc (n_words * sizeof *words + link_bytes);
  guint32 *word = words;

  *word++ = problem->n_gaps;
  for (guint g = 0; g < problem->n_gaps; g++) {
    const GsPost *post = &problem->posts[g];

    *word++ = post->choice;
    *word++ = problem->options[post->choice] << 8 | post->ahead << 4 | post->behind;
    *word++ = problem->gaps[g].weight;
    *word++ = problem->gaps[g].first_link;
  }
  memcpy (word, problem->links, link_bytes);
  return g_bytes_new_take (words, n_words * sizeof *words + link_bytes);
}

gboolean
gs_part_memo_recall (const GsPartMemo *self, const GsProblem *problem, GsPick *picks)
{
  g_autoptr (GBytes) content = content_of (problem);
  GBytes *best = g_hash_table_lookup (self->newer, content);

  if (best == NULL)
    best = g_hash_table_lookup (self->older, content);
  if (best != NULL)
    memcpy (picks, g_bytes_get_data (best, NULL), problem->n_choices);
  return best != NULL;
}

void
gs_part_memo_remember (GsPartMemo *self, const GsProblem *problem, const GsPick *picks)
{
  GBytes *content = content_of (problem);

  if (self->newer_bytes > BYTES_PER_GENERATION) {
    g_hash_table_unref (self->older);
    self->older = self->newer;
    self->newer = table_new ();
    self->newer_bytes = 0;
  }
  self->newer_bytes += g_bytes_get_size (content);
  g_hash_table_insert (self->newer, content, g_bytes_new (picks, problem->n_choices));
}
