/* What a puzzle designer waits for. Light Up, from Simon Tatham's collection, is the peer: it too
 * makes a grid puzzle about lines of sight to a grade.
 *
 * Usage: bench-reasoning [LIGHT_UP_PROGRAM] */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "lib/reason/reasoner.h"
#include "lib/setter/generate.h"
#include "lib/solve/solver.h"
#include "lib/surveillance/setter/setter.h"

#define N_PUZZLES 100
#define N_STROKES 1000

static const GsBudget one_thread = { .threads = 1 };

static double
cpu_ms (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Returns the mean. */
static double
report (const char *work, double *times, guint n)
{
  double sum = 0;

  qsort (times, n, sizeof *times, compare_doubles);
  for (guint i = 0; i < n; i++)
    sum += times[i];
  printf ("%-52s mean %8.2f  median %8.2f  worst %8.2f ms  (%u)\n", work, sum / n, times[n / 2],
          times[n - 1], n);
  fflush (stdout);
  return sum / n;
}

static GsBoard *
make_puzzle (guint side, GsDifficulty level, GsSymmetry symmetry, guint32 seed)
{
  GsGeneratorOptions options = gs_generator_options_new (GS_KIND_SURVEILLANCE, GS_NO_RULES);
  g_autoptr (GError) error = NULL;

  options.rows = options.columns = side;
  options.difficulty = level;
  options.symmetry = symmetry;
  options.seconds = 120;

  g_autoptr (GPtrArray) cases = gs_generate (&options, 1, seed, &one_thread, NULL, &error);

  g_assert_no_error (error);
  return gs_board_ref (((GsCase *) cases->pdata[0])->board);
}

static double
measure_making (guint side, GsDifficulty level, GsSymmetry symmetry, guint n)
{
  g_autofree char *work =
      g_strdup_printf ("Make %s %u x %u, symmetry %s", gs_difficulty_get_id (level), side, side,
                       gs_symmetry_get_id (symmetry));
  double times[N_PUZZLES];

  for (guint i = 0; i < n; i++) {
    double start = cpu_ms (RUSAGE_SELF);

    gs_board_unref (make_puzzle (side, level, symmetry, i));
    times[i] = cpu_ms (RUSAGE_SELF) - start;
  }
  return report (work, times, n);
}

/* The CPU time of one run, or a negative number if it failed. The parameters are those of Light
 * Up's own "10x10 hard". */
static double
run_peer (const char *program, guint n_puzzles)
{
  g_autofree char *count = g_strdup_printf ("%u", n_puzzles);
  const char *arguments[] = { program, "--generate", count, "10x10b20s2d2#1", NULL };
  double start = cpu_ms (RUSAGE_CHILDREN);
  int status;

  if (!g_spawn_sync (NULL, (char **) arguments, NULL,
                     G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL,
                     &status, NULL) ||
      !g_spawn_check_wait_status (status, NULL))
    return -1;
  return cpu_ms (RUSAGE_CHILDREN) - start;
}

static double
time_stroke (const GsBoard *board)
{
  double start = cpu_ms (RUSAGE_SELF);
  g_autoptr (GsSolution) solution = gs_solve (board, GS_NO_RULES, NULL);
  g_autoptr (GsSolution) facings = gs_add_candidates (solution, NULL);
  GsDifficulty difficulty;

  g_assert_true (gs_grade (board, GS_NO_RULES, NULL, &difficulty, NULL));
  return cpu_ms (RUSAGE_SELF) - start;
}

/* The answer, the facings and the grade, all from scratch. */
static void
measure_strokes_on_puzzles (GRand *rand)
{
  g_autoptr (GsBoard) puzzle = NULL;
  double times[N_STROKES];

  for (guint i = 0; i < N_STROKES; i++) {
    if (i % 100 == 0) {
      g_clear_pointer (&puzzle, gs_board_unref);
      puzzle = make_puzzle (15, GS_DIFFICULTY_EASY + i / 100 % 4, GS_SYMMETRY_NONE, i);
    }

    g_autoptr (GsBoard) board = gs_board_copy (puzzle);

    for (guint n = i % 4; n > 0; n--) {
      guint cell = gs_random_below (rand, gs_board_area (board));

      board->cells[cell] = gs_random_value (rand, "0012346");
    }
    times[i] = time_stroke (board);
  }
  report ("Stroke on a 15 x 15 puzzle", times, N_STROKES);
}

static GsBoard *
draw_board (GRand *rand, guint side, guint n_cameras, const char *types)
{
  GsBoard *board = gs_board_new (GS_KIND_SURVEILLANCE, side, side);

  gs_board_scatter (board, rand, n_cameras, types);
  gs_board_scatter (board, rand, gs_random_below (rand, side * side / 5), "6");
  return board;
}

static void
measure_strokes (GRand *rand, guint n_cameras, const char *types)
{
  g_autofree char *work = g_strdup_printf ("Stroke on 15 x 15, %u cameras of %s", n_cameras, types);
  double times[N_PUZZLES];

  for (guint i = 0; i < N_PUZZLES; i++) {
    g_autoptr (GsBoard) board = draw_board (rand, 15, n_cameras, types);

    times[i] = time_stroke (board);
  }
  report (work, times, N_PUZZLES);
}

static void
measure_contest_boards (GRand *rand)
{
  double explaining[N_STROKES];
  double making_unique[N_PUZZLES];

  for (guint i = 0; i < N_STROKES; i++) {
    g_autoptr (GsBoard) board = draw_board (rand, 8, 8, i % 2 == 0 ? "12345" : "1");
    double start = cpu_ms (RUSAGE_SELF);

    gs_explanation_unref (gs_explain (board, GS_NO_RULES, NULL, NULL));
    explaining[i] = cpu_ms (RUSAGE_SELF) - start;
    if (i < N_PUZZLES) {
      g_ptr_array_unref (
          gs_make_unique (&(GsUniqueRequest){ board, .max_suggestions = 4 }, NULL, NULL));
      making_unique[i] = cpu_ms (RUSAGE_SELF) - start - explaining[i];
    }
  }
  report ("Explain 8 x 8 with 8 cameras", explaining, N_STROKES);
  report ("Make Unique on the same", making_unique, N_PUZZLES);
}

int
main (int argc, char **argv)
{
  const char *peer = argc > 1 ? argv[1] : "/usr/games/sgt-lightup";
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  /* The difference leaves out the time that it takes to start. */
  double peer_start = run_peer (peer, 1);
  double peer_each = (run_peer (peer, N_PUZZLES + 1) - peer_start) / N_PUZZLES;
  double hard = measure_making (10, GS_DIFFICULTY_HARD, GS_SYMMETRY_NONE, N_PUZZLES);

  if (peer_start >= 0)
    printf ("Light Up, hard 10 x 10: mean %.2f ms; Gridsmith takes %.2f times as long\n", peer_each,
            hard / peer_each);
  else
    printf ("%s did not run, so there is no ratio; Debian has it in sgt-puzzles\n", peer);
  measure_making (10, GS_DIFFICULTY_EASY, GS_SYMMETRY_NONE, N_PUZZLES);
  measure_making (10, GS_DIFFICULTY_MEDIUM, GS_SYMMETRY_NONE, N_PUZZLES);
  measure_making (10, GS_DIFFICULTY_EXPERT, GS_SYMMETRY_NONE, 20);
  measure_making (10, GS_DIFFICULTY_HARD, GS_SYMMETRY_ROTATE, 20);
  measure_making (15, GS_DIFFICULTY_HARD, GS_SYMMETRY_NONE, 20);
  measure_making (30, GS_DIFFICULTY_HARD, GS_SYMMETRY_NONE, 5);
  measure_strokes_on_puzzles (rand);
  measure_strokes (rand, 28, "12345");
  measure_strokes (rand, 45, "1234");
  measure_strokes (rand, 70, "1234");
  measure_strokes (rand, 28, "1");
  measure_strokes (rand, 45, "1");
  measure_contest_boards (rand);
  return 0;
}
