#include "app/session/trace-player.h"

#include "draw/puzzle-painter.h"
#include "lib/base/signals.h"
#include "lib/trace/size.h"

#define FRAME_MS 33
#define SLICE (8 * G_TIME_SPAN_MILLISECOND)
#define STEPS_BETWEEN_CHECKS 64
#define DEFAULT_SPEED 1

/* At full speed the picture is only a blur, so most of the time goes to the search. */
#define BLUR_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

static const guint steps_per_second[GS_N_TRACE_SPEEDS] = { 1, 2, 5, 10, 30, 100, 1000, 100000 };

typedef enum {
  PLAYING,
  JUMPING,
  SKIPPING,
} Motion;

struct _GsTracePlayer {
  GObject parent_instance;

  GsWorkspace *workspace;
  const GsTraceMethod *method;
  GsTracePlayerState state;

  /* While running. */
  guint source;
  Motion motion;
  GsTraceDirection direction;
  gint64 last_shown;

  GCancellable *measuring;
  GCancellable *checking;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (GsTracePlayer, gs_trace_player, G_TYPE_OBJECT)

/* Work in the background: measuring the search, or checking its result. */

typedef struct {
  const GsTraceMethod *method;
  GsBoard *board;
  GsRules rules;
  guint64 result;

  char *total;
  char *duration;
  GsTraceVerdict *verdict;
  GError *error;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  gs_board_unref (job->board);
  g_free (job->total);
  g_free (job->duration);
  g_clear_pointer (&job->verdict, gs_trace_verdict_free);
  g_clear_error (&job->error);
  g_free (job);
}

static void
start_job (GsTracePlayer *self, const GsJobType *type, GCancellable **cancellable,
           GAsyncReadyCallback callback)
{
  const GsTrace *trace = self->state.trace;
  Job *job = g_new (Job, 1);

  *job = (Job){ trace->method, gs_board_ref (trace->board), .rules = trace->rules };
  gs_trace_get_result (trace, &job->result);
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), type, job,
                          gs_cancellable_renew (cancellable), callback, self);
}

static void
measure (gpointer data, GsBudget *budget)
{
  Job *job = data;

  if (job->total == NULL) {
    g_autoptr (GsTraceSize) size = gs_trace_size_new (job->method, job->board, job->rules);

    job->total = gs_trace_size_describe (size);
    job->duration = gs_trace_size_describe_time (size);
  }
}

static void
measured (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = gs_scheduler_run_finish (result);
  GsTracePlayer *self = data;

  if (job == NULL)
    return;
  self->state.total = g_steal_pointer (&job->total);
  self->state.duration = g_steal_pointer (&job->duration);
  g_signal_emit (self, changed_signal, 0);
}

static void
check (gpointer data, GsBudget *budget)
{
  Job *job = data;

  budget->deadline = gs_deadline_after (GS_TRACE_VERDICT_SECONDS);
  job->verdict =
      gs_trace_verdict_new (job->method, job->board, job->rules, job->result, budget, &job->error);
}

static void
checked (GObject *source, GAsyncResult *result, gpointer data)
{
  const Job *job = gs_scheduler_run_finish (result);
  GsTracePlayer *self = data;

  if (job == NULL)
    return;
  self->state.verdict = g_strdup (job->verdict != NULL ? job->verdict->text : job->error->message);
  if (job->verdict != NULL && !job->verdict->is_right)
    self->state.correction =
        gs_puzzle_painter_get (job->board->kind)->new_verdict_overlay (job->verdict);
  g_signal_emit (self, changed_signal, 0);
}

static void
forget_size (GsTracePlayer *self)
{
  gs_cancellable_clear (&self->measuring);
  g_clear_pointer (&self->state.total, g_free);
  g_clear_pointer (&self->state.duration, g_free);
}

static void
forget_verdict (GsTracePlayer *self)
{
  gs_cancellable_clear (&self->checking);
  g_clear_pointer (&self->state.verdict, g_free);
  g_clear_pointer (&self->state.correction, gs_overlay_unref);
}

/* Moving */

static void
show (GsTracePlayer *self)
{
  static const GsJobType type = { GS_PRIORITY_IMMEDIATE, check, job_free };
  const GsTrace *trace = self->state.trace;
  g_autoptr (GsOverlay) overlay =
      gs_puzzle_painter_get (trace->board->kind)->new_trace_overlay (trace);

  if (trace->event != GS_TRACE_END)
    forget_verdict (self);
  else if (self->checking == NULL && trace->method->explain_error != NULL)
    start_job (self, &type, &self->checking, checked);
  self->last_shown = g_get_monotonic_time ();
  gs_workspace_illustrate (self->workspace, trace->board, overlay);
  g_signal_emit (self, changed_signal, 0);
}

static void
stop (GsTracePlayer *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  self->state.running = FALSE;
}

static guint
get_interval_ms (GsTracePlayer *self)
{
  return MAX (1000 / gs_trace_player_get_steps_per_second (self), FRAME_MS);
}

/* Takes one slice's steps. FALSE once there is nowhere further to go. */
static gboolean
advance (GsTracePlayer *self)
{
  GsTrace *trace = self->state.trace;
  gint64 deadline = g_get_monotonic_time () + SLICE;
  guint n_steps = self->motion != PLAYING
                      ? G_MAXUINT
                      : MAX (gs_trace_player_get_steps_per_second (self) * FRAME_MS / 1000, 1);

  for (guint i = 1; i <= n_steps; i++) {
    if (!gs_trace_step (trace, self->direction) || trace->event == GS_TRACE_END ||
        (self->motion == JUMPING && trace->event == GS_TRACE_FIND))
      return FALSE;
    if (i % STEPS_BETWEEN_CHECKS == 0 && g_get_monotonic_time () > deadline)
      break;
  }
  return TRUE;
}

