/* Each known mistake is a suspect until an answer clears every variant of it. Boards on which a
 * suspect goes wrong are then run, until one is left with enough evidence against it, or none. */
#include "lib/judge/diagnose.h"

#include "lib/setter/setter.h"

#define MAX_EVIDENCE 400 /* answers weighed from before the diagnosis */
#define MAX_ROUNDS 12
#define TELLING_PER_ROUND 6
#define PLAIN_PER_ROUND 6
#define MAX_DRAWS 3000 /* in a round, in search of telling boards */

/* Wrong answers that were foretold. A slow program is let off with the lower number. */
#define ENOUGH_FORETOLD 6
#define AMPLE_FORETOLD 36
#define AMPLE_SECONDS 3

typedef struct {
  GsQuestion question;
  gint64 answer;
} Evidence;

typedef struct {
  GsExaminer *examiner;
  GsKind kind;
  GRand *rand;
  GArray *evidence;
  guint n_sightings_read;
  GArray *suspects; /* of GsDiagnosis, each at the first variant that is not yet cleared */
} Inquiry;

static gboolean
is_wrong (const Evidence *evidence)
{
  return evidence->answer != evidence->question.right;
}

/* Small boards with wrong answers clear the most variants at the least cost. */
static int
compare_evidence (gconstpointer a, gconstpointer b)
{
  const Evidence *one = a;
  const Evidence *other = b;

  if (is_wrong (one) != is_wrong (other))
    return is_wrong (other) - is_wrong (one);
  return (int) gs_board_area (one->question.board) - (int) gs_board_area (other->question.board);
}

static void
gather_evidence (Inquiry *self)
{
  const GPtrArray *sightings = gs_examiner_get_sightings (self->examiner);
  guint n_right = 0;

  while (self->n_sightings_read < sightings->len) {
    const GsSighting *sighting = sightings->pdata[self->n_sightings_read++];
    Evidence evidence = { .answer = sighting->answer };

    if (sighting->answered && gs_board_fits_contest (sighting->board) &&
        (sighting->verdict == GS_VERDICT_WRONG_ANSWER || n_right++ < MAX_EVIDENCE) &&
        gs_question_init (&evidence.question, sighting->board,
                          gs_examiner_get_rules (self->examiner), NULL))
      g_array_append_val (self->evidence, evidence);
  }
  g_array_sort (self->evidence, compare_evidence);
}

static gboolean
explains_all (Inquiry *self, const GsDiagnosis *suspect)
{
  Evidence *evidence = (Evidence *) self->evidence->data;

  for (guint i = 0; i < self->evidence->len; i++) {
    Evidence this_one = evidence[i];

    if (!gs_mistake_explains (suspect->mistake, suspect->variant, &this_one.question,
                              this_one.answer)) {
      /* What cleared one variant is likely to clear the next. */
      memmove (evidence + 1, evidence, i * sizeof (Evidence));
      evidence[0] = this_one;
      return FALSE;
    }
  }
  return TRUE;
}

static void
clear_suspects (Inquiry *self)
{
  gather_evidence (self);
  for (guint i = self->suspects->len; i-- > 0;) {
    GsDiagnosis *suspect = &g_array_index (self->suspects, GsDiagnosis, i);

    while (suspect->variant < suspect->mistake->n_variants && !explains_all (self, suspect))
      suspect->variant++;
    if (suspect->variant == suspect->mistake->n_variants)
      g_array_remove_index (self->suspects, i);
  }
}

/* Some boards on which @suspect goes wrong, and some drawn without regard to it. */
static GPtrArray *
draw_boards (Inquiry *self, const GsDiagnosis *suspect, gboolean light)
{
  GPtrArray *boards = gs_boards_new ();
  guint n_telling = 0;

  for (guint draw = 0; draw < MAX_DRAWS && n_telling < TELLING_PER_ROUND; draw++) {
    g_autoptr (GsBoard) board = gs_setter_get (self->kind)->new_varied (self->rand, light);
    GsQuestion question;
    gboolean is_telling =
        gs_question_init (&question, board, gs_examiner_get_rules (self->examiner), NULL) &&
        gs_mistake_shows (suspect->mistake, suspect->variant, &question);

    n_telling += is_telling;
    if (is_telling || draw - n_telling < PLAIN_PER_ROUND)
      g_ptr_array_add (boards, g_steal_pointer (&board));
  }
  return boards;
}

static guint
count_wrong (const Inquiry *self)
{
  guint count = 0;

  for (guint i = 0; i < self->evidence->len; i++)
    count += is_wrong (&g_array_index (self->evidence, Evidence, i));
  return count;
}

GsDiagnosis
gs_diagnose (GsExaminer *examiner, GsKind kind, double time_limit, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GArray) evidence = g_array_new (FALSE, FALSE, sizeof (Evidence));
  g_autoptr (GArray) suspects = g_array_new (FALSE, FALSE, sizeof (GsDiagnosis));
  Inquiry inquiry = { examiner, kind, rand, evidence, .suspects = suspects };
  gint64 ample_until = gs_deadline_after (AMPLE_SECONDS);

  for (const GsMistake *mistake = gs_setter_get (kind)->mistakes; mistake->id != NULL; mistake++)
    g_array_append_vals (suspects, &(GsDiagnosis){ mistake, 0 }, 1);
  clear_suspects (&inquiry);

  guint n_wrong_before = count_wrong (&inquiry);
  guint n_foretold = 0;

  for (guint round = 0; round < MAX_ROUNDS && suspects->len > 0; round++) {
    const GsDiagnosis *suspect = &g_array_index (suspects, GsDiagnosis, round % suspects->len);
    gboolean is_quick = g_get_monotonic_time () < ample_until;

    if (gs_examiner_get_error (examiner) != NULL ||
        (suspects->len == 1 && n_foretold >= (is_quick ? AMPLE_FORETOLD : ENOUGH_FORETOLD)))
      break;

    g_autoptr (GPtrArray) boards = draw_boards (&inquiry, suspect, round < 4 || !is_quick);
    g_auto (GsSweep) sweep = { gs_board_list_next, &(GsBoardList){ .boards = boards },
                               .time_limit = time_limit };

    gs_examiner_sweep (examiner, &sweep);
    clear_suspects (&inquiry);
    n_foretold = count_wrong (&inquiry) - n_wrong_before;
  }
  if (suspects->len != 1 || n_foretold < ENOUGH_FORETOLD)
    return (GsDiagnosis){ 0 };
  return g_array_index (suspects, GsDiagnosis, 0);
}
