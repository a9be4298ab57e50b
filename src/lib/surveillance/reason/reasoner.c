#include "lib/surveillance/reason/reasoner.h"

#include <glib/gi18n-lib.h>

#include "lib/surveillance/reason/cover.h"
#include "lib/surveillance/reason/make-unique.h"
#include "lib/surveillance/reason/solved.h"
#include "lib/surveillance/reason/wording.h"
#include "lib/surveillance/solver.h"

#define MAX_SOLVING_SECONDS 2

static gboolean
grade (const GsBoard *board, GsRules rules, const GsBudget *budget, GsDifficulty *difficulty,
       GError **error)
{
  g_auto (GsSolvedBoard) solved = { 0 };
  gboolean is_unique;

  if (!gs_solved_board_init (&solved, board, budget, error) ||
      !gs_solved_board_decide_unique (&solved, &is_unique, error))
    return FALSE;
  if (!is_unique)
    return TRUE;
  if (!gs_deducer_check_size (board, error))
    return FALSE;

  g_auto (GsDeducer) deducer;
  GsDifficulty level = GS_DIFFICULTY_EASY;

  gs_deducer_init (&deducer, solved.best, solved.alternatives, NULL, budget);
  deducer.max_level = GS_DIFFICULTY_HARD;
  deducer.may_choose = FALSE;

  /* Once no more cells may stay blind, the order of the steps no longer matters. */
  while (gs_deducer_get_slack (&deducer) > 0) {
    g_auto (GsFinding) finding = { 0 };

    if (!gs_deducer_find (&deducer, &finding))
      break;
    gs_deducer_apply (&deducer, &finding);
    level = MAX (level, finding.level);
  }
  if (deducer.stopped != NULL) {
    g_propagate_error (error, g_steal_pointer (&deducer.stopped));
    return FALSE;
  }

  GsDifficulty rest = gs_deducer_get_slack (&deducer) > 0 ? GS_DIFFICULTY_EXPERT
                                                          : gs_cover_grade (&deducer.candidates);

  *difficulty = MAX (level, rest);
  return TRUE;
}

/* A board that keeps the solver busy for seconds is far past what can be explained. */
static gboolean
solve_briefly (GsSolvedBoard *solved, const GsBoard *board, const GsBudget *budget, GError **error)
{
  GsBudget brief = *budget;
  gint64 limit = gs_deadline_after (MAX_SOLVING_SECONDS);

  if (gs_board_count (board, GS_CAMERAS) > GS_MAX_CLUSTER_CAMERAS &&
      (brief.deadline == 0 || brief.deadline > limit))
    brief.deadline = limit;

  g_autoptr (GsSolution) solution = gs_solve (board, GS_NO_RULES, &brief);

  if (brief.deadline != budget->deadline &&
      g_error_matches (solution->stopped, GS_ERROR, GS_ERROR_TIME_LIMIT)) {
    gs_set_too_tangled (error);
    return FALSE;
  }
  return gs_solved_board_adopt (solved, solution, budget, error);
}

static GsExplanation *
explain (const GsBoard *board, GsRules rules, const GsBudget *budget, GError **error)
{
  g_auto (GsSolvedBoard) solved = { 0 };
  gboolean is_unique;

  if (!gs_deducer_check_size (board, error) || !solve_briefly (&solved, board, budget, error) ||
      !gs_solved_board_decide_unique (&solved, &is_unique, error))
    return NULL;

  g_autoptr (GsExplanation) explanation = gs_explanation_new (board, rules);
  GsCameraStep *first = gs_describe_out_of_reach (solved.best);
  GsDifficulty level = GS_DIFFICULTY_EASY;
  g_auto (GsDeducer) deducer;

  if (first != NULL)
    g_ptr_array_add (explanation->steps, first);
  gs_deducer_init (&deducer, solved.best, solved.alternatives, NULL, budget);
  while (TRUE) {
    g_auto (GsFinding) finding = { 0 };

    if (!gs_deducer_find (&deducer, &finding))
      break;
    g_ptr_array_add (explanation->steps, gs_describe_finding (&deducer, &finding));
    gs_deducer_apply (&deducer, &finding);
    level = MAX (level, finding.level);
  }
  if (deducer.stopped != NULL) {
    g_propagate_error (error, g_steal_pointer (&deducer.stopped));
    return NULL;
  }
  explanation->difficulty = is_unique ? level : GS_DIFFICULTY_NONE;
  explanation->conclusion = gs_describe_outcome (solved.best, is_unique);
  return g_steal_pointer (&explanation);
}

static void
add_step_json (const GsDeduction *deduction, const GsBoard *board, json_t *object)
{
  const GsCameraStep *step = gs_camera_step (deduction);
  json_t *ruled_out = json_array ();

  GS_FOR_EACH_FACING (facing, step->ruled_out)
    json_array_append_new (ruled_out, json_string (gs_facing_name (facing)));
  json_object_set_new (object, "camera", gs_cell_to_json (board, step->camera));
  json_object_set_new (object, "ruled_out", ruled_out);
}

const GsReasoner gs_surveillance_reasoner = {
  .level_descriptions = {
    [GS_DIFFICULTY_NONE] = N_ ("A board with several best layouts has no difficulty."),
    [GS_DIFFICULTY_EASY] = N_ ("Each step needs a look at just one cell or one camera."),
    [GS_DIFFICULTY_MEDIUM] = N_ ("You must suppose that a camera faces one way, and look one step ahead."),
    [GS_DIFFICULTY_HARD] = N_ ("You must suppose that a camera faces one way, and follow that for several steps."),
    [GS_DIFFICULTY_EXPERT] = N_ ("You must follow a long chain of cameras, or try many ways to turn them."),
  },
  .grade = grade,
  .explain = explain,
  .add_step_json = add_step_json,
  .make_unique = gs_surveillance_make_unique,
  .add_candidates = gs_surveillance_add_facings,
};
