#include "app/views/play/game-bar.h"

#include "app/session/workspace-cases.h"
#include "app/widgets/helpers.h"

#include <glib/gi18n.h>

struct _GsGameBar {
  GtkBox parent_instance;

  GsWorkspace *workspace;

  GtkWidget *tick;
  GtkLabel *status;
  GtkLabel *hint;
  GtkButton *claim_button;
  GtkButton *hint_button;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (GsGameBar, gs_game_bar, GTK_TYPE_BOX)

static const char *
get_hint_label (const GsGameState *state)
{
  static const char *const labels[GS_HINT_STAGES] = { N_ ("Hint"), N_ ("Why?"), N_ ("Show Me") };

  return _ (labels[state->hint_stage % GS_HINT_STAGES]);
}

static void
update (GsGameBar *self)
{
  const GsGameState *state = gs_game_get_state (gs_workspace_get_game (self->workspace));
  guint next;
  gboolean has_next = state->solved && gs_workspace_find_unsolved_case (self->workspace, &next);
  const char *remark = state->seeks_hint ? _ ("Looking for a hint…") : state->hint;

  if (state->solved)
    remark = has_next ? state->status : _ ("You have solved every puzzle here. Well done!");
  gs_label_show_text (self->status, state->solved ? _ ("Solved") : state->status);
  gs_label_show_text (self->hint, remark);
  gs_widget_set_css_class (self, "solved", state->solved);
  gtk_button_set_label (self->hint_button, get_hint_label (state));
  gtk_widget_set_visible (self->tick, state->solved);
  gtk_widget_set_visible (self->next_button, has_next);
  gtk_widget_set_visible (GTK_WIDGET (self->claim_button), state->can_claim_none);
  gtk_widget_set_visible (GTK_WIDGET (self->hint_button), state->attempt != NULL && !state->solved);
}

static void
gs_game_bar_finalize (GObject *object)
{
  GsGameBar *self = GS_GAME_BAR (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_game_bar_parent_class)->finalize (object);
}

static void
gs_game_bar_class_init (GsGameBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_game_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/play/game-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GsGameBar, tick);
  gtk_widget_class_bind_template_child (widget_class, GsGameBar, status);
  gtk_widget_class_bind_template_child (widget_class, GsGameBar, hint);
  gtk_widget_class_bind_template_child (widget_class, GsGameBar, claim_button);
  gtk_widget_class_bind_template_child (widget_class, GsGameBar, hint_button);
  gtk_widget_class_bind_template_child (widget_class, GsGameBar, next_button);
}

static void
gs_game_bar_init (GsGameBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_game_bar_new (GsWorkspace *workspace)
{
  GsGameBar *self = g_object_new (GS_TYPE_GAME_BAR, NULL);
  const GsPlayMethods *play = gs_puzzle_get (gs_workspace_get_kind (workspace))->play;

  self->workspace = g_object_ref (workspace);
  if (play != NULL && play->claim_label != NULL)
    gtk_button_set_label (self->claim_button, _ (play->claim_label));
  gs_workspace_follow (workspace, GS_CHANGED_GAME, G_CALLBACK (update), self);
  return GTK_WIDGET (self);
}
