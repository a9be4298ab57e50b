#include "lib/surveillance/reason/hint.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "lib/surveillance/reason/solved.h"
#include "lib/surveillance/reason/wording.h"

/* A reason of more steps than this is of no help. */
#define MAX_STEPS 6

/* Leaving out the steps that do not matter takes a run for each camera that they are about. */
#define MAX_STEPS_TO_PRUNE 60

typedef struct {
  const GsSolvedBoard *solved;
  const GsBudget *budget;
  const guint8 *held; /* the player's right moves */

  /* The steps end when these facings of this camera are gone; with GS_NO_CAMERA, when any camera
   * is settled. */
  guint camera;
  GsFacingSet unwanted;

  GsDifficulty max_level;
  gboolean may_choose;
  guint8 *skipped;
} Quest;

static gboolean
reaches_goal (const Quest *self, const GsFinding *finding, const GsCameraStep *step)
{
  if (self->camera == GS_NO_CAMERA)
    return gs_facing_set_is_single (step->left);
  return finding->camera == self->camera && (step->left & self->unwanted) == 0;
}

/* The steps to the goal, or NULL. Narrows the quest to that goal, and to the level that it took.
 * A choice settles a camera, so it can only be last, and is never applied. */
static GPtrArray *
find_steps (Quest *self)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_deduction_free);
  GsDifficulty level = GS_DIFFICULTY_EASY;
  g_auto (GsDeducer) deducer;

  gs_deducer_init (&deducer, self->solved->best, self->solved->alternatives, self->held,
                   self->budget);
  deducer.max_level = self->max_level;
  deducer.may_choose = self->may_choose;
  memcpy (deducer.skipped, self->skipped, deducer.candidates.n_cameras);
  if (self->camera != GS_NO_CAMERA)
    deducer.last_cell = deducer.candidates.cameras[self->camera].cell;
  while (TRUE) {
    g_auto (GsFinding) finding = { 0 };

    if (!gs_deducer_find (&deducer, &finding))
      return NULL;

    GsCameraStep *step = gs_describe_finding (&deducer, &finding);

    g_ptr_array_add (steps, step);
    level = MAX (level, finding.level);
    if (reaches_goal (self, &finding, step)) {
      if (self->camera == GS_NO_CAMERA)
        self->unwanted = ~step->left;
      self->camera = finding.camera;
      self->max_level = level;
      self->may_choose = finding.rule == GS_RULE_CHOICE;
      return g_steal_pointer (&steps);
    }
    if (finding.rule == GS_RULE_CHOICE)
      return NULL;
    gs_deducer_apply (&deducer, &finding);
  }
}

static gboolean
is_about (const GPtrArray *steps, guint cell)
{
  for (guint i = 0; i < steps->len; i++) {
    if (gs_camera_step (steps->pdata[i])->camera == cell)
      return TRUE;
  }
  return FALSE;
}

/* Tries to do without each of the other cameras that the steps are about. */
static GPtrArray *
find_needed_steps (Quest *self)
{
  const GsLayout *best = self->solved->best;
  GPtrArray *steps = gs_deducer_check_size (best->board, NULL) ? find_steps (self) : NULL;

  if (steps == NULL || steps->len > MAX_STEPS_TO_PRUNE)
    return steps;
  for (guint camera = 0; camera < best->n_cameras; camera++)
    self->skipped[camera] = !is_about (steps, best->cameras[camera].cell);
  for (guint camera = 0; camera < best->n_cameras; camera++) {
    if (self->skipped[camera] || camera == self->camera)
      continue;
    self->skipped[camera] = TRUE;

    GPtrArray *fewer = find_steps (self);

    self->skipped[camera] = fewer != NULL;
    if (fewer != NULL) {
      g_ptr_array_unref (steps);
      steps = fewer;
    }
  }
  return steps;
}

/* The last step, with the others told before it. */
static GsCameraStep *
merge_steps (GPtrArray *steps)
{
  GsDeduction *merged = g_ptr_array_steal_index (steps, steps->len - 1);

  for (guint i = steps->len; i-- > 0;) {
    GsDeduction *earlier = steps->pdata[i];
    gboolean same_place = g_str_equal (earlier->look, merged->look);
    char *why = same_place
                    ? g_strjoin (" ", earlier->why, earlier->move, merged->why, NULL)
                    : g_strjoin (" ", earlier->why, earlier->move, merged->look, merged->why, NULL);

    g_free (merged->why);
    g_free (merged->look);
    merged->why = why;
    merged->look = g_steal_pointer (&earlier->look);
    g_array_prepend_vals (merged->cells, earlier->cells->data, earlier->cells->len);
  }
  return (GsCameraStep *) merged;
}

/* NULL if there is no short reason. */
static GsCameraStep *
find_reason (const GsSolvedBoard *solved, const guint8 *held, guint camera, GsFacingSet unwanted,
             const GsBudget *budget)
{
  g_autofree guint8 *skipped = g_new0 (guint8, solved->best->n_cameras);
  Quest quest = {
    solved, budget, held, camera, unwanted, GS_DIFFICULTY_EXPERT, camera == GS_NO_CAMERA, skipped,
  };
  g_autoptr (GPtrArray) steps = find_needed_steps (&quest);

  return steps != NULL && (steps->len <= MAX_STEPS || camera == GS_NO_CAMERA) ? merge_steps (steps)
                                                                              : NULL;
}

