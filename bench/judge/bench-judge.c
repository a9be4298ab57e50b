/* Usage: bench-judge rate|rare-fault|answers SOURCE
 *
 * SOURCE is tests/judge/programs/surveillance.c. Exits with 1 if a target is missed. */
#include "lib/base/parallel.h"
#include "lib/formats/judge-text.h"
#include "lib/judge/trial.h"
#include "lib/setter/generate.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>

#define RATE_ROUNDS 5
#define TARGET_RATE 500
#define N_SEEDS 10
#define N_SHARE_BOARDS 2000
#define TARGET_FAULT_SECONDS 3
#define LARGEST_ANSWER 3546
#define TARGET_ANSWER_SECONDS 1

static double
now (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Prints the median and the largest, and returns the largest. */
static double
summarise (const char *what, double *seconds, gsize count)
{
  qsort (seconds, count, sizeof (double), compare_doubles);
  printf ("%s: median %.4f s, slowest %.4f s, of %zu\n", what, seconds[count / 2],
          seconds[count - 1], count);
  return seconds[count - 1];
}

static GsProgram *
build (const char *path)
{
  g_autoptr (GError) error = NULL;
  GsProgram *program = gs_program_new_from_file (path, FALSE, NULL, &error);

  g_assert_no_error (error);
  return program;
}

static GsReport *
run_trial (GsTrial trial)
{
  g_autoptr (GError) error = NULL;

  trial.rules = gs_contest_rules (trial.kind);

  GsReport *report = gs_trial_run (&trial, &error);

  g_assert_no_error (error);
  return report;
}

static GPtrArray *
draw_boards (guint count)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GPtrArray *boards = gs_boards_new ();

  while (boards->len < count)
    g_ptr_array_add (boards, gs_setter_get (GS_KIND_SURVEILLANCE)->new_varied (rand, FALSE));
  return boards;
}

typedef struct {
  char **argv;
  GPtrArray *boards;
} Peer;

/* The least that any tester must do: start the program on a board, and wait for it. */
static gboolean
spawn_plainly (gsize item, guint worker, gpointer user_data)
{
  const Peer *peer = user_data;
  g_autofree char *text = gs_judge_text_write (peer->boards->pdata[item]);
  int input = memfd_create ("input", MFD_CLOEXEC);
  posix_spawn_file_actions_t actions;
  pid_t child;

  posix_spawn_file_actions_init (&actions);
  posix_spawn_file_actions_adddup2 (&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_addopen (&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

  gboolean ran = pwrite (input, text, strlen (text), 0) > 0 &&
                 posix_spawn (&child, peer->argv[0], &actions, NULL, peer->argv, environ) == 0 &&
                 waitpid (child, NULL, 0) == child;

  posix_spawn_file_actions_destroy (&actions);
  close (input);
  return ran;
}

/* In alternating rounds, so that other load falls on both alike. */
static gboolean
measure_rate (const char *source)
{
  g_autoptr (GsProgram) program = build (source);
  double seconds = 0, peer_seconds = 0, n_boards = 0;
  gboolean all_ran = TRUE;

  for (guint round = 0; round < RATE_ROUNDS; round++) {
    double start = now ();
    g_autoptr (GsReport) report =
        run_trial ((GsTrial){ .path = program->launch.argv[0], .search_seconds = 1 });

    seconds += now () - start;
    n_boards += report->boards_tried;

    g_autoptr (GPtrArray) boards = draw_boards (report->boards_tried);

    start = now ();
    all_ran &= report->verdict == GS_VERDICT_NO_FAULT &&
               gs_parallel_for (boards->len, g_get_num_processors (), spawn_plainly,
                                &(Peer){ program->launch.argv, boards });
    peer_seconds += now () - start;
  }
  printf ("test: %.0f boards a second\nplain spawn loop: %.0f\nratio: %.2f\n", n_boards / seconds,
          n_boards / peer_seconds, peer_seconds / seconds);
  return all_ran && n_boards / seconds >= TARGET_RATE;
}

static double
measure_share (const char *path)
{
  g_autoptr (GsProgram) program = build (path);
  g_autoptr (GsTester) tester = gs_tester_new (program, GS_NO_RULES, &(GsBudget){ 0 }, NULL, NULL);
  g_autoptr (GPtrArray) boards = draw_boards (N_SHARE_BOARDS);
  guint n_wrong = 0;

  for (guint i = 0; i < boards->len; i++) {
    g_autoptr (GsOutcome) outcome = gs_tester_run (tester, boards->pdata[i], "", "", 5);

    n_wrong += outcome->verdict != GS_VERDICT_NO_FAULT;
  }
  return 100.0 * n_wrong / boards->len;
}

/* From the source to the shrunk board, compiling included. */
static gboolean
measure_rare_fault (const char *source)
{
  g_autofree char *absolute = g_canonicalize_filename (source, NULL);
  g_autofree char *text = g_strdup_printf ("#define BUG \"rare\"\n#include \"%s\"\n", absolute);
  g_autofree char *path = NULL;
  double seconds[N_SEEDS];
  gboolean all_found = g_close (g_file_open_tmp ("rare-XXXXXX.c", &path, NULL), NULL) &&
                       g_file_set_contents (path, text, -1, NULL);

  printf ("the fault shows on %.1f%% of random boards\n", measure_share (path));
  for (guint seed = 0; seed < N_SEEDS; seed++) {
    double start = now ();
    g_autoptr (GsReport) report = run_trial (
        (GsTrial){ .path = path, .seed = seed, .search_seconds = GS_DEFAULT_TRIAL_SECONDS });

    seconds[seed] = now () - start;
    all_found &= report->verdict == GS_VERDICT_WRONG_ANSWER;
  }
  g_unlink (path);
  return summarise ("built, found and shrunk", seconds, N_SEEDS) < TARGET_FAULT_SECONDS &&
         all_found;
}

static gboolean
measure_answers (const char *source)
{
  GsGeneratorOptions order =
      gs_generator_options_new (GS_KIND_PRINCESSES, gs_contest_rules (GS_KIND_PRINCESSES));
  g_auto (GsCount) wanted = GS_COUNT_INIT (wanted);
  double seconds[LARGEST_ANSWER + 1];
  gboolean all_right = TRUE;

  order.answer = wanted;
  for (guint answer = 0; answer <= LARGEST_ANSWER; answer++) {
    double start = now ();

    mpz_set_ui (wanted, answer);

    g_autoptr (GPtrArray) cases = gs_generate (&order, 1, answer, &(GsBudget){ 0 }, NULL, NULL);
    GsQuestion question;

    seconds[answer] = now () - start;
    if (seconds[answer] > 0.05)
      all_right &=
          cases != NULL &&
          gs_question_init (&question, ((GsCase *) cases->pdata[0])->board, order.rules, NULL) &&
          question.right == answer;
  }
  return summarise ("a 5 x 5 board for each answer", seconds, G_N_ELEMENTS (seconds)) <
             TARGET_ANSWER_SECONDS &&
         all_right;
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    gboolean (*measure) (const char *source);
  } benchmarks[] = {
    { "rate", measure_rate },
    { "rare-fault", measure_rare_fault },
    { "answers", measure_answers },
  };

  for (guint i = 0; argc == 3 && i < G_N_ELEMENTS (benchmarks); i++) {
    if (g_str_equal (argv[1], benchmarks[i].name))
      return benchmarks[i].measure (argv[2]) ? 0 : 1;
  }
  fputs ("Usage: bench-judge rate|rare-fault|answers SOURCE\n", stderr);
  return 2;
}
