#include "app/session/walkthrough.h"

#include "draw/painter.h"
#include "draw/puzzle-painter.h"
#include "lib/base/signals.h"
#include "lib/model/commands.h"
#include "lib/reason/reasoner.h"
#include "lib/solve/solver.h"

#include <glib/gi18n.h>

#define MOST_SUGGESTIONS 8

/* What a worker was asked, and what it found: an explanation, suggestions or an error. */
typedef struct {
  GsBoard *board;
  GsRules rules;
  GsSymmetry symmetry;

  GsExplanation *explanation;
  GPtrArray *suggestions;
  GPtrArray *overlays; /* the solution after each suggestion, or for an explanation without steps */
  GError *error;
} Findings;

struct _GsWalkthrough {
  GObject parent_instance;

  GsWorkspace *workspace;
  GCancellable *job;
  GAsyncResult *result; /* which owns the findings */
  const Findings *findings;
  guint index;
  GsWalkthroughState state;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (GsWalkthrough, gs_walkthrough, G_TYPE_OBJECT)

static void
findings_free (gpointer data)
{
  Findings *findings = data;

  gs_board_unref (findings->board);
  g_clear_pointer (&findings->explanation, gs_explanation_unref);
  g_clear_pointer (&findings->suggestions, g_ptr_array_unref);
  g_ptr_array_unref (findings->overlays);
  g_clear_error (&findings->error);
  g_free (findings);
}

/* NULL if the board is not solved within the budget. */
static GsOverlay *
new_solved_overlay (const GsBoard *board, GsRules rules, const GsBudget *budget)
{
  g_autoptr (GsSolution) solution = gs_solve (board, rules, budget);

  return solution->proven ? gs_overlay_new_example (solution, budget, NULL) : NULL;
}

static void
explain (gpointer data, GsBudget *budget)
{
  Findings *findings = data;

  findings->explanation = gs_explain (findings->board, findings->rules, budget, &findings->error);
  if (findings->explanation != NULL && findings->explanation->steps->len == 0)
    g_ptr_array_add (findings->overlays,
                     new_solved_overlay (findings->board, findings->rules, budget));
}

static void
suggest (gpointer data, GsBudget *budget)
{
  Findings *findings = data;
  GsUniqueRequest request = { findings->board, findings->rules, findings->symmetry,
                              MOST_SUGGESTIONS };

  findings->suggestions = gs_make_unique (&request, budget, &findings->error);
  for (guint i = 0; findings->suggestions != NULL && i < findings->suggestions->len; i++) {
    const GsSuggestion *suggestion = findings->suggestions->pdata[i];
    GsOverlay *overlay = new_solved_overlay (suggestion->board, findings->rules, budget);

    if (overlay != NULL)
      gs_overlay_highlight_all (overlay, suggestion->cells, GS_HIGHLIGHT_FOCUS);
    g_ptr_array_add (findings->overlays, overlay);
  }
}

static void
clear_state (GsWalkthrough *self)
{
  g_free (self->state.heading);
  g_free (self->state.text);
  self->state = (GsWalkthroughState){ 0 };
}

static void
clear (GsWalkthrough *self)
{
  gs_cancellable_clear (&self->job);
  g_clear_object (&self->result);
  self->findings = NULL;
  self->index = 0;
  clear_state (self);
}

static void
show_step (GsWalkthrough *self)
{
  const GsExplanation *explanation = self->findings->explanation;
  guint n_steps = explanation->steps->len;

  if (n_steps == 0) {
    self->state.heading = g_strdup (_ ("There is nothing to work out"));
    self->state.text = g_strdup (explanation->conclusion);
    gs_workspace_illustrate (self->workspace, explanation->board,
                             self->findings->overlays->pdata[0]);
    return;
  }

  g_autofree char *text =
      gs_deduction_dup_text (gs_explanation_get_step (explanation, self->index));
  g_autoptr (GsOverlay) overlay =
      gs_puzzle_painter_get (explanation->board->kind)->new_step_overlay (explanation, self->index);

  self->state.has_next = self->index + 1 < n_steps;
  self->state.heading = g_strdup_printf (_ ("Step %1$u of %2$u"), self->index + 1, n_steps);
  self->state.text =
      g_strjoin ("\n", text, self->state.has_next ? NULL : explanation->conclusion, NULL);
  gs_workspace_illustrate (self->workspace, explanation->board, overlay);
}

static void
show_suggestion (GsWalkthrough *self)
{
  const GPtrArray *suggestions = self->findings->suggestions;

  if (suggestions->len == 0) {
    self->state.heading = g_strdup (_ ("This board has only one solution already"));
    return;
  }

  const GsSuggestion *suggestion = suggestions->pdata[self->index];
  g_autofree char *level = suggestion->difficulty != GS_DIFFICULTY_NONE
                               ? g_strdup_printf (_ ("Difficulty after it: %s"),
                                                  gs_difficulty_get_name (suggestion->difficulty))
                               : NULL;

  self->state.has_next = self->index + 1 < suggestions->len;
  self->state.can_apply = TRUE;
  self->state.heading =
      g_strdup_printf (_ ("Suggestion %1$u of %2$u"), self->index + 1, suggestions->len);
  self->state.text = g_strjoin ("\n", suggestion->text, level, NULL);
  gs_workspace_illustrate (self->workspace, suggestion->board,
                           self->findings->overlays->pdata[self->index]);
}

static void
show (GsWalkthrough *self)
{
  clear_state (self);
  self->state.has_previous = self->index > 0;
  if (self->findings->error != NULL) {
    self->state.heading = g_strdup (_ ("That did not work on this board"));
    self->state.text = g_strdup (self->findings->error->message);
  } else if (self->findings->explanation != NULL) {
    show_step (self);
  } else {
    show_suggestion (self);
  }
  g_signal_emit (self, changed_signal, 0);
}

static void
found (GObject *source, GAsyncResult *result, gpointer owner)
{
  const Findings *findings = gs_scheduler_run_finish (result);
  GsWalkthrough *self = owner;

  if (findings == NULL)
    return;
  g_clear_object (&self->job);
  self->result = g_object_ref (result);
  self->findings = findings;
  show (self);
}

static void
start (GsWalkthrough *self, const GsJobType *type, const char *heading)
{
  const GsCase *shown = gs_editor_get_case (gs_workspace_get_editor (self->workspace));
  g_autoptr (GsOverlay) overlay = NULL;
  Findings *findings = g_new0 (Findings, 1);

  gs_walkthrough_end (self);
  gs_workspace_set_view (self->workspace, GS_VIEW_DESIGN);
  findings->board = gs_board_ref (shown->board);
  findings->rules = shown->rules;
  findings->symmetry = gs_workspace_get_state (self->workspace)->symmetry;
  findings->overlays = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_overlay_unref);
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), type, findings,
                          gs_cancellable_renew (&self->job), found, self);

  /* The picture stays as it is for now, but an edit already ends the walkthrough. */
  overlay = gs_overlay_ref (gs_workspace_get_overlay (self->workspace));
  gs_workspace_illustrate (self->workspace, shown->board, overlay);
  self->state = (GsWalkthroughState){ .heading = g_strdup (heading), .working = TRUE };
  g_signal_emit (self, changed_signal, 0);
}

