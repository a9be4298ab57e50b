#include "app/session/click-preview.h"

#include "lib/base/signals.h"

#include <glib/gi18n.h>

#define REST_MS 60 /* a pointer or a view on its way somewhere asks nothing */
#define CLICK_SECONDS 2
#define SHOW_RESULTS_MS 120

/* A click on one revision of a board. */
typedef struct {
  GsSolution *proven; /* NULL if there is nothing to ask */
  GsClick click;
  guint cell;
} Question;

struct _GsClickPreview {
  GObject parent_instance;

  GsWorkspace *workspace;

  /* The pointed-at cell. */
  Question question;
  GsSolution *after;
  GsSolver *solver; /* only side-lane jobs use it, and they run one at a time */
  GCancellable *click_job;
  guint pointer_rest;

  /* What If. */
  GsWhatIf *map;
  GError *map_error;
  gboolean wants_uniqueness;
  GsRect visible;
  GCancellable *map_job;
  guint view_rest;
  guint results_timer;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (GsClickPreview, gs_click_preview, G_TYPE_OBJECT)

static gboolean
is_same_click (const GsSolution *proven, GsClick click, const GsSolution *other_proven,
               GsClick other)
{
  if (proven == NULL || other_proven == NULL)
    return proven == other_proven;
  return gs_solution_is_for (proven, other_proven->board, other_proven->rules) &&
         click.value == other.value && click.floods == other.floods &&
         click.symmetry == other.symmetry;
}

/* The pointed-at cell */

typedef struct {
  Question question;
  GsSolver *solver;
  GsSolution *after;
} ClickJob;

static void
click_job_free (gpointer data)
{
  ClickJob *job = data;

  gs_solution_unref (job->question.proven);
  gs_solver_unref (job->solver);
  g_clear_pointer (&job->after, gs_solution_unref);
  g_free (job);
}

static void
solve_click (gpointer data, GsBudget *budget)
{
  ClickJob *job = data;
  const Question *question = &job->question;
  g_autoptr (GsBoard) board =
      gs_click_apply (question->click, question->proven->board, question->cell);
  GsRequest request = { .board = board, .rules = question->proven->rules, .budget = *budget };

  request.budget.deadline = gs_deadline_after (CLICK_SECONDS);
  g_clear_pointer (&job->after, gs_solution_unref);
  job->after = gs_solver_solve (job->solver, &request);
}

static void
click_solved (GObject *source, GAsyncResult *result, gpointer owner)
{
  ClickJob *job = gs_scheduler_run_finish (result);
  GsClickPreview *self = owner;

  if (job == NULL)
    return;
  g_clear_object (&self->click_job);
  self->after = g_steal_pointer (&job->after);
  g_signal_emit (self, changed_signal, 0);
}

static void
pointer_rested (gpointer data)
{
  static const GsJobType type = { GS_PRIORITY_POINTER, solve_click, click_job_free };
  GsClickPreview *self = data;
  ClickJob *job = g_new0 (ClickJob, 1);

  self->pointer_rest = 0;
  job->question = self->question;
  gs_solution_ref (job->question.proven);
  job->solver = gs_solver_ref (self->solver);
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), &type, job,
                          gs_cancellable_renew (&self->click_job), click_solved, self);
}

static void
drop_question (GsClickPreview *self)
{
  g_clear_handle_id (&self->pointer_rest, g_source_remove);
  gs_cancellable_clear (&self->click_job);
  g_clear_pointer (&self->question.proven, gs_solution_unref);
  g_clear_pointer (&self->after, gs_solution_unref);
}

static void
ask_about_cell (GsClickPreview *self, const GsSolution *proven, GsClick click, guint cell)
{
  if (is_same_click (self->question.proven, self->question.click, proven, click) &&
      self->question.cell == cell)
    return;
  drop_question (self);
  if (proven != NULL) {
    self->question = (Question){ gs_solution_ref (proven), click, cell };
    self->pointer_rest = g_timeout_add_once (REST_MS, pointer_rested, self);
  }
}

const GsSolution *
gs_click_preview_get_click (GsClickPreview *self)
{
  return self->after;
}

/* What If */

typedef struct {
  GsWhatIf *map;
  GsRect visible;
  GError *error;
} MapJob;

static void
map_job_free (gpointer data)
{
  MapJob *job = data;

  gs_what_if_unref (job->map);
  g_clear_error (&job->error);
  g_free (job);
}

/* The user is waiting for the cells in view, so they get every core. Those around them follow, for
 * when the view scrolls. The map keeps what an interrupted run has found. */
static void
fill_map (gpointer data, GsBudget *budget)
{
  MapJob *job = data;
  GsRect seen = job->visible;
  GsRect around = { seen.row - seen.rows / 2, seen.column - seen.columns / 2, 2 * seen.rows,
                    2 * seen.columns };
  GsBudget every_core = *budget;

  every_core.threads = 0;
  g_clear_error (&job->error);
  if (gs_what_if_try (job->map, seen, &every_core, &job->error))
    gs_what_if_try (job->map, around, budget, NULL);
}

static void
stop_map_job (GsClickPreview *self)
{
  gs_cancellable_clear (&self->map_job);
  g_clear_handle_id (&self->results_timer, g_source_remove);
  g_clear_handle_id (&self->view_rest, g_source_remove);
  g_clear_error (&self->map_error);
}

