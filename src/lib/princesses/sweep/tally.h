/* What the sweep knows of a board, and how it works on one section. */
#pragma once

#include "lib/princesses/method.h"
#include "lib/princesses/sweep/graph.h"
#include "lib/princesses/sweep/residues.h"
#include "lib/princesses/sweep/sections.h"

/* A result is a GBytes with a count for each step of a section, as guint32 residues. */
typedef struct {
  GsTally base;
  GsModuli moduli;
  GArray *sections;
  GPtrArray *onward; /* a result for each section: the groups that start at a step or after it */
} GsSweepTally;

typedef struct {
  GsWork *work;
  const GsSweepTally *tally;
  const GsSection *section;
  guint threads;
  gsize memory; /* that it may count on */
  double share; /* of the progress */
} GsSectionJob;

typedef GBytes *(*GsSectionFunc) (const GsSectionJob *job);

/* The result for GsSweepTally.onward. */
GBytes *gs_section_count (const GsSectionJob *job);

/* The result that says how many of the section's groups take each step's seat. */
GBytes *gs_section_map (const GsSectionJob *job);

/* For those two. The graph counts for some of the job's progress, and each step of each modulus for
 * a like share of the rest. A result takes its @residues. */
GsGraph *gs_section_make_graph (const GsSectionJob *job);
gboolean gs_section_advance (const GsSectionJob *job, const GsGraph *graph, guint n_steps);
GBytes *gs_section_make_result (const GsGraph *graph, guint32 *residues);

void gs_section_read_result (const GsSweepTally *tally, guint section, GBytes *result, guint step,
                             mpz_t count);

/* The rules, with T lowered to 0 if the section has too few Y to break them. */
GsRules gs_section_relax_rules (const GsSection *section, GsRules rules);

gboolean gs_sweep_list (GsWork *work, const GsTally *tally, const mpz_t first, guint n_groups,
                        guint *cells);
