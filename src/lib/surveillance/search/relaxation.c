#include "lib/surveillance/search/relaxation.h"

/* A line's rows hold the square of its length in terms. Past about this many in all, the longest
 * lines go without rows, which only weakens the bound. */
#define TERMS_FOR_GAPS (4 << 20)
#define SHORT_LINE 16
#define TERMS_PER_CUT 12

static guint
round_up (guint n, guint step)
{
  return (n + step - 1) / step * step;
}

GsLiteral
gs_relaxation_literal (const GsRelaxation *self, guint choice, GsOptions options)
{
  guint with = self->problem->options[choice] & options;
  guint without = self->problem->options[choice] & ~options;

  if (with == 0 || without == 0)
    return with == 0 ? GS_FALSE : GS_TRUE;
  if (gs_options_count (without) == 1 && (gs_options_count (with) > 1 || without < with))
    return gs_literal_not (2 * gs_option_column (choice, gs_options_first (without)));
  return 2 * gs_option_column (choice, gs_options_first (with));
}

void
gs_relaxation_add (GsRelaxation *self, GsLiteral literal, int factor)
{
  guint column = gs_literal_column (literal);

  self->constant += gs_literal_is_negated (literal) * factor;
  self->touched[self->n_touched] = column;
  self->n_touched += self->factors[column] == 0;
  self->factors[column] += gs_literal_is_negated (literal) ? -factor : factor;
}

GsRelaxationRow *
gs_relaxation_end_row (GsRelaxation *self, int rhs)
{
  gboolean fits =
      self->n_rows < self->max_rows && self->n_terms + self->n_touched <= self->max_terms;
  GsRelaxationRow row = { self->terms + self->n_terms, 0, rhs - self->constant, 0 };

  for (guint i = 0; i < self->n_touched; i++) {
    guint column = self->touched[i];

    if (fits && column != 0 && self->factors[column] != 0)
      row.terms[row.n_terms++] = (GsTerm){ column, self->factors[column] };
    self->factors[column] = 0;
  }
  self->n_touched = 0;
  self->constant = 0;
  if (row.n_terms == 0)
    return NULL;

  self->n_terms += row.n_terms;
  self->rows[self->n_rows] = row;
  return &self->rows[self->n_rows++];
}

void
gs_relaxation_drop_idle_cuts (GsRelaxation *self)
{
  guint n_rows = self->n_rows;

  if (n_rows == self->n_gap_rows)
    return;
  self->n_rows = self->n_gap_rows;
  self->n_terms = self->rows[self->n_gap_rows].terms - self->terms;
  for (guint r = self->n_gap_rows; r < n_rows; r++) {
    GsRelaxationRow row = self->rows[r];

    if (row.price > 0) {
      row.terms = memmove (self->terms + self->n_terms, row.terms, row.n_terms * sizeof (GsTerm));
      self->rows[self->n_rows++] = row;
      self->n_terms += row.n_terms;
    }
  }
}

static gboolean
has_rows (const GsProblem *problem, GsGapSpan line)
{
  gsize n_posts = line.last - line.first;

  return n_posts <= SHORT_LINE || n_posts * problem->n_gaps <= TERMS_FOR_GAPS;
}

static void
add_cost (GsRelaxation *self, GsLiteral literal, int weight)
{
  self->constant_cost += gs_literal_is_negated (literal) * weight;
  self->costs[gs_literal_column (literal)] += gs_literal_is_negated (literal) ? -weight : weight;
}

static void
add_gap (GsRelaxation *self, GsGapSpan line, guint g)
{
  const GsProblem *problem = self->problem;
  GsGapFacts *gap = &self->gaps[g];

  gap->unwatched = 2 * (self->first_gap_column + g);
  if (has_rows (problem, line) && (problem->gaps[g].weight > 0 ||
                                   problem->gaps[g].first_link < problem->gaps[g + 1].first_link)) {
    GsLiteral last_ray = GS_FALSE;
    guint n_rays = 0;

    for (guint p = line.first; p < line.last; p++) {
      GsLiteral ray = gs_relaxation_ray_into (self, p, g);

      n_rays += ray != GS_FALSE;
      last_ray = MAX (last_ray, ray);
    }
    if (n_rays == 1) {
      gap->unwatched = gs_literal_not (last_ray);
    } else {
      gs_relaxation_add (self, gap->unwatched, 1);
      for (guint p = line.first; p < line.last; p++)
        gs_relaxation_add (self, gs_relaxation_ray_into (self, p, g), 1);
      gap->row = gs_relaxation_end_row (self, 1) - self->rows;
    }
  }
  add_cost (self, gap->unwatched, (int) problem->gaps[g].weight);
}

