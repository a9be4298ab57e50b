#include "lib/surveillance/search/ascent.h"

#include "lib/surveillance/search/lanes.h"

/* How far a column may move in a step, per unit of reduced cost and of the weight on it. */
#define FREEDOM 4.0F
#define LOAD_PER_CROSSING_CELL 2.0F
#define LOAD_PER_CUT 0.12F
/* Steps go this much further than they should, which converges faster. */
#define OVER_RELAXATION 1.4F
#define SWEEPS_TO_BALANCE_CHOICES 6
#define MAX_SORTED_LENGTH 63

/* Rows are worked on in batches that all read their columns before any of them writes. One row at
 * a time would spend most of its time waiting for the last one's result. */
#define BATCH GS_N_STREAMS
#define N_VECTORS (BATCH / GS_N_LANES)

#define FOR_EACH_VECTOR(v) _Pragma ("GCC unroll 4") for (gsize v = 0; (v) < N_VECTORS; (v)++)

typedef union {
  GsLanes vectors[N_VECTORS];
  float each[BATCH];
} Floats;

/* One term of each row of a batch. */
typedef struct {
  guint32 columns[BATCH];
  Floats factors;
  Floats pushes; /* how far a unit of price moves each column */
} Terms;

/* Short rows are padded with column 0. */
typedef struct {
  Floats rhs;
  Floats prices;
  Floats steps;
  guint32 rows[BATCH]; /* or GS_NONE */
  guint n_terms;
} Rows;

/* The rows of crossings, which are most of all rows, have two terms and a column of their own. */
typedef struct {
  Terms gaps[2];
  Floats rhs;
  Floats steps;
  Floats shared_steps; /* when their own columns move too */
} Crossings;

typedef struct {
  GsRelaxation *relaxation;

  /* For each column. Its value in the step under way is its aim, clipped to between 0 and 1, and
   * its aim is its value in the last step less its freedom times its reduced cost. */
  float *freedom;
  float *aims;
  guint8 *sharers; /* scratch: how many rows of the batch in hand hold it */

  guint32 *wide_choices; /* the first columns of those with more than two options */
  guint n_wide_choices;
  Crossings *crossings;
  guint n_crossing_batches;
  Rows *rows;
  guint n_row_batches;
  Terms *terms;
} Ascent;

/* The more weight rests on a column, the less it may move in a step. */
static void
find_freedom (Ascent *self)
{
  const GsRelaxation *relaxation = self->relaxation;
  const GsProblem *problem = relaxation->problem;
  float *load = self->freedom;

  for (guint g = 0; g < problem->n_gaps; g++) {
    const GsGapFacts *gap = &relaxation->gaps[g];
    guint weight = problem->gaps[g].weight;

    GS_FOR_EACH_LINK (link, problem, g)
      weight += link->weight;
    load[gs_literal_column (gap->unwatched)] += (float) weight;
    for (guint i = 0; gap->row != GS_NONE && i < relaxation->rows[gap->row].n_terms; i++)
      load[relaxation->rows[gap->row].terms[i].column] += (float) weight;
  }
  for (guint c = relaxation->first_crossing_column; c < relaxation->n_columns; c++)
    load[c] = (float) MAX (relaxation->costs[c], 1) * LOAD_PER_CROSSING_CELL;
  for (guint r = relaxation->n_gap_rows; r < relaxation->n_rows; r++) {
    for (guint i = 0; i < relaxation->rows[r].n_terms; i++)
      load[relaxation->rows[r].terms[i].column] += LOAD_PER_CUT;
  }
  for (guint c = 0; c < relaxation->n_columns; c += GS_N_LANES) {
    GsLanes *lanes = (GsLanes *) &load[c];

    *lanes = FREEDOM / (*lanes + (float) (c < relaxation->first_crossing_column));
  }
  self->freedom[0] = 0;
}

/* The options of a wide choice sum to 1, which is easier to keep when they move alike. */
static void
find_wide_choices (Ascent *self)
{
  const GsProblem *problem = self->relaxation->problem;

  for (guint choice = 0; choice < problem->n_choices; choice++) {
    float *freedom = &self->freedom[gs_option_column (choice, 0)];
    GsOptions options = problem->options[choice];
    GsOptions used = options;
    float least = G_MAXFLOAT;

    if (gs_options_count (options) > 2)
      self->wide_choices[self->n_wide_choices++] = gs_option_column (choice, 0);
    else
      used = 1 << gs_options_first (options);
    GS_FOR_EACH_OPTION (option, used)
      least = MIN (least, freedom[option]);
    for (guint option = 0; option < GS_N_OPTIONS; option++)
      freedom[option] = gs_options_have (used, option) ? MIN (freedom[option], 2 * least) : 0;
  }
}

