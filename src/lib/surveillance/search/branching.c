/* Where to branch. Any rule is correct; a good one keeps the tree small. */
#include "lib/surveillance/search/node.h"

/* Farther gaps are left out, so that long lines cost no more than short ones. */
#define NEAR_GAPS 16
/* A gap this small for the problem's size comes from a few places, which its shares point to. */
#define CHOICES_PER_CELL_OF_GAP 100
#define EPSILON 1e-3F

/* For each option, roughly the cells that its rays cover. */
static void
find_reach (const GsProblem *problem, guint choice, guint reach[GS_N_OPTIONS])
{
  for (guint i = 0; i < 2; i++) {
    guint32 p = problem->choices[choice].posts[i];
    GsGapSpan line;

    if (p == GS_NONE)
      continue;
    line = gs_problem_line (problem, problem->gaps[p].line);
    for (guint g = MAX (line.first + NEAR_GAPS, p) - NEAR_GAPS; g <= MIN (line.last, p + NEAR_GAPS);
         g++) {
      const GsGap *gap = &problem->gaps[g];

      GS_FOR_EACH_OPTION (option, g > p ? problem->posts[p].ahead : problem->posts[p].behind)
        reach[option] += gap->weight + gap[1].first_link - gap->first_link;
    }
  }
}

/* High when many cells hang on options that the relaxation leaves undecided. */
static float
weigh_fractionality (const GsNode *node, guint choice)
{
  guint reach[GS_N_OPTIONS] = { 0 };
  float score = 0;

  find_reach (node->problem, choice, reach);
  GS_FOR_EACH_OPTION (option, node->options[choice]) {
    float value = gs_relaxation_option_value (&node->relaxation, choice, option);
    float cells = (float) (reach[option] + 1);

    score += cells * cells * (value * (1 - value) + EPSILON);
  }
  return score;
}

static GsPick
likeliest_option (const GsNode *node, guint choice)
{
  GsPick likeliest = gs_options_first (node->options[choice]);

  GS_FOR_EACH_OPTION (option, node->options[choice]) {
    if (gs_relaxation_option_value (&node->relaxation, choice, option) >
        gs_relaxation_option_value (&node->relaxation, choice, likeliest))
      likeliest = option;
  }
  return likeliest;
}

gboolean
gs_node_choose_branch (GsNode *self, const GsPick *picks, guint *choice, GsOptions *side)
{
  GS_SCRATCH (self->search.work);
  gint64 gap = (self->search.cutoff - 1) * GS_BOUND_UNIT - self->bound.value;
  gboolean is_local = gap * CHOICES_PER_CELL_OF_GAP < self->problem->n_choices * GS_BOUND_UNIT;
  const float *shares =
      is_local ? gs_bound_share_gap (&self->bound, picks, self->search.work) : NULL;
  float best = 0;

  *choice = GS_NONE;
  for (guint c = 0; c < self->problem->n_choices; c++) {
    if (gs_options_count (self->options[c]) > 1) {
      float score = weigh_fractionality (self, c) * (is_local ? shares[c] + EPSILON : 1);

      if (*choice == GS_NONE || score > best) {
        best = score;
        *choice = c;
      }
    }
  }
  if (*choice != GS_NONE)
    *side = 1 << likeliest_option (self, *choice);
  return *choice != GS_NONE;
}
