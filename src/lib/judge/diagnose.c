/* Each known mistake is a candidate until the program's answers rule out every variant of it. The
 * program is then run on boards where a candidate goes wrong, until one candidate is left with
 * enough evidence, or none. */
#include "lib/judge/diagnose.h"

#include "lib/setter/setter.h"

#define MAX_RIGHT_ANSWERS 400 /* to weigh from before the diagnosis */
#define MAX_ROUNDS 12
#define BOARDS_PER_ROUND 6 /* on which a candidate goes wrong, and as many again drawn blindly */
#define MAX_DRAWS 3000     /* in a round */
#define OTHER_VARIANTS 6

/* How many wrong answers a model must predict before we name it; fewer for a slow program, which
 * we can run less often. */
#define WANTED_PREDICTIONS 24
#define LEAST_PREDICTIONS 6
#define QUICK_SECONDS 1.5    /* after this long, the lower number will do */
#define SLOW_RUN_SECONDS 0.3 /* a program this slow is run only on boards that tell something */
#define MAX_SECONDS 30

typedef struct {
  GsQuestion question;
  gint64 answer;
  gboolean is_heavy; /* for the models too, which search as plainly */
} Evidence;

typedef struct {
  GsTester *tester;
  GArray *evidence;
  guint n_results_read;
  guint n_wrong;
} Answers;

static Answers
answers_new (GsTester *tester)
{
  return (Answers){ tester, .evidence = g_array_new (FALSE, FALSE, sizeof (Evidence)) };
}

static void
answers_clear (Answers *self)
{
  g_array_unref (self->evidence);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Answers, answers_clear)

static gboolean
is_wrong (const Evidence *evidence)
{
  return evidence->answer != evidence->question.right;
}

/* Small boards with wrong answers rule out the most variants at the least cost. */
static int
compare_evidence (gconstpointer a, gconstpointer b)
{
  const Evidence *one = a;
  const Evidence *other = b;

  if (one->is_heavy != other->is_heavy)
    return one->is_heavy - other->is_heavy;
  if (is_wrong (one) != is_wrong (other))
    return is_wrong (other) - is_wrong (one);
  return (int) gs_board_area (one->question.board) - (int) gs_board_area (other->question.board);
}

static void
answers_update (Answers *self)
{
  const GPtrArray *results = gs_tester_get_results (self->tester);
  guint n_right = 0;

  while (self->n_results_read < results->len) {
    const GsRunResult *result = results->pdata[self->n_results_read++];
    Evidence evidence = { .answer = result->answer, .is_heavy = gs_board_is_heavy (result->board) };

    if (result->answered &&
        (result->verdict == GS_VERDICT_WRONG_ANSWER || n_right++ < MAX_RIGHT_ANSWERS) &&
        gs_board_fits_contest (result->board) &&
        gs_question_init (&evidence.question, result->board, gs_tester_get_rules (self->tester),
                          NULL)) {
      g_array_append_val (self->evidence, evidence);
      self->n_wrong += is_wrong (&evidence);
    }
  }
  g_array_sort (self->evidence, compare_evidence);
}

static gboolean
explains_all (Answers *answers, const GsDiagnosis *candidate)
{
  Evidence *evidence = (Evidence *) answers->evidence->data;

  for (guint i = 0; i < answers->evidence->len; i++) {
    Evidence this_one = evidence[i];

    if (!gs_mistake_explains (candidate->mistake, candidate->variant, &this_one.question,
                              this_one.answer)) {
      /* What ruled out one variant is likely to rule out the next. */
      if (!this_one.is_heavy) {
        memmove (evidence + 1, evidence, i * sizeof (Evidence));
        evidence[0] = this_one;
      }
      return FALSE;
    }
  }
  return TRUE;
}

/* Moves @candidate on to the first variant that explains every answer. FALSE if there is none. */
static gboolean
find_variant (Answers *answers, GsDiagnosis *candidate)
{
  while (candidate->variant < candidate->mistake->n_variants && !explains_all (answers, candidate))
    candidate->variant++;
  return candidate->variant < candidate->mistake->n_variants;
}

static void
rule_out (Answers *answers, GArray *candidates)
{
  answers_update (answers);
  for (guint i = candidates->len; i-- > 0;) {
    if (!find_variant (answers, &g_array_index (candidates, GsDiagnosis, i)))
      g_array_remove_index (candidates, i);
  }
}

typedef struct {
  GsKind kind;
  GsRules rules;
  GRand *rand;
  gboolean light;
  guint n_failing; /* boards on which the candidate goes wrong */
  guint n_others;
} Draw;

/* If the model allows several answers, the program need not be wrong where one variant is. It
 * mostly is where several are. */