static void
start_aims (Ascent *self)
{
  GsRelaxation *relaxation = self->relaxation;

  for (guint c = 0; c < relaxation->n_columns; c += GS_N_LANES) {
    GsLanes freedom = *(GsLanes *) &self->freedom[c];
    GsLanes costs = gs_lanes_from_ints (*(GsLaneMask *) &relaxation->costs[c]);
    GsLanes *values = (GsLanes *) &relaxation->values[c];

    *values = gs_lanes_where (freedom > 0, *values);
    *(GsLanes *) &self->aims[c] = *values - freedom * costs;
  }
}

static inline void
move_aims (float *aims, const Terms *terms, const Floats *steps)
{
  Floats moves;

  FOR_EACH_VECTOR (v)
    moves.vectors[v] = steps->vectors[v] * terms->pushes.vectors[v];
#pragma GCC unroll 16
  for (gsize i = 0; i < BATCH; i++)
    aims[terms->columns[i]] += moves.each[i];
}

static inline void
subtract_values (const float *aims, const Terms *terms, Floats *needs)
{
  FOR_EACH_VECTOR (v)
    needs->vectors[v] -= terms->factors.vectors[v] *
                         gs_lanes_clip (gs_lanes_gather (aims, terms->columns + v * GS_N_LANES));
}

/* Completes a batch whose columns and factors are set, and gives how far a unit of price can move
 * each row's left side. A column counts once for each row that moves it, or they would overshoot.
 */
static Floats
finish_batch (Ascent *self, Terms *terms, guint n_terms, const Floats *prices)
{
  guint8 *sharers = self->sharers;
  Floats stiffness;

  FOR_EACH_VECTOR (v)
    stiffness.vectors[v] = gs_lanes_all (1e-9F);
  for (const Terms *term = terms; term < terms + n_terms; term++) {
    for (guint i = 0; i < BATCH; i++)
      sharers[term->columns[i]]++;
  }
  for (Terms *term = terms; term < terms + n_terms; term++) {
    FOR_EACH_VECTOR (v) {
      const guint32 *columns = term->columns + v * GS_N_LANES;
      GsLaneMask counts = { sharers[columns[0]], sharers[columns[1]], sharers[columns[2]],
                            sharers[columns[3]] };

      term->pushes.vectors[v] = term->factors.vectors[v] * gs_lanes_gather (self->freedom, columns);
      stiffness.vectors[v] +=
          term->pushes.vectors[v] * term->factors.vectors[v] * gs_lanes_from_ints (counts);
    }
    move_aims (self->aims, term, prices);
  }
  for (const Terms *term = terms; term < terms + n_terms; term++) {
    for (guint i = 0; i < BATCH; i++)
      sharers[term->columns[i]] = 0;
  }
  return stiffness;
}

static void
pack_crossings (Ascent *self, gsize b)
{
  const GsRelaxation *relaxation = self->relaxation;
  Crossings *batch = &self->crossings[b];
  const Floats *prices = (Floats *) relaxation->crossing_prices + b;
  const Floats *own_freedom = (Floats *) &self->freedom[relaxation->first_crossing_column] + b;
  Floats *own_aims = (Floats *) &self->aims[relaxation->first_crossing_column] + b;
  Floats stiffness;

  for (guint i = 0; i < BATCH; i++) {
    const GsLiteral *gaps = relaxation->crossed[b * BATCH + i];

    for (guint side = 0; side < 2; side++) {
      batch->gaps[side].columns[i] = gs_literal_column (gaps[side]);
      batch->gaps[side].factors.each[i] = (float) (2 * gs_literal_is_negated (gaps[side]) - 1);
    }
    batch->rhs.each[i] =
        (float) (gs_literal_is_negated (gaps[0]) + gs_literal_is_negated (gaps[1]) - 1);
  }
  stiffness = finish_batch (self, batch->gaps, 2, prices);
  FOR_EACH_VECTOR (v) {
    batch->steps.vectors[v] = 1 / stiffness.vectors[v];
    batch->shared_steps.vectors[v] = 1 / (stiffness.vectors[v] + own_freedom->vectors[v]);
    own_aims->vectors[v] += prices->vectors[v] * own_freedom->vectors[v];
  }
}

