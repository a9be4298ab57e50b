/* Finds good layouts quickly. It proves nothing, so nothing here can make an answer wrong. */
#pragma once

#include "lib/surveillance/search/problem.h"

typedef struct {
  guint n_passes;         /* of annealing, which cools to nothing over them */
  float temperature;      /* at first, in cells */
  const guint32 *choices; /* those that annealing may change; NULL for the first so many */
  guint n_choices;
} GsAnnealing;

/* Anneals @picks, unless @annealing is NULL, and then turns each choice to its best option up to
 * @n_descents times over. A choice keeps its pick when no other is better. */
void gs_improve (const GsProblem *problem, GsPick *picks, const GsAnnealing *annealing,
                 guint n_descents, GsSearchWork *work);

/* Gives each choice its pick from @preferred if, one at a time, that costs nothing. */
void gs_revert (const GsProblem *problem, GsPick *picks, const GsPick *preferred,
                GsSearchWork *work);

/* A choice that can take another option at no cost, and that option. FALSE if there is none. */
gboolean gs_find_tie (const GsProblem *problem, const GsPick *picks, guint *choice, GsPick *pick,
                      GsSearchWork *work);

/* Where two layouts differ, the differences fall into clusters that share no line or crossing, so
 * that each adds its own amount to the cost. Takes each cluster of @other that is no worse, which
 * leaves @picks at least as good as either was. */
void gs_cross_over (const GsProblem *problem, GsPick *picks, const GsPick *other,
                    GsSearchWork *work);
