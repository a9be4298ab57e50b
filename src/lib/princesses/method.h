/* What a way of counting groups provides. For the solver and its tests alone. */
#pragma once

#include "lib/princesses/common/work.h"
#include "lib/princesses/heat.h"
#include "lib/princesses/rules.h"

typedef struct GsMethod GsMethod;

/* A board's count, which each method extends with what it needs to map and number the groups.
 * It never changes once it is counted. */
typedef struct GsTally {
  const GsMethod *method;
  const GsKernels *kernels;
  GsBoard *board;
  GsRules rules;
  guint64 cost; /* of counting: roughly, in nanoseconds */
  mpz_t total;
} GsTally;

/* @cache is where a method leaves work for its next call; it starts as NULL. */
struct GsMethod {
  /* A tally that is yet to be counted. NULL, with no error, if the board is beyond this method or
   * would cost @to_beat or more. The choice of method decides the numbering of the groups, so the
   * cost depends on the board and the rules alone. */
  GsTally *(*plan) (GsWork *work, const GsBoard *board, GsRules rules, guint64 to_beat);
  gboolean (*count) (GsWork *work, GsTally *tally, gpointer *cache);
  GsHeat *(*map) (GsWork *work, const GsTally *tally, gpointer *cache);

  /* The tally of just the groups through the seat at @cell. It can only be listed. */
  GsTally *(*filter) (GsWork *work, const GsTally *tally, guint cell);

  /* Like gs_groups_get(), but a group's cells may come in any order. */
  gboolean (*list) (GsWork *work, const GsTally *tally, const mpz_t first, guint n_groups,
                    guint *cells);

  GDestroyNotify clear_tally;
  GDestroyNotify free_cache;
};

extern const GsMethod gs_shapes_method;
extern const GsMethod gs_sweep_method;

/* The limits that users are told of. The sweep also takes wider pieces when that is quick. */
#define GS_SHAPES_MAX_GROUP_SIZE 20
#define GS_SWEEP_MAX_WIDTH 12

/* A zeroed struct of @size that starts with a GsTally. */
gpointer gs_tally_alloc (gsize size, const GsMethod *method, const GsWork *work,
                         const GsBoard *board, GsRules rules);
GsTally *gs_tally_ref (const GsTally *self);
void gs_tally_unref (GsTally *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsTally, gs_tally_unref)

/* A context for gs_princesses_solver that uses only @method, unless that is NULL, and @kernels. */
gpointer gs_princesses_context_new (const GsMethod *method, const GsKernels *kernels);
