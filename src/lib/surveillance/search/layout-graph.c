#include "lib/surveillance/search/layout-graph.h"

typedef enum {
  NOTHING,
  CHOICE,
  UNION,
  PRODUCT,
} Kind;

typedef struct {
  guint8 kind;
  GsOptions options;
  GsPick first;
  union {
    guint32 choice;
    GsLayoutSet children[2];
  };
  guint32 first_limb; /* of its count */
  guint32 n_limbs;
} Node;

/* Counts share one array, since a million allocations could not be freed in time to cancel. */
struct GsLayoutGraph {
  GArray *nodes;
  GArray *limbs;
  mpz_t scratch;
};

static const Node *
node_at (const GsLayoutGraph *self, GsLayoutSet set)
{
  return &g_array_index (self->nodes, Node, set);
}

/* Valid until the next node is added. */
static mpz_srcptr
view_count (const GsLayoutGraph *self, GsLayoutSet set, mpz_t view)
{
  const Node *node = node_at (self, set);

  return mpz_roinit_n (view, &g_array_index (self->limbs, mp_limb_t, node->first_limb),
                       node->n_limbs);
}

/* Its count is in the scratch number. */
static GsLayoutSet
add_node (GsLayoutGraph *self, Node node)
{
  node.first_limb = self->limbs->len;
  node.n_limbs = mpz_size (self->scratch);
  g_array_append_vals (self->limbs, mpz_limbs_read (self->scratch), node.n_limbs);
  g_array_append_val (self->nodes, node);
  return self->nodes->len - 1;
}

GsLayoutGraph *
gs_layout_graph_new (void)
{
  GsLayoutGraph *self = g_new (GsLayoutGraph, 1);

  self->nodes = g_array_sized_new (FALSE, FALSE, sizeof (Node), 32);
  self->limbs = g_array_sized_new (FALSE, FALSE, sizeof (mp_limb_t), 32);
  mpz_init_set_ui (self->scratch, 1);
  add_node (self, (Node){ .kind = NOTHING });
  return self;
}

void
gs_layout_graph_free (GsLayoutGraph *self)
{
  g_array_unref (self->nodes);
  g_array_unref (self->limbs);
  mpz_clear (self->scratch);
  g_free (self);
}

gsize
gs_layout_graph_memory (const GsLayoutGraph *self)
{
  return self->nodes->len * sizeof (Node) + self->limbs->len * sizeof (mp_limb_t);
}

GsLayoutSet
gs_layout_graph_add_choice (GsLayoutGraph *self, guint choice, GsOptions options, GsPick first)
{
  mpz_set_ui (self->scratch, gs_options_count (options));
  return add_node (self, (Node){ CHOICE, options, first, .choice = choice });
}

static GsLayoutSet
add_pair (GsLayoutGraph *self, Kind kind, GsLayoutSet first, GsLayoutSet second)
{
  mpz_t views[2];

  (kind == UNION ? mpz_add : mpz_mul) (self->scratch, view_count (self, first, views[0]),
                                       view_count (self, second, views[1]));
  return add_node (self, (Node){ kind, .children = { first, second } });
}

GsLayoutSet
gs_layout_graph_add_union (GsLayoutGraph *self, GsLayoutSet first, GsLayoutSet second)
{
  return add_pair (self, UNION, first, second);
}

/* A balanced tree keeps multiplying, and later dividing, from being quadratic. */
GsLayoutSet
gs_layout_graph_add_product (GsLayoutGraph *self, GsLayoutSet *factors, guint n_factors,
                             GsSearchWork *work)
{
  for (guint step = 1; step < n_factors; step *= 2) {
    for (guint i = 0; i + step < n_factors; i += 2 * step) {
      factors[i] = add_pair (self, PRODUCT, factors[i], factors[i + step]);
      if (!gs_search_work_spend (work, 4 * (gsize) node_at (self, factors[i])->n_limbs))
        return GS_LAYOUT_SET_UNIT;
    }
  }
  return n_factors > 0 ? factors[0] : GS_LAYOUT_SET_UNIT;
}

void
gs_layout_graph_count (const GsLayoutGraph *self, GsLayoutSet set, mpz_t count)
{
  mpz_t view;

  mpz_set (count, view_count (self, set, view));
}

/* The second half of a product, put off. */
typedef struct {
  GsLayoutSet set;
  mpz_t index;
} Visit;

/* Follows first children down to a choice, leaving the rest of each product in @pending. */
static void
descend (const GsLayoutGraph *self, Visit *visit, GArray *pending, GsPick *picks)
{
  const Node *node = node_at (self, visit->set);

  while (node->kind == UNION || node->kind == PRODUCT) {
    mpz_t view;
    mpz_srcptr count = view_count (self, node->children[0], view);
    guint next = 0;

    if (node->kind == PRODUCT) {
      Visit second = { .set = node->children[1] };

      mpz_init (second.index);
      if (mpz_cmp (visit->index, count) >= 0)
        mpz_tdiv_qr (second.index, visit->index, visit->index, count);
      g_array_append_val (pending, second);
    } else if (mpz_cmp (visit->index, count) >= 0) {
      mpz_sub (visit->index, visit->index, count);
      next = 1;
    }
    node = node_at (self, node->children[next]);
  }

  if (node->kind == CHOICE) {
    guint index = mpz_get_ui (visit->index);

    picks[node->choice] =
        index == 0 ? node->first : gs_options_nth (node->options & ~(1 << node->first), index - 1);
  }
}

void
gs_layout_graph_get (const GsLayoutGraph *self, GsLayoutSet set, const mpz_t index, GsPick *picks)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (Visit));
  Visit visit = { .set = set };

  mpz_init_set (visit.index, index);
  g_array_append_val (pending, visit);
  while (pending->len > 0) {
    visit = g_array_index (pending, Visit, pending->len - 1);
    g_array_set_size (pending, pending->len - 1);
    descend (self, &visit, pending, picks);
    mpz_clear (visit.index);
  }
}