static gboolean
is_likely_to_show (const GsDiagnosis *candidate, const GsQuestion *question, GRand *rand)
{
  const GsMistake *mistake = candidate->mistake;
  gboolean shows = gs_mistake_shows (mistake, candidate->variant, question);

  for (guint i = 0; shows && mistake->allows != NULL && i < OTHER_VARIANTS; i++)
    shows = gs_mistake_shows (mistake, gs_random_below (rand, mistake->n_variants), question);
  return shows;
}

static GPtrArray *
draw_boards (Draw draw, const GsDiagnosis *candidate)
{
  GPtrArray *boards = gs_boards_new ();

  for (guint i = 0; i < MAX_DRAWS && draw.n_failing > 0; i++) {
    g_autoptr (GsBoard) board = gs_setter_get (draw.kind)->new_varied (draw.rand, draw.light);
    GsQuestion question;
    gboolean fails = gs_question_init (&question, board, draw.rules, NULL) &&
                     is_likely_to_show (candidate, &question, draw.rand);
    guint *n_wanted = fails ? &draw.n_failing : &draw.n_others;

    if (*n_wanted > 0) {
      --*n_wanted;
      g_ptr_array_add (boards, g_steal_pointer (&board));
    }
  }
  return boards;
}

/* A variant is chosen to fit the answers from before, so those prove nothing about it. A mistake
 * with only one variant has predicted them all. */
static guint
count_predictions (const Answers *answers, const GArray *candidates, guint n_wrong_before)
{
  if (candidates->len != 1)
    return 0;
  if (g_array_index (candidates, GsDiagnosis, 0).mistake->n_variants == 1)
    return answers->n_wrong;
  return answers->n_wrong - n_wrong_before;
}

GsDiagnosis
gs_diagnose (GsTester *tester, GsKind kind, double time_limit, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_auto (Answers) answers = answers_new (tester);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (GsDiagnosis));
  gboolean is_slow = gs_tester_get_usual_seconds (tester) > SLOW_RUN_SECONDS;
  gint64 quick_until = gs_deadline_after (QUICK_SECONDS);
  gint64 deadline = gs_deadline_after (MAX_SECONDS);

  for (const GsMistake *mistake = gs_setter_get (kind)->mistakes; mistake->id != NULL; mistake++)
    g_array_append_vals (candidates, &(GsDiagnosis){ mistake, 0 }, 1);
  rule_out (&answers, candidates);

  guint n_wrong_before = answers.n_wrong;

  for (guint round = 0; round < MAX_ROUNDS && candidates->len > 0; round++) {
    guint n_predicted = count_predictions (&answers, candidates, n_wrong_before);
    gint64 now = g_get_monotonic_time ();
    gboolean is_quick = !is_slow && now < quick_until;

    if (gs_tester_get_error (tester) != NULL || now >= deadline ||
        n_predicted >= (is_quick ? WANTED_PREDICTIONS : LEAST_PREDICTIONS))
      break;

    const Draw draw = {
      kind,
      gs_tester_get_rules (tester),
      rand,
      .light = round % 4 != 3 || !is_quick,
      .n_failing = is_slow ? LEAST_PREDICTIONS - n_predicted : BOARDS_PER_ROUND,
      .n_others = is_slow ? 0 : BOARDS_PER_ROUND,
    };
    g_autoptr (GPtrArray) boards =
        draw_boards (draw, &g_array_index (candidates, GsDiagnosis, round % candidates->len));
    g_auto (GsSweep) sweep = { gs_board_list_next, &(GsBoardList){ .boards = boards },
                               .time_limit = time_limit, .deadline = deadline };

    gs_tester_sweep (tester, &sweep);
    rule_out (&answers, candidates);
  }
  if (count_predictions (&answers, candidates, n_wrong_before) < LEAST_PREDICTIONS)
    return (GsDiagnosis){ 0 };
  return g_array_index (candidates, GsDiagnosis, 0);
}

GsDiagnosis
gs_diagnosis_recheck (GsDiagnosis diagnosis, GsTester *tester)
{
  g_auto (Answers) answers = answers_new (tester);

  answers_update (&answers);
  return find_variant (&answers, &diagnosis) ? diagnosis : (GsDiagnosis){ 0 };
}

gboolean
gs_diagnosis_fits (GsDiagnosis diagnosis, const GsOutcome *outcome)
{
  GsQuestion question;

  if (outcome->verdict != GS_VERDICT_WRONG_ANSWER ||
      !gs_question_init_from_solution (&question, outcome->solution))
    return FALSE;

  gint64 answer = gs_outcome_get_number (outcome);

  return gs_mistake_is_typical (diagnosis.mistake, &question, answer) &&
         gs_mistake_explains (diagnosis.mistake, diagnosis.variant, &question, answer);
}