/* Deals the rows from distant places in turn, and then sorts them by length. */
static guint32 *
order_rows (const GsRelaxation *relaxation, GsSearchWork *work)
{
  guint32 *order = gs_search_work_new_filled (work, guint32, relaxation->n_rows + BATCH, 0xff);
  guint32 starts[MAX_SORTED_LENGTH + 2] = { 0 };
  guint stream_length = relaxation->n_rows / GS_N_STREAMS + 1;

  for (guint r = 0; r < relaxation->n_rows; r++)
    starts[MIN (relaxation->rows[r].n_terms, MAX_SORTED_LENGTH) + 1]++;
  for (guint length = 0; length <= MAX_SORTED_LENGTH; length++)
    starts[length + 1] += starts[length];
  for (guint i = 0; i < stream_length; i++) {
    for (guint r = i; r < relaxation->n_rows; r += stream_length)
      order[starts[MIN (relaxation->rows[r].n_terms, MAX_SORTED_LENGTH)]++] = r;
  }
  return order;
}

static void
pack_rows (Ascent *self, Rows *batch, Terms *terms)
{
  Floats stiffness;

  memset (terms, 0, batch->n_terms * sizeof *terms);
  for (guint i = 0; i < BATCH && batch->rows[i] != GS_NONE; i++) {
    const GsRelaxationRow *row = &self->relaxation->rows[batch->rows[i]];

    batch->rhs.each[i] = (float) row->rhs;
    batch->prices.each[i] = row->price;
    for (guint t = 0; t < row->n_terms; t++) {
      terms[t].columns[i] = row->terms[t].column;
      terms[t].factors.each[i] = (float) row->terms[t].factor;
    }
  }
  stiffness = finish_batch (self, terms, batch->n_terms, &batch->prices);
  FOR_EACH_VECTOR (v)
    batch->steps.vectors[v] = 1 / stiffness.vectors[v];
}

static gboolean
pack (Ascent *self, GsSearchWork *work)
{
  const GsRelaxation *relaxation = self->relaxation;
  const guint32 *order = order_rows (relaxation, work);
  gsize n_terms = 0;

  for (guint b = 0; b < self->n_crossing_batches && gs_search_work_spend (work, 2 * BATCH); b++)
    pack_crossings (self, b);
  for (guint b = 0; b < self->n_row_batches; b++) {
    Rows *batch = &self->rows[b];

    *batch = (Rows){ 0 };
    memcpy (batch->rows, order + (gsize) b * BATCH, sizeof batch->rows);
    for (guint i = 0; i < BATCH && batch->rows[i] != GS_NONE; i++)
      batch->n_terms = MAX (batch->n_terms, relaxation->rows[batch->rows[i]].n_terms);
    n_terms += batch->n_terms;
  }
  if (!gs_search_work_reserve (work, n_terms * sizeof (Terms)))
    return FALSE;

  self->terms = gs_search_work_new (work, Terms, n_terms);
  n_terms = 0;
  for (Rows *batch = self->rows; batch < self->rows + self->n_row_batches; batch++) {
    pack_rows (self, batch, self->terms + n_terms);
    n_terms += batch->n_terms;
    if (!gs_search_work_spend (work, BATCH * (gsize) batch->n_terms))
      return FALSE;
  }
  return TRUE;
}

/* The step is the lesser of those that are right with a crossing's own column at 0 and above it. */
static void
sweep_crossings (Ascent *self)
{
  const GsRelaxation *relaxation = self->relaxation;
  float *aims = self->aims;
  Floats *own_aims = (Floats *) &aims[relaxation->first_crossing_column];
  const Floats *own_freedom = (Floats *) &self->freedom[relaxation->first_crossing_column];
  Floats *prices = (Floats *) relaxation->crossing_prices;

  for (gsize b = 0; b < self->n_crossing_batches; b++) {
    const Crossings *batch = &self->crossings[b];
    Floats needs = batch->rhs;
    Floats steps;

    subtract_values (aims, &batch->gaps[0], &needs);
    subtract_values (aims, &batch->gaps[1], &needs);
    FOR_EACH_VECTOR (v) {
      GsLanes alone = needs.vectors[v] * batch->steps.vectors[v];
      GsLanes shared = (needs.vectors[v] - own_aims[b].vectors[v]) * batch->shared_steps.vectors[v];

      steps.vectors[v] = gs_lanes_max (gs_lanes_min (alone, shared), -prices[b].vectors[v]);
      prices[b].vectors[v] += steps.vectors[v];
      own_aims[b].vectors[v] += steps.vectors[v] * own_freedom[b].vectors[v];
    }
    move_aims (aims, &batch->gaps[0], &steps);
    move_aims (aims, &batch->gaps[1], &steps);
  }
}

