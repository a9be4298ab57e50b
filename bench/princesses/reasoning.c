/* What a designer of Seven Princesses puzzles waits for, in CPU time. The peer for grading is the
 * solver, which only counts the groups of the same boards. */
#include "lib/reason/reasoner.h"
#include "lib/setter/generate.h"
#include "lib/solve/solver.h"
#include "support/boards.h"

#include <stdio.h>
#include <time.h>

#define N_SEEDS 24
#define N_BOARDS 300

typedef struct {
  clock_t start;
  double total;
  double worst;
  guint count;
} Timer;

static void
timer_stop (Timer *self)
{
  double milliseconds = 1000.0 * (double) (clock () - self->start) / CLOCKS_PER_SEC;

  self->total += milliseconds;
  self->worst = MAX (self->worst, milliseconds);
  self->count++;
}

static void
timer_print (const Timer *self, const char *work, guint side, const char *detail)
{
  printf ("%s, %u x %u%s%s: mean %.2f ms, worst %.2f ms\n", work, side, side, *detail ? ", " : "",
          detail, self->total / self->count, self->worst);
}

static void
time_generating (guint side, GsDifficulty level)
{
  GsGeneratorOptions options =
      gs_generator_options_new (GS_KIND_PRINCESSES, gs_contest_rules (GS_KIND_PRINCESSES));
  g_autoptr (GHashTable) boards =
      g_hash_table_new_full (gs_board_hash, gs_board_equal, (GDestroyNotify) gs_board_unref, NULL);
  Timer timer = { 0 };

  options.rows = options.columns = side;
  options.difficulty = level;
  for (guint32 seed = 1; seed <= N_SEEDS; seed++) {
    timer.start = clock ();

    g_autoptr (GPtrArray) cases = gs_generate (&options, 1, seed, &(GsBudget){ 0 }, NULL, NULL);

    timer_stop (&timer);
    g_hash_table_add (boards, gs_board_ref (((const GsCase *) cases->pdata[0])->board));
  }

  g_autofree char *detail = g_strdup_printf ("%s, %u different of %d", gs_difficulty_get_id (level),
                                             g_hash_table_size (boards), N_SEEDS);

  timer_print (&timer, "Generate", side, detail);
}

/* From one ally in twenty seats to all allies. */
static void
time_reasoning (GRand *rand, guint side, guint n_made_unique)
{
  static const char *const mixes[] = {
    "SYYYYYYYYYYYYYYYYYYY", "SYYYYYYYYY", "SYYYYYY", "SYYY", "SY", "S"
  };
  GsRules rules = gs_contest_rules (GS_KIND_PRINCESSES);
  Timer solving = { 0 }, grading = { 0 }, explaining = { 0 }, making_unique = { 0 };

  for (guint i = 0; i < N_BOARDS; i++) {
    g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, side, side,
                                                      mixes[i % G_N_ELEMENTS (mixes)]);
    GsDifficulty difficulty;

    solving.start = clock ();
    gs_solution_unref (gs_solve (board, rules, NULL));
    timer_stop (&solving);
    grading.start = clock ();
    g_assert_true (gs_grade (board, rules, NULL, &difficulty, NULL));
    timer_stop (&grading);
    explaining.start = clock ();
    gs_explanation_unref (gs_explain (board, rules, NULL, NULL));
    timer_stop (&explaining);
    if (i < n_made_unique) {
      making_unique.start = clock ();
      g_ptr_array_unref (
          gs_make_unique (&(GsUniqueRequest){ board, rules, .max_suggestions = 4 }, NULL, NULL));
      timer_stop (&making_unique);
    }
  }

  g_autofree char *ratio = g_strdup_printf ("%.1f times the solver", grading.total / solving.total);

  timer_print (&grading, "Grade", side, ratio);
  timer_print (&explaining, "Explain", side, "");
  timer_print (&making_unique, "Make Unique", side, "");
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  time_reasoning (rand, 5, 30);
  time_reasoning (rand, 15, 12);
  for (GsDifficulty level = GS_DIFFICULTY_EASY; level < GS_N_DIFFICULTIES; level++)
    time_generating (5, level);
  time_generating (10, GS_DIFFICULTY_HARD);
  time_generating (15, GS_DIFFICULTY_HARD);
  return 0;
}
