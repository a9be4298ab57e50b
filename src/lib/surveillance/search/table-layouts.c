/* A layout is best just when each choice has a best option of the row that its context selects.
 * So a row is a union over those options, each a product with one row of every child. */
#include "lib/surveillance/search/table-layouts.h"

#define UNREACHED GS_NONE
#define REACHED GS_LAYOUT_SET_UNIT

/* A few nodes for each option, in arrays that grow by doubling. */
#define BYTES_PER_ROW 1024

typedef struct {
  GsLayoutGraph *graph;
  const GsElimination *elimination;
  const guint32 *names;
  const GsPick *best;
  GsPick *picks;
  GsLayoutSet **rows; /* for each bucket, the node of each row */
  GsLayoutSet *factors;
  GsSearchWork *work;
} Reader;

/* That which the picks in hand select. */
static GsLayoutSet *
selected_row (const Reader *self, const GsBucket *bucket)
{
  return &self->rows[bucket - self->elimination->buckets]
                    [gs_bucket_find_row (bucket, self->elimination->problem, self->picks)];
}

static void
reach_children (Reader *self, const GsBucket *bucket, guint row)
{
  gs_bucket_read_row (bucket, self->elimination->problem, row, self->picks);
  GS_FOR_EACH_OPTION (option, gs_bucket_best_options (bucket, self->elimination->problem, row)) {
    self->picks[bucket->choice] = option;
    for (const GsBucket *child = bucket->first_child; child != NULL; child = child->next_sibling)
      *selected_row (self, child) = REACHED;
  }
}

static GsLayoutSet
add_option (Reader *self, const GsBucket *bucket, GsPick option)
{
  guint n_factors = 1;

  self->picks[bucket->choice] = option;
  self->factors[0] =
      gs_layout_graph_add_choice (self->graph, self->names[bucket->choice], 1 << option, option);
  for (const GsBucket *child = bucket->first_child; child != NULL; child = child->next_sibling)
    self->factors[n_factors++] = *selected_row (self, child);
  return gs_layout_graph_add_product (self->graph, self->factors, n_factors, self->work);
}

static GsLayoutSet
add_row (Reader *self, const GsBucket *bucket, guint row)
{
  GsOptions options = gs_bucket_best_options (bucket, self->elimination->problem, row);
  GsPick first = gs_options_prefer (options, self->best[bucket->choice]);
  GsLayoutSet set;

  if (bucket->first_child == NULL)
    return gs_layout_graph_add_choice (self->graph, self->names[bucket->choice], options, first);

  gs_bucket_read_row (bucket, self->elimination->problem, row, self->picks);
  set = add_option (self, bucket, first);
  GS_FOR_EACH_OPTION (option, options & ~(1 << first))
    set = gs_layout_graph_add_union (self->graph, set, add_option (self, bucket, option));
  return set;
}

/* From parents to children, so that only the rows which some best layout selects get a node. */
static gboolean
reach_rows (Reader *self)
{
  for (guint rank = self->elimination->problem->n_choices; rank-- > 0;) {
    const GsBucket *bucket = &self->elimination->buckets[rank];

    if (bucket->parent == NULL)
      self->rows[rank][0] = REACHED;
    for (guint row = 0; row < bucket->n_rows && bucket->first_child != NULL; row++) {
      if (self->rows[rank][row] == REACHED && gs_search_work_spend (self->work, 16))
        reach_children (self, bucket, row);
    }
  }
  return !gs_search_work_stopped (self->work);
}

GsLayoutSet
gs_layout_graph_add_tables (GsLayoutGraph *graph, const GsElimination *elimination,
                            const guint32 *names, const GsPick *best, GsSearchWork *work)
{
  GS_SCRATCH (work);
  guint n_choices = elimination->problem->n_choices;
  GsLayoutSet *roots = gs_search_work_new (work, GsLayoutSet, n_choices);
  guint n_roots = 0;
  Reader self = {
    .graph = graph,
    .elimination = elimination,
    .names = names,
    .best = best,
    .picks = gs_search_work_new (work, GsPick, n_choices),
    .rows = gs_search_work_new (work, GsLayoutSet *, n_choices),
    .factors = gs_search_work_new (work, GsLayoutSet, n_choices),
    .work = work,
  };

  for (guint rank = 0; rank < n_choices; rank++)
    self.rows[rank] =
        gs_search_work_new_filled (work, GsLayoutSet, elimination->buckets[rank].n_rows, 0xff);
  if (!reach_rows (&self))
    return GS_LAYOUT_SET_UNIT;

  for (guint rank = 0; rank < n_choices; rank++) {
    const GsBucket *bucket = &elimination->buckets[rank];

    for (guint row = 0; row < bucket->n_rows; row++) {
      if (self.rows[rank][row] == UNREACHED)
        continue;
      if (!gs_search_work_reserve (work, 2 * gs_layout_graph_memory (graph) + BYTES_PER_ROW) ||
          !gs_search_work_spend (work, 16))
        return GS_LAYOUT_SET_UNIT;
      self.rows[rank][row] = add_row (&self, bucket, row);
    }
    if (bucket->parent == NULL)
      roots[n_roots++] = self.rows[rank][0];
  }
  return gs_layout_graph_add_product (graph, roots, n_roots, work);
}
