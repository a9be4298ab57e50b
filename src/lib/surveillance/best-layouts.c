#include "lib/surveillance/best-layouts.h"

#include "lib/surveillance/search/enumerate.h"
#include "lib/surveillance/search/model.h"

/* What counting may take before it is no longer cheap: about half a second. */
#define COUNTING_EFFORT 40000000

struct GsBestLayouts {
  GsLayout *first;
  GsPick *picks; /* those of the first */
  guint n_choices;
  GsLayoutGraph *graph;
  GsLayoutSet root;
  gboolean complete;
};

GsBestLayouts *
gs_best_layouts_find (const GsLayout *best, const GsBudget *budget, GsTechniques disabled,
                      GError **error)
{
  g_autoptr (GsBestLayouts) self = g_new0 (GsBestLayouts, 1);
  GsSearchJob job = { budget, .disabled = disabled };
  g_auto (GsSearchWork) work;
  GsModel model;

  self->first = gs_layout_ref (best);
  self->graph = gs_layout_graph_new ();
  gs_search_work_init (&work, &job);
  if (gs_model_init (&model, best->board, &work)) {
    self->n_choices = model.problem.n_choices;
    self->picks = g_memdup2 (gs_model_read_layout (&model, best, &work), self->n_choices);
    self->root = gs_enumerate_best (self->graph, &model.problem, self->picks, COUNTING_EFFORT,
                                    &self->complete, &work);
  }
  if (work.error != NULL) {
    g_propagate_error (error, g_steal_pointer (&work.error));
    return NULL;
  }
  return g_steal_pointer (&self);
}

void
gs_best_layouts_free (GsBestLayouts *self)
{
  gs_layout_unref (self->first);
  gs_layout_graph_free (self->graph);
  g_free (self->picks);
  g_free (self);
}

gboolean
gs_best_layouts_count (const GsBestLayouts *self, mpz_t count)
{
  gs_layout_graph_count (self->graph, self->root, count);
  return self->complete;
}

GsLayout *
gs_best_layouts_get (const GsBestLayouts *self, const mpz_t index)
{
  const GsLayout *first = self->first;
  g_autofree GsPick *picks = g_memdup2 (self->picks, self->n_choices);
  GsLayout *layout;

  gs_layout_graph_get (self->graph, self->root, index, picks);
  layout = gs_layout_new_from_picks (first->board, first->cameras, first->n_cameras, picks);
  g_assert_cmpuint (layout->blind_cells, ==, first->blind_cells);
  return layout;
}
