#include "lib/surveillance/search/bound.h"

/* Far above any useful price, and low enough that no sum overflows. */
#define MAX_PRICE 16384.0F

/* Written so that a price which is not a number counts as 0. */
static inline gint64
round_price (float price)
{
  return (gint64) ((price > 0 ? MIN (price, MAX_PRICE) : 0) * GS_BOUND_UNIT + 0.5F);
}

void
gs_bound_init (GsBound *self, const GsRelaxation *relaxation, GsSearchWork *work)
{
  *self = (GsBound){ relaxation, 0, gs_search_work_new (work, gint64, relaxation->n_columns) };
}

static gint64
price_crossings (const GsRelaxation *relaxation, gint64 *costs)
{
  gint64 constant = 0;

  for (guint slot = 0; slot < relaxation->n_slots; slot++) {
    gint64 price = round_price (relaxation->crossing_prices[slot]);

    costs[relaxation->first_crossing_column + slot] -= price;
    constant -= price;
    for (guint side = 0; side < 2; side++) {
      GsLiteral unwatched = relaxation->crossed[slot][side];
      gint64 negated = gs_literal_is_negated (unwatched) * price;

      constant += negated;
      costs[gs_literal_column (unwatched)] += price - 2 * negated;
    }
  }
  return constant;
}

static gint64
price_rows (const GsRelaxation *relaxation, gint64 *costs)
{
  gint64 constant = 0;

  for (const GsRelaxationRow *row = relaxation->rows; row < relaxation->rows + relaxation->n_rows;
       row++) {
    gint64 price = round_price (row->price);

    constant += price * row->rhs;
    for (guint i = 0; price > 0 && i < row->n_terms; i++)
      costs[row->terms[i].column] -= price * row->terms[i].factor;
  }
  return constant;
}

/* After pricing, every layout costs at least a constant plus the reduced costs of the facts that
 * it makes true. We take the least that this sum can be, keeping only one of the rules that tie
 * the facts together: a choice takes exactly one option, so it adds its cheapest. Every other
 * fact is set freely, so it adds its reduced cost if that is negative. Dropping rules can only
 * lower the least, so no real layout costs less than the result. */
void
gs_bound_update (GsBound *self, GsSearchWork *work)
{
  const GsRelaxation *relaxation = self->relaxation;
  const GsProblem *problem = relaxation->problem;
  gint64 *costs = self->reduced_costs;
  gint64 value = relaxation->constant_cost * GS_BOUND_UNIT;

  for (guint c = 0; c < relaxation->n_columns; c++)
    costs[c] = relaxation->costs[c] * GS_BOUND_UNIT;
  value += price_crossings (relaxation, costs) + price_rows (relaxation, costs);

  for (guint choice = 0; choice < problem->n_choices; choice++) {
    gint64 *own = &costs[gs_option_column (choice, 0)];
    gint64 least = G_MAXINT64;

    GS_FOR_EACH_OPTION (option, problem->options[choice])
      least = MIN (least, own[option]);
    GS_FOR_EACH_OPTION (option, problem->options[choice])
      own[option] -= least;
    value += least;
  }
  for (guint c = relaxation->first_gap_column; c < relaxation->n_columns; c++)
    value += MIN (costs[c], 0);
  self->value = value;
  gs_search_work_spend (work, (relaxation->n_columns + relaxation->n_terms) / 2);
}

guint
gs_bound_cells (const GsBound *self)
{
  return (MAX (self->value, 0) + GS_BOUND_UNIT - 1) / GS_BOUND_UNIT;
}

/* Reduced-cost fixing. The bound assumed the cheapest option of each choice, so a layout that
 * takes another costs at least the bound plus that option's reduced cost. Costs are whole, so a
 * layout below the cutoff costs at most cutoff - 1, and an option that would go past that is in
 * no such layout. The cheapest option always stays, even when the bound has closed the node. */
guint
gs_bound_narrow (const GsBound *self, guint cutoff, GsOptions *options, GsSearchWork *work)
{
  const GsProblem *problem = self->relaxation->problem;
  gint64 room = ((gint64) cutoff - 1) * GS_BOUND_UNIT - self->value;
  guint n_removed = 0;

  memcpy (options, problem->options, problem->n_choices);
  for (guint choice = 0;
       choice < problem->n_choices && gs_search_work_uses (work, GS_TECHNIQUE_FIXING); choice++) {
    GS_FOR_EACH_OPTION (option, options[choice]) {
      gboolean too_costly = self->reduced_costs[gs_option_column (choice, option)] > MAX (room, 0);

      options[choice] &= ~(too_costly << option);
      n_removed += too_costly;
    }
  }
  return n_removed;
}

static void
charge_rows (const GsRelaxation *relaxation, const guint8 *facts, float *waste)
{
  for (const GsRelaxationRow *row = relaxation->rows; row < relaxation->rows + relaxation->n_rows;
       row++) {
    int slack = -row->rhs;

    for (guint i = 0; row->price > 0 && i < row->n_terms; i++)
      slack += row->terms[i].factor * facts[row->terms[i].column];
    for (guint i = 0; row->price > 0 && slack > 0 && i < row->n_terms; i++)
      waste[row->terms[i].column] += row->price * (float) slack / (float) row->n_terms;
  }
}

/* Hands each crossing's waste, and that of its row, to its two gaps. */
static void
charge_crossings (const GsRelaxation *relaxation, const guint8 *facts, float *waste)
{
  for (guint slot = 0; slot < relaxation->n_slots; slot++) {
    const GsLiteral *gaps = relaxation->crossed[slot];
    gboolean slack = !gs_literal_holds (gaps[0], facts) && !gs_literal_holds (gaps[1], facts);
    float share = (waste[relaxation->first_crossing_column + slot] +
                   (float) slack * relaxation->crossing_prices[slot]) /
                  2;

    waste[gs_literal_column (gaps[0])] += share;
    waste[gs_literal_column (gaps[1])] += share;
  }
}

float *
gs_bound_share_gap (const GsBound *self, const GsPick *picks, GsSearchWork *work)
{
  const GsRelaxation *relaxation = self->relaxation;
  const GsProblem *problem = relaxation->problem;
  float *shares = gs_search_work_new0 (work, float, problem->n_choices);
  GS_SCRATCH (work);
  guint8 *facts = gs_search_work_new (work, guint8, relaxation->n_columns);
  float *waste = gs_search_work_new (work, float, relaxation->n_columns);

  gs_relaxation_find_facts (relaxation, picks, facts, work);
  for (guint c = 0; c < relaxation->n_columns; c++) {
    gint64 cost = facts[c] ? self->reduced_costs[c] : -self->reduced_costs[c];

    waste[c] = (float) MAX (cost, 0) / GS_BOUND_UNIT;
  }
  charge_rows (relaxation, facts, waste);
  charge_crossings (relaxation, facts, waste);

  for (guint g = 0; g < problem->n_gaps; g++) {
    guint32 row = relaxation->gaps[g].row;

    for (guint i = 1; row != GS_NONE && i < relaxation->rows[row].n_terms; i++)
      waste[relaxation->rows[row].terms[i].column] += waste[relaxation->first_gap_column + g];
  }
  for (guint choice = 0; choice < problem->n_choices; choice++) {
    GS_FOR_EACH_OPTION (option, problem->options[choice])
      shares[choice] += waste[gs_option_column (choice, option)];
  }
  gs_search_work_spend (work, relaxation->n_columns + relaxation->n_terms);
  return shares;
}
