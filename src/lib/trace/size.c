#include "lib/trace/size.h"

#include <glib/gi18n-lib.h>

/* Each takes a few milliseconds. */
#define MAX_NODES_TO_COUNT 100000
#define MOVES_TO_SAMPLE 100000

#define CHANCE_OF_NEXT_CHILD 0.45
#define MAX_PLAIN_DIGITS 12
#define LEAVES_PER_SECOND 10000000 /* as the sentences below say */

/* Adds the leaves below the current node. FALSE if that takes more nodes than are left. */
static gboolean
count_below (const GsTraceMethod *method, gpointer state, guint *n_nodes_left, guint *n_leaves)
{
  gboolean finished = TRUE;

  if (method->puzzle->is_leaf (state)) {
    ++*n_leaves;
    return TRUE;
  }
  for (guint child = 0; finished && child < method->count_children (state); child++) {
    GsTraceMove move = method->get_move (state, child);

    method->apply (state, move);
    finished = --*n_nodes_left > 0 && count_below (method, state, n_nodes_left, n_leaves);
    method->undo (state, move);
  }
  return finished;
}

/* Each in turn is taken with the same chance, and the last if none before it was. */
static guint
pick_child (GRand *rand, guint n_children, double *chance)
{
  guint child = 0;

  *chance = 1;
  for (; child + 1 < n_children && g_rand_double (rand) >= CHANCE_OF_NEXT_CHILD; child++)
    *chance *= 1 - CHANCE_OF_NEXT_CHILD;
  if (child + 1 < n_children)
    *chance *= CHANCE_OF_NEXT_CHILD;
  return child;
}

/* Knuth's estimate: follow one random path down, and divide by the chance of taking it if it
 * ends at a leaf. Each leaf then adds 1 to the mean, so the mean is their number. That holds for
 * any chances, and is the more accurate the closer they follow the children's sizes. The root's
 * children are taken to be alike; below it, a search tends to leave later children fewer
 * options. */
static double
sample_below (const GsTraceMethod *method, gpointer state, GRand *rand, guint depth, guint *n_moves)
{
  if (method->puzzle->is_leaf (state))
    return 1;

  guint n_children = method->count_children (state);

  ++*n_moves;
  if (n_children == 0)
    return 0;

  double chance = 1.0 / n_children;
  guint child = depth > 0 ? pick_child (rand, n_children, &chance)
                          : (guint) g_rand_int_range (rand, 0, (gint32) n_children);
  GsTraceMove move = method->get_move (state, child);

  method->apply (state, move);

  double n_leaves = sample_below (method, state, rand, depth + 1, n_moves) / chance;

  method->undo (state, move);
  return n_leaves;
}

static double
sample_leaves (const GsTraceMethod *method, gpointer state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double total = 0;
  guint n_samples = 0;

  for (guint n_moves = 0; n_moves < MOVES_TO_SAMPLE; n_samples++)
    total += sample_below (method, state, rand, 0, &n_moves);
  return MIN (total / n_samples, G_MAXDOUBLE);
}

GsTraceSize *
gs_trace_size_new (const GsTraceMethod *method, const GsBoard *board, GsRules rules)
{
  GsTraceSize *self = g_new0 (GsTraceSize, 1);
  gpointer state = method->puzzle->new_state (board, rules);
  guint n_nodes_left = MAX_NODES_TO_COUNT;
  guint n_leaves = 0;

  mpz_init (self->n_leaves);
  if (method->count_leaves != NULL) {
    method->count_leaves (state, self->n_leaves);
  } else if (count_below (method, state, &n_nodes_left, &n_leaves)) {
    mpz_set_ui (self->n_leaves, n_leaves);
  } else {
    double estimate = sample_leaves (method, state);

    mpz_set_d (self->n_leaves, MAX (estimate, n_leaves));
    self->type = GS_TRACE_SIZE_ROUGH;
  }
  if (method->get_bound != NULL)
    self->type = GS_TRACE_SIZE_AT_MOST;
  method->puzzle->free_state (state);
  return self;
}

void
gs_trace_size_free (GsTraceSize *self)
{
  mpz_clear (self->n_leaves);
  g_free (self);
}

/* To two digits, since no more are known. */
static char *
format_roughly (const mpz_t count)
{
  g_autofree char *digits = gs_count_to_string (count);
  g_auto (GsCount) unit = GS_COUNT_INIT (unit);
  g_auto (GsCount) rounded = GS_COUNT_INIT (rounded);

  mpz_ui_pow_ui (unit, 10, MAX (strlen (digits), 2) - 2);
  mpz_tdiv_q_2exp (rounded, unit, 1);
  mpz_add (rounded, rounded, count);
  mpz_tdiv_q (rounded, rounded, unit);
  mpz_mul (rounded, rounded, unit);
  return gs_count_format_short (rounded, MAX_PLAIN_DIGITS);
}

char *
gs_trace_size_describe (const GsTraceSize *self)
{
  g_autofree char *number = self->type == GS_TRACE_SIZE_ROUGH
                                ? format_roughly (self->n_leaves)
                                : gs_count_format_short (self->n_leaves, MAX_PLAIN_DIGITS);

  if (self->type == GS_TRACE_SIZE_AT_MOST)
    return g_strdup_printf (_ ("at most %s"), number);
  if (self->type == GS_TRACE_SIZE_ROUGH)
    return g_strdup_printf (_ ("roughly %s"), number);
  return g_steal_pointer (&number);
}

/* In the largest unit of which it is at least two. */
static char *
format_duration (const mpz_t seconds)
{
  static const struct {
    guint seconds;
    const char *format;
  } units[] = {
    { 31557600, N_ ("%s years") }, { 86400, N_ ("%s days") }, { 3600, N_ ("%s hours") },
    { 60, N_ ("%s minutes") },     { 1, N_ ("%s seconds") },
  };
  g_auto (GsCount) count = GS_COUNT_INIT (count);
  guint unit = 0;

  while (unit + 1 < G_N_ELEMENTS (units) && mpz_cmp_ui (seconds, 2UL * units[unit].seconds) < 0)
    unit++;
  mpz_add_ui (count, seconds, units[unit].seconds / 2);
  mpz_tdiv_q_ui (count, count, units[unit].seconds);

  g_autofree char *number = format_roughly (count);

  return g_strdup_printf (_ (units[unit].format), number);
}

char *
gs_trace_size_describe_time (const GsTraceSize *self)
{
  g_auto (GsCount) seconds = GS_COUNT_INIT (seconds);

  mpz_tdiv_q_ui (seconds, self->n_leaves, LEAVES_PER_SECOND);
  if (mpz_cmp_ui (seconds, 2) < 0)
    return NULL;

  g_autofree char *time = format_duration (seconds);

  return g_strdup_printf (
      self->type == GS_TRACE_SIZE_AT_MOST
          ? _ ("A program that checks 10 million leaves a second could need up to %s.")
          : _ ("A program that checks 10 million leaves a second would need about %s."),
      time);
}
