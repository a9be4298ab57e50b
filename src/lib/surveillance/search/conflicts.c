#include "lib/surveillance/search/conflicts.h"

#include "lib/surveillance/search/cuts.h"

/* What is left out here could seldom be part of a violated cycle. */
#define NEARLY_WHOLE 0.03F
#define MAX_SLACK 0.8F
#define MAX_PAIRED_RAYS 4
#define MIN_PAIRED_VALUE 0.1F

typedef struct {
  GsConflicts *result;
  const GsRelaxation *relaxation;
  guint max_conflicts;
  guint n_exceptions;
  guint max_exceptions;
} Finder;

static inline gboolean
is_fractional (const Finder *self, GsLiteral literal)
{
  return __builtin_fabsf (self->relaxation->values[gs_literal_column (literal)] - 0.5F) <
         0.5F - NEARLY_WHOLE;
}

static inline void
add_conflict (Finder *self, GsLiteral p, GsLiteral q, const GsLiteral *exceptions,
              guint n_exceptions)
{
  const GsRelaxation *relaxation = self->relaxation;
  GsConflicts *result = self->result;
  GsConflict conflict = { { p, q }, self->n_exceptions, 0, 1 };

  if (!(is_fractional (self, p) & is_fractional (self, q)) ||
      gs_literal_column (p) == gs_literal_column (q) ||
      result->n_conflicts == self->max_conflicts ||
      self->n_exceptions + n_exceptions > self->max_exceptions)
    return;

  conflict.slack -= gs_relaxation_value (relaxation, p) + gs_relaxation_value (relaxation, q);
  for (guint i = 0; i < n_exceptions; i++) {
    conflict.slack += 2 * gs_relaxation_value (relaxation, exceptions[i]);
    result->exceptions[conflict.first_exception + conflict.n_exceptions] = exceptions[i];
    conflict.n_exceptions += exceptions[i] != GS_FALSE;
  }
  if (conflict.slack < MAX_SLACK) {
    conflict.slack = MAX (conflict.slack, 0);
    result->conflicts[result->n_conflicts++] = conflict;
    self->n_exceptions += conflict.n_exceptions;
  }
}

/* Two gaps that cross are both unwatched only if the crossing is blind. */
static void
find_in_crossings (Finder *self)
{
  const GsRelaxation *relaxation = self->relaxation;

  for (guint slot = 0; slot < relaxation->n_slots; slot++) {
    GsLiteral blind = gs_relaxation_blind (relaxation, slot);

    add_conflict (self, relaxation->crossed[slot][0], relaxation->crossed[slot][1], &blind, 1);
  }
}

/* A choice never takes two options. */
static void
find_in_choice (Finder *self, guint choice)
{
  GsOptions options = self->relaxation->problem->options[choice];

  GS_FOR_EACH_OPTION (a, gs_options_count (options) > 2 ? options : 0) {
    GS_FOR_EACH_OPTION (b, options & ((1U << a) - 1))
      add_conflict (self, 2 * gs_option_column (choice, a), 2 * gs_option_column (choice, b), NULL,
                    0);
  }
}

/* A gap is never unwatched with a ray into it. Two of its rays are both off only if it is
 * unwatched, or another is on. */
static void
find_in_gap (Finder *self, GsGapSpan line, guint gap)
{
  const GsRelaxation *relaxation = self->relaxation;
  GsLiteral ways[GS_MAX_CUT_POSTS + 1] = { relaxation->gaps[gap].unwatched };
  guint paired[MAX_PAIRED_RAYS];
  guint n_paired = 0;
  guint n_ways = 1;

  for (guint p = line.first; p < line.last; p++) {
    GsLiteral ray = ways[n_ways] = gs_relaxation_ray_into (relaxation, p, gap);

    add_conflict (self, ways[0], ray, NULL, 0);
    if (n_paired < MAX_PAIRED_RAYS && is_fractional (self, ray) &&
        gs_relaxation_value (relaxation, ray) > MIN_PAIRED_VALUE)
      paired[n_paired++] = n_ways;
    n_ways += ray != GS_FALSE;
  }

  for (guint i = 0; i < n_paired; i++) {
    for (guint j = 0; j < i; j++) {
      GsLiteral a = ways[paired[i]];
      GsLiteral b = ways[paired[j]];

      ways[paired[i]] = ways[paired[j]] = GS_FALSE;
      add_conflict (self, gs_literal_not (a), gs_literal_not (b), ways, n_ways);
      ways[paired[i]] = a;
      ways[paired[j]] = b;
    }
  }
}

gboolean
gs_conflicts_find (GsConflicts *self, const GsRelaxation *relaxation, GsSearchWork *work)
{
  const GsProblem *problem = relaxation->problem;
  guint max_conflicts = problem->n_crossings + 6 * problem->n_choices + 8 * relaxation->n_gap_rows;
  Finder finder = { self, relaxation, max_conflicts, 0, 3 * max_conflicts };

  if (!gs_search_work_reserve (work, max_conflicts * sizeof (GsConflict) +
                                         finder.max_exceptions * sizeof (GsLiteral)))
    return FALSE;
  *self = (GsConflicts){ gs_search_work_new (work, GsConflict, max_conflicts), 0,
                         gs_search_work_new (work, GsLiteral, finder.max_exceptions) };

  find_in_crossings (&finder);
  for (guint choice = 0; choice < problem->n_choices; choice++)
    find_in_choice (&finder, choice);
  gs_search_work_spend (work, gs_problem_size (problem));
  for (guint g = 0; g < problem->n_gaps && gs_search_work_spend (work, 4); g++) {
    GsGapSpan line = gs_problem_line (problem, problem->gaps[g].line);

    if (relaxation->gaps[g].row != GS_NONE && line.last - line.first <= GS_MAX_CUT_POSTS)
      find_in_gap (&finder, line, g);
  }
  return !gs_search_work_stopped (work);
}