void
gs_walkthrough_explain (GsWalkthrough *self)
{
  static const GsJobType type = { GS_PRIORITY_IMMEDIATE, explain, findings_free };

  start (self, &type, _ ("Working out the steps…"));
}

void
gs_walkthrough_make_unique (GsWalkthrough *self)
{
  static const GsJobType type = { GS_PRIORITY_IMMEDIATE, suggest, findings_free };

  start (self, &type, _ ("Looking for the smallest edits…"));
}

static void
step (GsWalkthrough *self, int direction)
{
  if (direction > 0 ? self->state.has_next : self->state.has_previous) {
    self->index += direction;
    show (self);
  }
}

void
gs_walkthrough_apply (GsWalkthrough *self)
{
  if (self->state.can_apply) {
    const GsSuggestion *suggestion = self->findings->suggestions->pdata[self->index];

    gs_editor_set_cells (gs_workspace_get_editor (self->workspace), GS_OWN_STEP, suggestion->board);
  }
}

void
gs_walkthrough_end (GsWalkthrough *self)
{
  if (self->state.heading != NULL)
    gs_workspace_illustrate (self->workspace, NULL, NULL);
}

static void
follow_scene (GsWalkthrough *self)
{
  if (self->state.heading != NULL && !gs_workspace_is_illustrating (self->workspace)) {
    clear (self);
    g_signal_emit (self, changed_signal, 0);
  }
}

const GsWalkthroughState *
gs_walkthrough_get_state (GsWalkthrough *self)
{
  return &self->state;
}

static void
gs_walkthrough_finalize (GObject *object)
{
  GsWalkthrough *self = GS_WALKTHROUGH (object);

  clear (self);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (gs_walkthrough_parent_class)->finalize (object);
}

static void
gs_walkthrough_class_init (GsWalkthroughClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_walkthrough_finalize;
  changed_signal = gs_signal_new ("changed", GS_TYPE_WALKTHROUGH);
}

static void
gs_walkthrough_init (GsWalkthrough *self)
{
}

GsWalkthrough *
gs_walkthrough_new (GsWorkspace *workspace)
{
  GsWalkthrough *self = g_object_new (GS_TYPE_WALKTHROUGH, NULL);

  self->workspace = g_object_ref (workspace);
  gs_follow (workspace, "step", step, self);
  gs_workspace_follow (workspace, GS_CHANGED_SCENE, G_CALLBACK (follow_scene), self);
  return self;
}