static void
sweep_rows (Ascent *self)
{
  float *aims = self->aims;
  const Terms *terms = self->terms;

  for (Rows *batch = self->rows; batch < self->rows + self->n_row_batches; batch++) {
    const Terms *end = terms + batch->n_terms;
    Floats needs = batch->rhs;
    Floats steps;

    for (const Terms *term = terms; term < end; term++)
      subtract_values (aims, term, &needs);
    FOR_EACH_VECTOR (v) {
      steps.vectors[v] =
          gs_lanes_max (needs.vectors[v] * batch->steps.vectors[v], -batch->prices.vectors[v]);
      batch->prices.vectors[v] += steps.vectors[v];
    }
    for (; terms < end; terms++)
      move_aims (aims, terms, &steps);
  }
}

/* A Newton step towards values that sum to 1. */
static void
sweep_choices (Ascent *self)
{
  for (guint i = 0; i < self->n_wide_choices; i++) {
    GsLanes *aims = (GsLanes *) &self->aims[self->wide_choices[i]];
    GsLanes freedom = *(GsLanes *) &self->freedom[self->wide_choices[i]];
    GsLanes positive = gs_lanes_max (*aims, gs_lanes_all (0));
    GsLanes need = 1 - gs_lanes_sum (positive);
    GsLanes moving = gs_lanes_where ((*aims > 0) | (need > 0), freedom);

    *aims += freedom * (need / gs_lanes_sum (moving));
  }
}

static void
take_step (Ascent *self)
{
  GsLanes *aims = (GsLanes *) self->aims;
  GsLanes *values = (GsLanes *) self->relaxation->values;

  for (gsize i = 0, n = self->relaxation->n_columns / GS_N_LANES; i < n; i++) {
    GsLanes move = (gs_lanes_clip (aims[i]) - values[i]) * OVER_RELAXATION;

    aims[i] += move;
    values[i] += move;
  }
}

static void
unpack (Ascent *self)
{
  GsLanes *values = (GsLanes *) self->relaxation->values;

  for (guint i = 0; i < self->relaxation->n_columns / GS_N_LANES; i++)
    values[i] = gs_lanes_clip (values[i]);
  for (const Rows *batch = self->rows; batch < self->rows + self->n_row_batches; batch++) {
    for (guint i = 0; i < BATCH && batch->rows[i] != GS_NONE; i++)
      self->relaxation->rows[batch->rows[i]].price = batch->prices.each[i];
  }
}

static gboolean
ascent_init (Ascent *self, GsRelaxation *relaxation, GsSearchWork *work)
{
  if (!gs_search_work_reserve (work, 56 * ((gsize) relaxation->n_columns + relaxation->n_rows)))
    return FALSE;

  *self = (Ascent){
    .relaxation = relaxation,
    .freedom = gs_search_work_new0 (work, float, relaxation->n_columns),
    .aims = gs_search_work_new (work, float, relaxation->n_columns),
    .sharers = gs_search_work_new0 (work, guint8, relaxation->n_columns),
    .wide_choices = gs_search_work_new (work, guint32, relaxation->problem->n_choices),
    .n_crossing_batches = relaxation->n_slots / BATCH,
    .n_row_batches = (relaxation->n_rows + BATCH - 1) / BATCH,
  };
  self->crossings = gs_search_work_new (work, Crossings, self->n_crossing_batches);
  self->rows = gs_search_work_new (work, Rows, self->n_row_batches);

  find_freedom (self);
  find_wide_choices (self);
  start_aims (self);
  if (!gs_search_work_spend (work, relaxation->n_columns / 2) || !pack (self, work))
    return FALSE;
  for (guint i = 0; i < SWEEPS_TO_BALANCE_CHOICES; i++)
    sweep_choices (self);
  return TRUE;
}

void
gs_ascend (GsRelaxation *relaxation, guint n_steps, GsSearchWork *work)
{
  GS_SCRATCH (work);
  gsize effort = 4 + relaxation->n_columns / 6 + (relaxation->n_slots + relaxation->n_terms) / 4;
  Ascent self;

  if (!ascent_init (&self, relaxation, work))
    return;
  for (guint step = 0; step < n_steps && gs_search_work_spend (work, effort); step++) {
    sweep_crossings (&self);
    sweep_rows (&self);
    sweep_choices (&self);
    take_step (&self);
  }
  unpack (&self);
}