static void
add_line (GsRelaxation *self, GsGapSpan line)
{
  for (guint g = line.first; g <= line.last; g++) {
    const GsPost *post = &self->problem->posts[g];

    self->gaps[g] = (GsGapFacts){
      .ahead = gs_relaxation_literal (self, post->choice, post->ahead),
      .behind = gs_relaxation_literal (self, post->choice, post->behind),
      .row = GS_NONE,
    };
  }
  for (guint g = line.first; g <= line.last; g++)
    add_gap (self, line, g);
}

static void
add_crossings (GsRelaxation *self)
{
  const GsProblem *problem = self->problem;
  guint slot = 0;

  for (guint g = 0; problem->gaps[g].first_link < problem->n_crossings; g++) {
    GS_FOR_EACH_LINK (link, problem, g) {
      self->slots[link - problem->links] = slot;
      self->crossed[slot][0] = self->gaps[g].unwatched;
      self->crossed[slot][1] = self->gaps[link->gap].unwatched;
      self->costs[self->first_crossing_column + slot] = (gint32) link->weight;
      slot += GS_N_STREAMS;
      slot -= slot >= self->n_slots ? self->n_slots - 1 : 0;
    }
  }
}

static void
measure (GsRelaxation *self)
{
  const GsProblem *problem = self->problem;
  guint max_cuts = 64 + 4 * problem->n_choices + problem->n_crossings / 2;

  self->n_slots = round_up (problem->n_crossings, GS_N_STREAMS);
  self->first_gap_column = gs_option_column (problem->n_choices, 0);
  self->first_crossing_column = self->first_gap_column + round_up (problem->n_gaps, GS_N_OPTIONS);
  self->n_columns = self->first_crossing_column + self->n_slots;
  self->max_rows = problem->n_gaps + max_cuts;
  self->max_terms = (gsize) max_cuts * TERMS_PER_CUT;
  for (guint l = 0; l < problem->n_lines; l++) {
    GsGapSpan line = gs_problem_line (problem, l);
    gsize length = line.last - line.first + 1;

    self->max_terms += has_rows (problem, line) ? length * (length + 1) : 0;
  }
}

gboolean
gs_relaxation_init (GsRelaxation *self, const GsProblem *problem, GsSearchWork *work)
{
  *self = (GsRelaxation){ .problem = problem };
  measure (self);
  if (!gs_search_work_reserve (
          work, 32 * (gsize) self->n_columns + self->max_rows * sizeof (GsRelaxationRow) +
                    self->max_terms * sizeof (GsTerm) + GS_MAX_ADDS * sizeof (guint32)))
    return FALSE;

  self->gaps = gs_search_work_new (work, GsGapFacts, problem->n_gaps);
  self->costs = gs_search_work_new0 (work, gint32, self->n_columns);
  self->values = gs_search_work_new0 (work, float, self->n_columns);
  self->factors = gs_search_work_new0 (work, gint32, self->n_columns);
  self->touched = gs_search_work_new (work, guint32, GS_MAX_ADDS + 1);
  self->slots = gs_search_work_new (work, guint32, problem->n_crossings);
  self->crossed = (gpointer) gs_search_work_new0 (work, GsLiteral, 2 * (gsize) self->n_slots);
  self->crossing_prices = gs_search_work_new0 (work, float, self->n_slots);
  self->rows = gs_search_work_new (work, GsRelaxationRow, self->max_rows);
  self->terms = gs_search_work_new (work, GsTerm, self->max_terms);

  for (guint choice = 0; choice < problem->n_choices && gs_search_work_spend (work, 1); choice++) {
    GS_FOR_EACH_OPTION (option, problem->options[choice])
      self->values[gs_option_column (choice, option)] =
          1.0F / (float) gs_options_count (problem->options[choice]);
  }
  for (guint l = 0; l < problem->n_lines; l++) {
    gsize n_terms = self->n_terms;

    add_line (self, gs_problem_line (problem, l));
    if (!gs_search_work_spend (work, 4 + self->n_terms - n_terms))
      return FALSE;
  }
  self->n_gap_rows = self->n_rows;
  add_crossings (self);
  return gs_search_work_spend (work, self->n_columns);
}

void
gs_relaxation_find_facts (const GsRelaxation *self, const GsPick *picks, guint8 *facts,
                          GsSearchWork *work)
{
  GS_SCRATCH (work);
  const GsProblem *problem = self->problem;

  memset (facts, 0, self->first_crossing_column);
  for (guint choice = 0; choice < problem->n_choices; choice++)
    facts[gs_option_column (choice, picks[choice])] = 1;
  memcpy (facts + self->first_gap_column, gs_problem_find_unwatched (problem, picks, work),
          problem->n_gaps);
  for (guint slot = 0; slot < self->n_slots; slot++)
    facts[self->first_crossing_column + slot] = gs_literal_holds (self->crossed[slot][0], facts) &
                                                gs_literal_holds (self->crossed[slot][1], facts);
}
