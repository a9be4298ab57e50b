/* What someone who paints a board waits for: a contest board, an edit, the first layout, a stop. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "lib/surveillance/solver.h"
#include "surveillance/brute-force.h"
#include "surveillance/trial.h"

#define N_CONTEST_BOARDS 20000
#define N_EDITS 201
#define N_STOPS 12

static double
cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* The best of three, so that an interruption is not taken for a hard board. */
static double
time_solve (const GsBoard *board, gboolean with_extras)
{
  double best = G_MAXDOUBLE;

  for (guint run = 0; run < 3; run++) {
    double start = cpu_ms ();
    g_autoptr (GsSolution) solution = gs_solve (board, GS_NO_RULES, NULL);
    g_autoptr (GsSolution) extras = with_extras ? gs_solve_extras (solution, NULL) : NULL;
    double taken = cpu_ms () - start;

    best = MIN (best, taken);
  }
  return best;
}

static GsBoard *
contest_board (GRand *rand, const char *types)
{
  GsBoard *board = scattered_office (g_rand_int (rand), 8, 8, 0, g_rand_int (rand) % 3 * 50, "");

  while (gs_board_count (board, GS_CAMERAS) < GS_CONTEST_CAMERAS)
    board->cells[g_rand_int (rand) % 64] = types[g_rand_int (rand) % strlen (types)];
  return board;
}

static void
bench_contest_boards (void)
{
  static const char *const mixes[] = { "1", "3", "4", "134", "1122334455" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double total = 0;
  double worst[3] = { 0 };

  for (guint i = 0; i < N_CONTEST_BOARDS; i++) {
    g_autoptr (GsBoard) board = contest_board (rand, mixes[i % G_N_ELEMENTS (mixes)]);
    double times[3] = { time_solve (board, FALSE), time_solve (board, TRUE), -cpu_ms () };

    if (i < N_CONTEST_BOARDS / 100)
      brute_force (board);
    times[2] += cpu_ms ();
    total += times[0];
    for (guint k = 0; k < 3; k++)
      worst[k] = MAX (worst[k], times[k]);
  }
  printf ("8x8 with 8 cameras: mean %.3f ms, worst %.3f ms, with the count %.3f ms\n",
          total / N_CONTEST_BOARDS, worst[0], worst[1]);
  printf ("  trying every facing: worst %.1f ms, %.0f times as long\n", worst[2],
          worst[2] / worst[0]);
}

static void
bench_edits (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GsSolver) solver = gs_solver_new (GS_KIND_SURVEILLANCE);
  g_autoptr (GsBoard) board = scattered_office (1, 256, 256, 30, 30, "12345");
  double times[N_EDITS];

  gs_solution_unref (gs_solver_solve (solver, &(GsRequest){ board, .budget.threads = 1 }));
  for (guint i = 0; i < N_EDITS; i++) {
    g_autoptr (GsBoard) before = board;

    board = gs_board_copy (before);
    board->cells[g_rand_int (rand) % gs_board_area (board)] = "123456"[g_rand_int (rand) % 6];
    times[i] = -cpu_ms ();
    gs_solution_unref (gs_solver_solve (solver, &(GsRequest){ board, .budget.threads = 1 }));
    times[i] += cpu_ms ();
  }
  qsort (times, N_EDITS, sizeof (double), compare_doubles);
  printf ("One-cell edit, 256x256 as mixed-256: median %.1f ms, worst %.1f ms\n",
          times[N_EDITS / 2], times[N_EDITS - 1]);
}

typedef struct {
  gint64 first_news;
  guint blind;
  guint lower_bound;
} Watch;

static void
note_first (const GsSolution *solution, gpointer data)
{
  Watch *watch = data;

  if (watch->first_news == 0)
    *watch = (Watch){ g_get_monotonic_time (), mpz_get_ui (solution->answer),
                      mpz_get_ui (solution->lower_bound) };
}

static gpointer
run_request (gpointer data)
{
  const GsRequest *request = data;
  g_autoptr (GsSolution) solution = gs_surveillance_solver.solve (NULL, request);

  note_first (solution, request->interim_data);
  if (solution->proven)
    gs_solution_unref (gs_solve_extras (solution, &request->budget));
  return NULL;
}

/* Cancels ever later, and gives the longest wait for the thread to end. */
static void
bench_responsiveness (guint cameras, guint walls, const char *types)
{
  g_autoptr (GsBoard) board = scattered_office (1, GS_MAX_SIDE, GS_MAX_SIDE, cameras, walls, types);
  gint64 slowest_stop = 0;
  gint64 start = 0;
  Watch watch;

  for (guint i = 1; i <= N_STOPS; i++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    GsRequest request = { board, GS_NO_RULES, { cancellable, .threads = 1 }, note_first, &watch };
    GThread *thread;
    gint64 stop;

    watch = (Watch){ 0 };
    start = g_get_monotonic_time ();
    thread = g_thread_new ("solve", run_request, &request);
    g_usleep ((gulong) i * i * 4 * G_TIME_SPAN_MILLISECOND);
    stop = g_get_monotonic_time ();
    g_cancellable_cancel (cancellable);
    g_thread_join (thread);
    stop = g_get_monotonic_time () - stop;
    slowest_stop = MAX (slowest_stop, stop);
  }
  printf ("  %4u %4u %-6s  first layout %4.0f ms (%u blind, at least %u), slowest stop %.0f ms\n",
          cameras, walls, types, (double) (watch.first_news - start) / 1e3, watch.blind,
          watch.lower_bound, (double) slowest_stop / 1e3);
}

int
main (void)
{
  bench_contest_boards ();
  bench_edits ();
  printf ("1024x1024 by cameras and walls per thousand cells, and types:\n");
  bench_responsiveness (2, 0, "1");
  bench_responsiveness (50, 50, "1");
  bench_responsiveness (100, 100, "12345");
  bench_responsiveness (300, 200, "1");
  bench_responsiveness (500, 0, "1");
  bench_responsiveness (700, 200, "3");
  bench_responsiveness (900, 10, "134");
  return 0;
}