static void
map_filled (GObject *source, GAsyncResult *result, gpointer owner)
{
  MapJob *job = gs_scheduler_run_finish (result);
  GsClickPreview *self = owner;

  if (job == NULL)
    return;
  g_clear_object (&self->map_job);
  g_clear_handle_id (&self->results_timer, g_source_remove);
  self->map_error = g_steal_pointer (&job->error);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
show_results (gpointer data)
{
  GsClickPreview *self = data;
  gboolean goes_on = gs_what_if_count_missing (self->map, self->visible) > 0;

  if (!goes_on)
    self->results_timer = 0;
  g_signal_emit (self, changed_signal, 0);
  return goes_on;
}

static void
start_map_job (GsClickPreview *self)
{
  static const GsJobType type = { GS_PRIORITY_OVERLAY, fill_map, map_job_free };
  MapJob *job = g_new0 (MapJob, 1);

  stop_map_job (self);
  job->map = gs_what_if_ref (self->map);
  job->visible = self->visible;
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), &type, job,
                          gs_cancellable_renew (&self->map_job), map_filled, self);
  self->results_timer = g_timeout_add (SHOW_RESULTS_MS, show_results, self);
}

static void
ask_about_every_cell (GsClickPreview *self, const GsSolution *proven, GsClick click)
{
  if (self->map != NULL && gs_what_if_has_uniqueness (self->map) == self->wants_uniqueness &&
      is_same_click (gs_what_if_get_solution (self->map), gs_what_if_get_click (self->map), proven,
                     click))
    return;
  stop_map_job (self);
  g_clear_pointer (&self->map, gs_what_if_unref);
  if (proven != NULL) {
    self->map = gs_what_if_new (proven, click, self->wants_uniqueness);
    start_map_job (self);
  }
}

static void
view_rested (gpointer data)
{
  GsClickPreview *self = data;

  self->view_rest = 0;
  start_map_job (self);
}

void
gs_click_preview_set_visible (GsClickPreview *self, GsRect cells)
{
  if (gs_rect_equal (cells, self->visible))
    return;
  self->visible = cells;
  if (self->map != NULL) {
    g_clear_handle_id (&self->view_rest, g_source_remove);
    self->view_rest = g_timeout_add_once (REST_MS, view_rested, self);
  }
}

const GsWhatIf *
gs_click_preview_get_map (GsClickPreview *self)
{
  if (self->map == NULL ||
      gs_what_if_get_solution (self->map)->board != gs_workspace_get_board (self->workspace))
    return NULL;
  return self->map;
}

static char *
describe_unique_clicks (const GsWhatIf *map, GsRect area)
{
  const GsBoard *board = gs_what_if_get_solution (map)->board;
  guint count = 0;

  area = gs_board_clip (board, area);
  for (int row = area.row; row < area.row + area.rows; row++) {
    for (int column = area.column; column < area.column + area.columns; column++) {
      const GsClickResult *result = gs_what_if_get_result (map, row * board->columns + column);

      count += result != NULL && result->solutions == GS_SOLUTIONS_ONE;
    }
  }
  if (count == 0)
    return g_strdup (_ ("No click with this brush leaves just one solution"));
  return g_strdup_printf (
      ngettext ("A click on the %u ticked cell leaves just one solution",
                "A click on any of the %u ticked cells leaves just one solution", count),
      count);
}

char *
gs_click_preview_dup_status (GsClickPreview *self)
{
  const GsWhatIf *map = gs_click_preview_get_map (self);

  if (map == NULL)
    return g_strdup (_ ("What If needs a proven answer first"));
  if (self->map_error != NULL)
    return g_strdup (self->map_error->message);

  guint n_missing = gs_what_if_count_missing (map, self->visible);

  if (n_missing > 0) {
    g_autofree char *number = gs_number_format (n_missing);

    return g_strdup_printf (_ ("Trying a click on every cell: %s to go"), number);
  }
  if (gs_what_if_has_uniqueness (map))
    return describe_unique_clicks (map, self->visible);
  return g_strdup (_ ("Each badge is the change in the answer if you click that cell"));
}

static void
update (GsClickPreview *self)
{
  const GsInteraction *state = gs_workspace_get_state (self->workspace);
  const GsSolution *proven = gs_live_answer_get_proven (gs_workspace_get_answer (self->workspace));
  GsClick click = { state->brush, state->tool == GS_TOOL_FILL, state->symmetry };
  gboolean click_paints = proven != NULL && gs_workspace_paints (self->workspace) &&
                          state->tool != GS_TOOL_SELECT && state->pointed != GS_NO_CELL &&
                          gs_click_changes (click, proven->board, state->pointed);
  gboolean shows_map = state->mode == GS_MODE_WHAT_IF && state->view == GS_VIEW_DESIGN;

  ask_about_cell (self, click_paints ? proven : NULL, click, state->pointed);
  ask_about_every_cell (self, shows_map ? proven : NULL, click);
  g_signal_emit (self, changed_signal, 0);
}

void
gs_click_preview_set_uniqueness (GsClickPreview *self, gboolean wanted)
{
  self->wants_uniqueness = wanted;
  update (self);
}

static void
gs_click_preview_finalize (GObject *object)
{
  GsClickPreview *self = GS_CLICK_PREVIEW (object);

  drop_question (self);
  stop_map_job (self);
  g_clear_pointer (&self->map, gs_what_if_unref);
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
