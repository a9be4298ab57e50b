/* Groups are numbered section by section, and within one by their steps, with those that take a
 * seat before those that skip it.
 *
 * Choosing at a step needs the whole counts of the next layer, and all the layers together can
 * take many gigabytes. So the steps are walked in rounds. Each makes the graph that starts from
 * the choices so far, which is small at first, and keeps as many of its layers as fit. */
#include "lib/princesses/sweep/pass.h"
#include "lib/princesses/sweep/tally.h"

#define MAX_ROUND_BYTES ((gsize) 256 << 20)
#define BRANCHES_BETWEEN_CHECKS 4096

/* Some of the wanted groups, next to each other in the numbering, that agree so far. */
typedef struct {
  GsFrontier frontier;
  guint state;
  guint n_left;
  guint need;
  guint first; /* among the wanted groups */
  guint n_groups;
} Branch;

typedef struct {
  GsWork *work;
  const GsSweepTally *tally;
  GsRules rules;
  GArray *branches;
  mpz_t to_skip; /* groups that agree with the first wanted one so far, and come before it */
  mpz_t scratch;
  guint *cells;
} Lister;

/* The endings of layers 1 to @n_layers, for every modulus. */
typedef struct {
  GsGraph *graph;
  guint n_layers;
  gsize n_entries; /* for each modulus */
  guint32 *buffer;
} Round;

static void
round_clear (Round *round)
{
  g_clear_pointer (&round->graph, gs_graph_free);
  gs_block_free (round->buffer);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Round, round_clear)

static GsGraph *
make_graph (Lister *self, const GsSweepStep *steps, guint n_steps)
{
  g_autofree GsStartState *starts = g_new (GsStartState, self->branches->len);

  for (guint i = 0; i < self->branches->len; i++) {
    Branch *branch = &g_array_index (self->branches, Branch, i);

    starts[i] = (GsStartState){ branch->frontier, branch->n_left };
    branch->state = GS_STATE_FIRST + i;
  }
  return gs_graph_new (self->work,
                       &(GsGraphRequest){ steps, n_steps, self->rules, starts, self->branches->len,
                                          .threads = gs_budget_get_threads (self->work->budget) });
}

static void
choose_layers (Round *round, GsWork *work)
{
  const GsGraph *graph = round->graph;
  gsize room = MIN (gs_work_get_spare_memory (work) / 2, MAX_ROUND_BYTES) / sizeof (guint32);

  do
    round->n_entries += graph->layers[++round->n_layers].n_entries;
  while (round->n_layers < graph->n_steps &&
         round->n_entries + graph->layers[round->n_layers + 1].n_entries <= room / graph->n_moduli);
}

/* On the way back from @layer, those that are not kept are passed a stage at a time. */
static guint
choose_next_layer (const Round *round, guint layer)
{
  return layer <= round->n_layers
             ? layer - 1
             : MAX (gs_graph_find_stage (round->graph, layer), round->n_layers);
}

/* The kept layers lie end to end, each buffer's unused lead overlapping the one before. */
static gboolean
count_endings (Round *round, GsWork *work, const GsModuli *moduli)
{
  const GsGraph *graph = round->graph;
  gs_autoblock guint32 *even = gs_graph_new_buffer (graph, work, graph->max_entries);
  gs_autoblock guint32 *odd = gs_graph_new_buffer (graph, work, graph->max_entries);
  g_auto (GsPass) pass = { 0 };

  gs_pass_init (&pass, work, graph, gs_budget_get_threads (work->budget));
  choose_layers (round, work);
  round->buffer = gs_graph_new_buffer (graph, work, round->n_entries * graph->n_moduli);
  if (!gs_work_check (work))
    return FALSE;

  for (guint m = 0; m < graph->n_moduli; m++) {
    guint32 *kept = &round->buffer[(m + 1) * round->n_entries];
    const guint32 *next = NULL;

    pass.modulus = moduli->primes[m];
    for (guint i = graph->n_steps, end = i; i > 0; end = i, i = choose_next_layer (round, i)) {
      guint32 *endings = next == even ? odd : even;

      if (i <= round->n_layers)
        endings = kept -= graph->layers[i].n_entries;
      if (next == NULL)
        gs_pass_start_endings (&pass, endings);
      else if (!gs_pass_count_endings (&pass, i, end, next, endings))
        return FALSE;
      next = endings;
    }
  }
  return TRUE;
}

/* How many of the wanted groups of a branch go on as @taking. @endings are those after @step. */
static guint
count_taking (Lister *self, const Round *round, guint step, const guint32 *endings, Branch taking)
{
  const GsGraph *graph = round->graph;
  guint32 residues[GS_MAX_MODULI];

  for (guint m = 0; m < graph->n_moduli; m++)
    residues[m] = gs_graph_read (graph, step + 1, &endings[m * round->n_entries], taking.state,
                                 taking.n_left, taking.need);
  gs_moduli_combine (&self->tally->moduli, residues, graph->n_moduli, self->scratch);

  if (taking.first == 0) {
    mpz_sub (self->scratch, self->scratch, self->to_skip);
    if (mpz_sgn (self->scratch) <= 0) {
      mpz_neg (self->to_skip, self->scratch);
      return 0;
    }
  }
  return mpz_cmp_ui (self->scratch, taking.n_groups) < 0 ? (guint) mpz_get_ui (self->scratch)
                                                         : taking.n_groups;
}

