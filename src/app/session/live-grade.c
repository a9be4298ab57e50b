#include "app/session/live-grade.h"

#include "lib/base/signals.h"
#include "lib/reason/reasoner.h"

#define SMALL_SECONDS 0.5
#define MOST_SECONDS 10

typedef struct {
  GsSolution *proven;
  gboolean with_candidates;
  GsGrade grade;
} Grading;

struct _GsLiveGrade {
  GObject parent_instance;

  GsScheduler *scheduler;
  GsSolution *proven;
  GCancellable *job;
  GsGrade grade;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (GsLiveGrade, gs_live_grade, G_TYPE_OBJECT)

static void
clear_grade (GsGrade *grade)
{
  g_clear_pointer (&grade->candidates, gs_solution_unref);
  *grade = (GsGrade){ 0 };
}

static void
grading_free (gpointer data)
{
  Grading *grading = data;

  gs_solution_unref (grading->proven);
  clear_grade (&grading->grade);
  g_free (grading);
}

static void
grade (gpointer data, GsBudget *budget)
{
  Grading *grading = data;
  const GsSolution *proven = grading->proven;

  clear_grade (&grading->grade);
  budget->deadline = gs_deadline_after (grading->with_candidates ? SMALL_SECONDS : MOST_SECONDS);
  grading->grade.known =
      gs_grade (proven->board, proven->rules, budget, &grading->grade.difficulty, NULL);
  if (grading->with_candidates)
    grading->grade.candidates = gs_add_candidates (proven, budget);
}

static void
graded (GObject *source, GAsyncResult *result, gpointer owner)
{
  Grading *grading = gs_scheduler_run_finish (result);
  GsLiveGrade *self = owner;

  if (grading == NULL)
    return;
  g_clear_object (&self->job);
  self->grade = grading->grade;
  grading->grade.candidates = NULL;
  g_signal_emit (self, changed_signal, 0);
}

static void
start (GsLiveGrade *self, const GsReasoner *reasoner)
{
  static const GsJobType first = { GS_PRIORITY_VISIBLE, grade, grading_free };
  static const GsJobType later = { GS_PRIORITY_OVERLAY, grade, grading_free };
  Grading *grading = g_new0 (Grading, 1);

  grading->proven = gs_solution_ref (self->proven);
  grading->with_candidates =
      reasoner->add_candidates != NULL && gs_board_area (self->proven->board) <= GS_SMALL_AREA;
  self->grade.working = TRUE;
  gs_scheduler_run_async (self->scheduler, grading->with_candidates ? &first : &later, grading,
                          gs_cancellable_renew (&self->job), graded, self);
}

static void
stop (GsLiveGrade *self)
{
  gs_cancellable_clear (&self->job);
  g_clear_pointer (&self->proven, gs_solution_unref);
  clear_grade (&self->grade);
}

void
gs_live_grade_set_solution (GsLiveGrade *self, const GsSolution *proven)
{
  if (proven == NULL
          ? self->proven == NULL
          : self->proven != NULL && gs_solution_is_for (self->proven, proven->board, proven->rules))
    return;
  stop (self);
  if (proven != NULL) {
    const GsReasoner *reasoner = gs_puzzle_get (proven->board->kind)->reasoner;

    self->proven = gs_solution_ref (proven);
    if (reasoner != NULL)
      start (self, reasoner);
  }
  g_signal_emit (self, changed_signal, 0);
}

const GsGrade *
gs_live_grade_get (GsLiveGrade *self)
{
  return &self->grade;
}

static void
gs_live_grade_finalize (GObject *object)
{
  GsLiveGrade *self = GS_LIVE_GRADE (object);

  stop (self);
  g_object_unref (self->scheduler);
  G_OBJECT_CLASS (gs_live_grade_parent_class)->finalize (object);
}

static void
gs_live_grade_class_init (GsLiveGradeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_live_grade_finalize;
  changed_signal = gs_signal_new ("changed", GS_TYPE_LIVE_GRADE);
}

static void
gs_live_grade_init (GsLiveGrade *self)
{
}

GsLiveGrade *
gs_live_grade_new (GsScheduler *scheduler)
{
  GsLiveGrade *self = g_object_new (GS_TYPE_LIVE_GRADE, NULL);

  self->scheduler = g_object_ref (scheduler);
  return self;
}
