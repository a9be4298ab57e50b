#include "app/views/design/difficulty-card.h"

#include "app/widgets/helpers.h"
#include "lib/reason/reasoner.h"

#include <glib/gi18n.h>

struct _GsDifficultyCard {
  GtkBox parent_instance;

  GsWorkspace *workspace;

  GtkLabel *level;
};

G_DEFINE_FINAL_TYPE (GsDifficultyCard, gs_difficulty_card, GTK_TYPE_BOX)

static const char *
name_level (const GsBoard *board, const GsGrade *grade)
{
  if (gs_board_is_blank (board))
    return "—";
  if (!grade->known)
    return _ ("Too large to grade");
  return grade->difficulty == GS_DIFFICULTY_NONE ? _ ("Not a puzzle yet")
                                                 : gs_difficulty_get_name (grade->difficulty);
}

static void
update (GsDifficultyCard *self)
{
  const GsBoard *board = gs_workspace_get_board (self->workspace);
  const GsGrade *grade = gs_workspace_get_grade (self->workspace);
  GsLiveAnswer *live = gs_workspace_get_answer (self->workspace);
  gboolean expected = grade->working || (gs_live_answer_is_working (live) &&
                                         gs_live_answer_get_proven (live) == NULL);
  const char *level = expected ? "…" : name_level (board, grade);
  g_autofree char *name = g_strdup_printf (_ ("Difficulty: %s"), level);

  /* For the moment until a quick grade arrives, the old one fades instead of blinking. */
  gs_widget_set_css_class (self->level, "outdated", expected);
  gs_widget_set_accessible_name (self->level, name);
  if (!expected || gs_live_answer_is_slow (live)) {
    gtk_label_set_text (self->level, level);
    gs_widget_update_tooltip (
        self->level, grade->known ? gs_difficulty_describe (grade->difficulty, board->kind) : NULL);
  }
}

static void
gs_difficulty_card_finalize (GObject *object)
{
  GsDifficultyCard *self = GS_DIFFICULTY_CARD (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_difficulty_card_parent_class)->finalize (object);
}

static void
gs_difficulty_card_class_init (GsDifficultyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_difficulty_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/design/difficulty-card.ui");
  gtk_widget_class_bind_template_child (widget_class, GsDifficultyCard, level);
}

static void
gs_difficulty_card_init (GsDifficultyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_difficulty_card_new (GsWorkspace *workspace)
{
  GsDifficultyCard *self = g_object_new (GS_TYPE_DIFFICULTY_CARD, NULL);

  self->workspace = g_object_ref (workspace);
  gs_workspace_follow (workspace, GS_CHANGED_ANSWER | GS_CHANGED_GRADE, G_CALLBACK (update), self);
  return GTK_WIDGET (self);
}
