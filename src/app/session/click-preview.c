#include "app/session/click-preview.h"

#include "lib/base/signals.h"

#include <glib/gi18n.h>

#define REST_MS 60 /* a pointer on its way somewhere asks nothing */
#define CLICK_SECONDS 2

/* A question about one revision, and then its answer. */
typedef struct {
  GsSolution *proven; /* NULL if there is nothing to ask */
  GsClick click;
  guint cell; /* GS_NO_CELL for the map */

  GsSolver *solver;
  GsSolution *after;
  GsWhatIf *map;
  GError *error;
} Question;

typedef struct {
  Question question;
  GCancellable *job;
} Inquiry;

struct _GsClickPreview {
  GObject parent_instance;

  GsWorkspace *workspace;
  GsSolver *solver; /* only side-lane jobs use it, and they run one at a time */
  Inquiry click;
  Inquiry map;
  guint rest;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (GsClickPreview, gs_click_preview, G_TYPE_OBJECT)

static void
clear_answer (Question *question)
{
  g_clear_pointer (&question->after, gs_solution_unref);
  g_clear_pointer (&question->map, gs_what_if_unref);
  g_clear_error (&question->error);
}

static void
clear_question (Question *question)
{
  clear_answer (question);
  g_clear_pointer (&question->proven, gs_solution_unref);
  g_clear_pointer (&question->solver, gs_solver_unref);
}

static void
free_question (gpointer question)
{
  clear_question (question);
  g_free (question);
}

static void
answer_question (gpointer data, GsBudget *budget)
{
  Question *question = data;

  clear_answer (question);
  if (question->cell == GS_NO_CELL) {
    question->map = gs_what_if_new (question->proven, question->click, FALSE);
    gs_what_if_try (question->map, gs_board_bounds (question->proven->board), budget,
                    &question->error);
    return;
  }
  budget->deadline = gs_deadline_after (CLICK_SECONDS);

  g_autoptr (GsBoard) after =
      gs_click_apply (question->click, question->proven->board, question->cell);
  GsRequest request = { .board = after, .rules = question->proven->rules, .budget = *budget };

  question->after = gs_solver_solve (question->solver, &request);
}

static void
take_answer (GObject *source, GAsyncResult *result, gpointer owner)
{
  Question *answered = gs_scheduler_run_finish (result);

  if (answered == NULL)
    return;

  GsClickPreview *self = owner;
  Inquiry *inquiry = answered->cell == GS_NO_CELL ? &self->map : &self->click;
  Question *kept = &inquiry->question;

  g_clear_object (&inquiry->job);
  kept->after = g_steal_pointer (&answered->after);
  kept->map = g_steal_pointer (&answered->map);
  kept->error = g_steal_pointer (&answered->error);
  g_signal_emit (self, changed_signal, 0);
}

static void
ask (GsClickPreview *self, Inquiry *inquiry, const GsJobType *type)
{
  Question *copy = g_memdup2 (&inquiry->question, sizeof (Question));

  gs_solution_ref (copy->proven);
  copy->solver = gs_solver_ref (self->solver);
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), type, copy,
                          gs_cancellable_renew (&inquiry->job), take_answer, self);
}

static void
pointer_rested (gpointer data)
{
  static const GsJobType click_job = { GS_PRIORITY_POINTER, answer_question, free_question };
  GsClickPreview *self = data;

  self->rest = 0;
  if (self->click.question.proven != NULL)
    ask (self, &self->click, &click_job);
}

/* Drops the old question and its answer, and returns TRUE, unless it is the same one. */
static gboolean
pose (Inquiry *inquiry, const GsSolution *proven, GsClick click, guint cell)
{
  Question *question = &inquiry->question;

  if (proven == NULL ? question->proven == NULL
                     : question->proven != NULL &&
                           gs_solution_is_for (question->proven, proven->board, proven->rules) &&
                           question->click.value == click.value &&
                           question->click.floods == click.floods && question->cell == cell)
    return FALSE;

  gs_cancellable_clear (&inquiry->job);
  clear_question (question);
  *question = (Question){ .proven = proven ? gs_solution_ref (proven) : NULL,
                          .click = click,
                          .cell = cell };
  return TRUE;
}

static void
update (GsClickPreview *self)
{
  static const GsJobType map_job = { GS_PRIORITY_OVERLAY, answer_question, free_question };
  const GsInteraction *state = gs_workspace_get_state (self->workspace);
  const GsSolution *proven = gs_live_answer_get_proven (gs_workspace_get_answer (self->workspace));
  GsClick click = { state->brush, state->tool == GS_TOOL_FILL };
  gboolean click_paints = proven != NULL && gs_workspace_paints (self->workspace) &&
                          state->tool != GS_TOOL_SELECT && state->pointed != GS_NO_CELL &&
                          proven->board->cells[state->pointed] != state->brush;

  if (pose (&self->click, click_paints ? proven : NULL, click, state->pointed)) {
    g_clear_handle_id (&self->rest, g_source_remove);
    self->rest = g_timeout_add_once (REST_MS, pointer_rested, self);
  }
  if (pose (&self->map,
            state->mode == GS_MODE_WHAT_IF && state->view == GS_VIEW_DESIGN ? proven : NULL, click,
            GS_NO_CELL) &&
      self->map.question.proven != NULL)
    ask (self, &self->map, &map_job);
  g_signal_emit (self, changed_signal, 0);
}

const GsSolution *
gs_click_preview_get_click (GsClickPreview *self)
{
  return self->click.question.after;
}

const GsWhatIf *
gs_click_preview_get_map (GsClickPreview *self)
{
  const GsWhatIf *map = self->map.question.map;

  return map != NULL &&
                 gs_what_if_get_solution (map)->board == gs_workspace_get_board (self->workspace)
             ? map
             : NULL;
}

const char *
gs_click_preview_get_status (GsClickPreview *self)
{
  if (gs_workspace_get_state (self->workspace)->mode != GS_MODE_WHAT_IF ||
      self->map.question.map != NULL)
    return NULL;
  if (self->map.question.error != NULL)
    return self->map.question.error->message;
  return self->map.question.proven != NULL ? _ ("Trying a click on every cell…")
                                           : _ ("What If needs a proven answer first");
}

static void
gs_click_preview_finalize (GObject *object)
{
  GsClickPreview *self = GS_CLICK_PREVIEW (object);

  g_clear_handle_id (&self->rest, g_source_remove);
  pose (&self->click, NULL, (GsClick){ 0 }, GS_NO_CELL);
  pose (&self->map, NULL, (GsClick){ 0 }, GS_NO_CELL);
  gs_solver_unref (self->solver);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (gs_click_preview_parent_class)->finalize (object);
}

static void
gs_click_preview_class_init (GsClickPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_click_preview_finalize;
  changed_signal = gs_signal_new ("changed", GS_TYPE_CLICK_PREVIEW);
}

static void
gs_click_preview_init (GsClickPreview *self)
{
}

GsClickPreview *
gs_click_preview_new (GsWorkspace *workspace)
{
  GsClickPreview *self = g_object_new (GS_TYPE_CLICK_PREVIEW, NULL);

  self->workspace = g_object_ref (workspace);
  self->solver = gs_solver_new (gs_workspace_get_kind (workspace));
  gs_workspace_follow (workspace, GS_CHANGED_TOOL | GS_CHANGED_POINTER | GS_CHANGED_ANSWER,
                       G_CALLBACK (update), self);
  return self;
}
