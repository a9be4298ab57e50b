/* What counting and mapping a section have in common. */
#include "lib/princesses/sweep/tally.h"

/* Of a job's progress, the part for making the graph. */
#define GRAPH_SHARE 0.2

GsRules
gs_section_relax_rules (const GsSection *section, GsRules rules)
{
  guint n_steps;
  const GsSweepStep *steps = gs_section_get_steps (section, &n_steps);
  guint n_y = 0;

  for (guint i = 0; i < n_steps; i++)
    n_y += !(steps[i].flags & GS_STEP_IS_S);
  if (n_y <= gs_group_size (rules) - gs_min_s (rules))
    rules.values[GS_PARAMETER_MIN_S] = 0;
  return rules;
}

void
gs_section_read_result (const GsSweepTally *tally, guint section, GBytes *result, guint step,
                        mpz_t count)
{
  gsize bytes;
  const guint32 *residues = g_bytes_get_data (result, &bytes);
  guint n_steps;

  gs_section_get_steps (&g_array_index (tally->sections, GsSection, section), &n_steps);

  gsize n_moduli = bytes / sizeof (guint32) / n_steps;

  gs_moduli_combine (&tally->moduli, &residues[step * n_moduli], (guint) n_moduli, count);
}

GsGraph *
gs_section_make_graph (const GsSectionJob *job)
{
  GsRules rules = gs_section_relax_rules (job->section, job->tally->base.rules);
  GsStartState start = { GS_FRONTIER_WAITING, gs_group_size (rules) };
  GsGraphRequest request = { .rules = rules,
                             .starts = &start,
                             .n_starts = 1,
                             .threads = job->threads,
                             .share = job->share * GRAPH_SHARE };

  request.steps = gs_section_get_steps (job->section, &request.n_steps);
  return gs_graph_new (job->work, &request);
}

gboolean
gs_section_advance (const GsSectionJob *job, const GsGraph *graph, guint n_steps)
{
  return gs_work_advance (job->work, job->share * (1 - GRAPH_SHARE) * n_steps / graph->n_steps /
                                         graph->n_moduli);
}

GBytes *
gs_section_make_result (const GsGraph *graph, guint32 *residues)
{
  return g_bytes_new_take (residues, sizeof (guint32) * graph->n_steps * graph->n_moduli);
}