static gboolean
tick (gpointer data)
{
  GsTracePlayer *self = data;

  if (!advance (self))
    stop (self);
  if (!self->state.running || self->motion == PLAYING ||
      g_get_monotonic_time () - self->last_shown > BLUR_INTERVAL)
    show (self);
  return G_SOURCE_CONTINUE;
}

/* Below the priority of input and drawing, so that the window never waits for the search. */
static void
schedule (GsTracePlayer *self)
{
  stop (self);
  self->state.running = TRUE;
  self->source =
      g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                          self->motion == PLAYING ? get_interval_ms (self) : 0, tick, self, NULL);
}

static void
run (GsTracePlayer *self, Motion motion, GsTraceDirection direction)
{
  stop (self);
  self->motion = motion;
  self->direction = direction;
  if (advance (self))
    schedule (self);
  show (self);
}

static void
rewind_trace (GsTracePlayer *self)
{
  const GsCase *shown = gs_editor_get_case (gs_workspace_get_editor (self->workspace));

  stop (self);
  forget_verdict (self);
  g_clear_pointer (&self->state.trace, gs_trace_free);
  self->state.trace = gs_trace_new (self->method, shown->board, shown->rules);
}

static void
start_afresh (GsTracePlayer *self)
{
  static const GsJobType type = { GS_PRIORITY_POINTER, measure, job_free };

  rewind_trace (self);
  forget_size (self);
  start_job (self, &type, &self->measuring, measured);
  show (self);
}

void
gs_trace_player_toggle (GsTracePlayer *self)
{
  if (self->state.running) {
    stop (self);
    show (self);
    return;
  }
  if (self->state.trace->event == GS_TRACE_END)
    rewind_trace (self);
  run (self, PLAYING, GS_TRACE_FORWARDS);
}

void
gs_trace_player_step (GsTracePlayer *self, GsTraceDirection direction)
{
  stop (self);
  gs_trace_step (self->state.trace, direction);
  show (self);
}

void
gs_trace_player_jump (GsTracePlayer *self, GsTraceDirection direction)
{
  run (self, JUMPING, direction);
}

void
gs_trace_player_skip (GsTracePlayer *self, GsTraceDirection direction)
{
  if (direction == GS_TRACE_FORWARDS) {
    run (self, SKIPPING, direction);
  } else {
    rewind_trace (self);
    show (self);
  }
}

void
gs_trace_player_set_speed (GsTracePlayer *self, guint speed)
{
  if (speed == self->state.speed || speed >= GS_N_TRACE_SPEEDS)
    return;
  self->state.speed = speed;
  if (self->state.running)
    schedule (self);
  g_signal_emit (self, changed_signal, 0);
}

guint
gs_trace_player_get_steps_per_second (GsTracePlayer *self)
{
  return steps_per_second[self->state.speed];
}

/* Opening and closing */

static void
clear (GsTracePlayer *self)
{
  stop (self);
  forget_size (self);
  forget_verdict (self);
  g_clear_pointer (&self->state.trace, gs_trace_free);
}

void
gs_trace_player_open (GsTracePlayer *self, const GsTraceMethod *method)
{
  g_autoptr (GError) error = NULL;

  if (method != NULL)
    self->method = method;
  if (self->method == NULL)
    self->method = gs_trace_find_method (gs_workspace_get_kind (self->workspace), NULL, &error);
  if (self->method == NULL) {
    gs_workspace_say (self->workspace, error->message);
    return;
  }
  gs_workspace_set_view (self->workspace, GS_VIEW_CONTEST);
  start_afresh (self);
}

void
gs_trace_player_close (GsTracePlayer *self)
{
  clear (self);
  gs_workspace_illustrate (self->workspace, NULL, NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
follow_workspace (GsTracePlayer *self)
{
  const GsCase *shown = gs_editor_get_case (gs_workspace_get_editor (self->workspace));
  const GsTrace *trace = self->state.trace;

  if (trace == NULL)
    return;
  if (gs_workspace_get_state (self->workspace)->view != GS_VIEW_CONTEST)
    gs_trace_player_close (self);
  else if (trace->board != shown->board || !gs_rules_equal (trace->rules, shown->rules))
    start_afresh (self);
}

GsWorkspace *
gs_trace_player_get_workspace (GsTracePlayer *self)
{
  return self->workspace;
}

const GsTracePlayerState *
gs_trace_player_get_state (GsTracePlayer *self)
{
  return &self->state;
}

static void
gs_trace_player_finalize (GObject *object)
{
  GsTracePlayer *self = GS_TRACE_PLAYER (object);

  clear (self);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (gs_trace_player_parent_class)->finalize (object);
}

static void
gs_trace_player_class_init (GsTracePlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_trace_player_finalize;
  changed_signal = gs_signal_new ("changed", GS_TYPE_TRACE_PLAYER);
}

static void
gs_trace_player_init (GsTracePlayer *self)
{
  self->state.speed = DEFAULT_SPEED;
}

GsTracePlayer *
gs_trace_player_new (GsWorkspace *workspace)
{
  GsTracePlayer *self = g_object_new (GS_TYPE_TRACE_PLAYER, NULL);

  self->workspace = g_object_ref (workspace);
  gs_workspace_follow (workspace, GS_CHANGED_DOCUMENT | GS_CHANGED_TOOL,
                       G_CALLBACK (follow_workspace), self);
  return self;
}