static void
point_out_wrong_move (GsCameraHint *self, const GsSolvedBoard *solved, const guint8 *held,
                      guint camera, guint facing, const GsBudget *budget)
{
  const GsCamera *own = &solved->best->cameras[camera];
  GsFacingSet wrong = gs_facing_set_of (facing);
  g_autofree char *place = gs_describe_place (solved->best->board, own->cell);
  GsCameraStep *step = find_reason (solved, held, camera, wrong, budget);
  char *why =
      step != NULL
          ? g_strjoin (" ", step->base.look, step->base.why, NULL)
          : g_strdup (_ (
                "With it turned this way and your other moves, too many cells stay blind however the rest turn."));

  if (step == NULL)
    step = gs_camera_step_new ("wrong-move", own->cell, 0, 0);
  g_free (step->base.look);
  g_free (step->base.why);
  g_free (step->base.move);
  step->base.rule = "wrong-move";
  step->base.look = g_strdup_printf (_ ("The camera at %s is turned the wrong way."), place);
  step->base.why = why;
  step->base.move = g_strdup (_ ("So take that move back."));
  step->ruled_out = wrong;
  step->left = gs_facing_set_all (own->type) & ~wrong;
  *self = (GsCameraHint){ GS_CAMERA_HINT_WRONG_MOVE, own->cell, 0, step };
}

static GsCameraStep *
give_move_away (const GsSolvedBoard *solved, guint camera)
{
  const GsCamera *own = &solved->best->cameras[camera];
  guint facing = gs_alternatives_get_facing (solved->alternatives, camera);
  GsFacingSet left = gs_facing_set_of (facing);
  GsCameraStep *step =
      gs_camera_step_new ("given", own->cell, gs_facing_set_all (own->type) & ~left, left);
  g_autofree char *place = gs_describe_place (solved->best->board, own->cell);
  g_autofree char *ways = gs_describe_facing (facing);

  step->base.look = g_strdup_printf (_ ("Look at the camera at %s."), place);
  step->base.why = g_strdup (_ ("This board has too many cameras for a short reason."));
  step->base.move = g_strdup_printf (_ ("In a best layout, the camera looks %s."), ways);
  return step;
}

/* Holds the moves that go together, and returns a camera whose move does not, or GS_NO_CAMERA.
 * A move that no best layout has at all is blamed before one that only clashes with others. */
static guint
hold_moves (const GsSolvedBoard *solved, const guint8 *facings, guint8 *held)
{
  guint wrong = GS_NO_CAMERA;

  for (guint camera = 0; camera < solved->best->n_cameras && wrong == GS_NO_CAMERA; camera++) {
    if (facings[camera] != 0 &&
        !gs_alternatives_allow (solved->alternatives, camera, facings[camera]))
      wrong = camera;
  }
  for (guint camera = 0; camera < solved->best->n_cameras; camera++) {
    guint facing = solved->best->cameras[camera].type == 5 ? GS_ALL_DIRECTIONS : facings[camera];

    if (facing != 0 && gs_alternatives_hold (solved->alternatives, camera, facing))
      held[camera] = facing;
    else if (facing != 0 && wrong == GS_NO_CAMERA)
      wrong = camera;
  }
  return wrong;
}

GsCameraHint *
gs_camera_hint_new (const GsBoard *board, const guint8 *facings, const GsBudget *budget,
                    GError **error)
{
  const GsBudget unlimited = { .threads = 1 };
  g_auto (GsSolvedBoard) solved = { 0 };

  budget = budget != NULL ? budget : &unlimited;
  if (!gs_solved_board_init (&solved, board, budget, error))
    return NULL;

  guint n_cameras = solved.best->n_cameras;
  g_autofree guint8 *held = g_new0 (guint8, n_cameras + 1);
  guint wrong = hold_moves (&solved, facings, held);
  guint unset = strlen ((const char *) held);
  g_autoptr (GsCameraHint) self = g_new0 (GsCameraHint, 1);

  if (!gs_solved_board_check (&solved, error))
    return NULL;
  if (wrong != GS_NO_CAMERA) {
    point_out_wrong_move (self, &solved, held, wrong, facings[wrong], budget);
  } else if (unset < n_cameras) {
    GsCameraStep *step = find_reason (&solved, held, GS_NO_CAMERA, 0, budget);

    step = step != NULL ? step : give_move_away (&solved, unset);
    *self = (GsCameraHint){ GS_CAMERA_HINT_NEXT_MOVE, step->camera,
                            gs_facing_set_first (step->left), step };
  }
  return gs_budget_check (budget, error) ? g_steal_pointer (&self) : NULL;
}

void
gs_camera_hint_free (GsCameraHint *self)
{
  if (self->step != NULL)
    gs_deduction_free (&self->step->base);
  g_free (self);
}