static void
split_branch (Lister *self, const Round *round, guint i, const guint32 *endings, Branch branch)
{
  const GsSweepStep *step = &round->graph->steps[i];
  GsState state = round->graph->layers[i].states[branch.state];
  gsize k = gs_group_size (self->rules);
  Branch taking = { gs_step_take (step, branch.frontier),
                    state.taken,
                    branch.n_left - 1,
                    gs_need_after (branch.need, step->flags & GS_STEP_IS_S),
                    branch.first,
                    branch.n_groups };

  taking.n_groups = count_taking (self, round, i, endings, taking);
  for (guint group = taking.first; group < taking.first + taking.n_groups; group++)
    self->cells[group * k + k - branch.n_left] = step->cell;
  if (taking.n_groups > 0 && taking.n_left > 0)
    g_array_append_val (self->branches, taking);

  branch.frontier = gs_step_skip (step, branch.frontier);
  branch.state = state.skipped;
  branch.first += taking.n_groups;
  branch.n_groups -= taking.n_groups;
  if (branch.n_groups > 0)
    g_array_append_val (self->branches, branch);
}

/* Returns how many steps it decided, or 0 if the work stops. */
static guint
walk_round (Lister *self, const GsSweepStep *steps, guint n_steps)
{
  g_auto (Round) round = { .graph = make_graph (self, steps, n_steps) };

  if (round.graph == NULL || !count_endings (&round, self->work, &self->tally->moduli))
    return 0;

  const guint32 *endings = round.buffer;

  for (guint i = 0; i < round.n_layers && self->branches->len > 0; i++) {
    guint n_before = self->branches->len;

    for (guint j = 0; j < n_before; j++) {
      if (j % BRANCHES_BETWEEN_CHECKS == 0 && !gs_work_check (self->work))
        return 0;
      split_branch (self, &round, i, endings, g_array_index (self->branches, Branch, j));
    }
    g_array_remove_range (self->branches, 0, n_before);
    endings += round.graph->layers[i + 1].n_entries;
  }
  return round.n_layers;
}

/* The step at which a group starts, given how many groups there are from it to the section's end,
 * itself included. */
static guint
find_start (Lister *self, guint section, guint n_steps, const mpz_t n_onward)
{
  guint low = 0;

  for (guint high = n_steps; high - low > 1;) {
    guint middle = (low + high) / 2;

    gs_section_read_result (self->tally, section, self->tally->onward->pdata[section], middle,
                            self->scratch);
    if (mpz_cmp (self->scratch, n_onward) >= 0)
      low = middle;
    else
      high = middle;
  }
  return low;
}

/* Writes the first @n_groups of the section's last @n_onward. */
static gboolean
list_section (Lister *self, guint index, const mpz_t n_onward, guint n_groups)
{
  const GsSection *section = &g_array_index (self->tally->sections, GsSection, index);
  guint n_steps;
  const GsSweepStep *original = gs_section_get_steps (section, &n_steps);
  g_autofree GsSweepStep *steps = g_memdup2 (original, n_steps * sizeof (GsSweepStep));
  g_auto (GsCount) from_last = GS_COUNT_INIT (from_last);
  guint next = find_start (self, index, n_steps, n_onward);

  mpz_sub_ui (from_last, n_onward, n_groups - 1);
  steps[find_start (self, index, n_steps, from_last)].flags &= ~GS_STEP_MAY_WAIT;
  gs_section_read_result (self->tally, index, self->tally->onward->pdata[index], next,
                          self->to_skip);
  mpz_sub (self->to_skip, self->to_skip, n_onward);
  self->rules = gs_section_relax_rules (section, self->tally->base.rules);

  Branch all = { .frontier = GS_FRONTIER_WAITING,
                 .n_left = gs_group_size (self->rules),
                 .need = gs_min_s (self->rules),
                 .n_groups = n_groups };

  g_array_append_val (self->branches, all);
  while (self->branches->len > 0 && gs_work_check (self->work))
    next += walk_round (self, &steps[next], n_steps - next);
  return gs_work_check (self->work);
}

gboolean
gs_sweep_list (GsWork *work, const GsTally *tally, const mpz_t first, guint n_groups, guint *cells)
{
  g_autoptr (GArray) branches = g_array_new (FALSE, FALSE, sizeof (Branch));
  Lister self = { work, (const GsSweepTally *) tally, .branches = branches, .cells = cells };
  g_auto (GsCount) n_onward =
      GS_COUNT_INIT (n_onward); /* from the next wanted to a section's end */

  mpz_inits (self.to_skip, self.scratch, NULL);
  mpz_neg (n_onward, first);
  for (guint i = 0; n_groups > 0; i++) {
    gs_section_read_result (self.tally, i, self.tally->onward->pdata[i], 0, self.scratch);
    mpz_add (n_onward, n_onward, self.scratch);
    if (mpz_sgn (n_onward) <= 0)
      continue;

    guint n_here = mpz_cmp_ui (n_onward, n_groups) < 0 ? (guint) mpz_get_ui (n_onward) : n_groups;

    if (!list_section (&self, i, n_onward, n_here))
      break;
    self.cells += (gsize) n_here * gs_group_size (tally->rules);
    n_groups -= n_here;
    mpz_set_ui (n_onward, 0);
  }
  mpz_clears (self.to_skip, self.scratch, NULL);
  return gs_work_check (work);
}
