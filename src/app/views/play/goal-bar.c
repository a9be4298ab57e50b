#include "app/views/play/goal-bar.h"

#include "app/widgets/helpers.h"

#include <glib/gi18n.h>

struct _GsGoalBar {
  GtkBox parent_instance;

  GsWorkspace *workspace;

  GtkLabel *goal;
  GtkLabel *details;
};

G_DEFINE_FINAL_TYPE (GsGoalBar, gs_goal_bar, GTK_TYPE_BOX)

static void
update (GsGoalBar *self)
{
  GsEditor *editor = gs_workspace_get_editor (self->workspace);
  const GsPuzzle *puzzle = gs_puzzle_get (gs_workspace_get_kind (self->workspace));
  const char *goal = gs_game_get_state (gs_workspace_get_game (self->workspace))->goal;
  g_autofree char *place =
      g_strdup_printf (_ ("Puzzle %1$u of %2$u"), gs_editor_get_current (editor) + 1,
                       gs_editor_get_document (editor)->cases->len);
  g_autofree char *rules =
      puzzle->n_parameters > 0 ? puzzle->summarize_rules (gs_editor_get_rules (editor)) : NULL;
  GsDifficulty difficulty = gs_workspace_get_grade (self->workspace)->difficulty;
  g_autoptr (GString) details = g_string_new (place);

  if (goal != NULL && difficulty != GS_DIFFICULTY_NONE)
    g_string_append_printf (details, " · %s", gs_difficulty_get_name (difficulty));
  if (rules != NULL)
    g_string_append_printf (details, " · %s", rules);
  if (goal == NULL)
    goal = puzzle->play == NULL ? _ ("This puzzle cannot be played here")
                                : _ ("This board is empty. Paint it in the Design view.");
  gtk_label_set_text (self->goal, goal);
  gtk_label_set_text (self->details, details->str);
}

static void
gs_goal_bar_finalize (GObject *object)
{
  GsGoalBar *self = GS_GOAL_BAR (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_goal_bar_parent_class)->finalize (object);
}

static void
gs_goal_bar_class_init (GsGoalBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_goal_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/play/goal-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GsGoalBar, goal);
  gtk_widget_class_bind_template_child (widget_class, GsGoalBar, details);
}

static void
gs_goal_bar_init (GsGoalBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_goal_bar_new (GsWorkspace *workspace)
{
  GsGoalBar *self = g_object_new (GS_TYPE_GOAL_BAR, NULL);

  self->workspace = g_object_ref (workspace);
  gs_workspace_follow (workspace, GS_CHANGED_DOCUMENT | GS_CHANGED_GAME | GS_CHANGED_GRADE,
                       G_CALLBACK (update), self);
  return GTK_WIDGET (self);
}
