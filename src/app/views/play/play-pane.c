#include "app/views/play/play-pane.h"

#include "app/views/puzzle-view.h"
#include "app/widgets/board-picture.h"
#include "app/widgets/helpers.h"
#include "lib/model/guide.h"

#include <glib/gi18n.h>

#define ICON_SIZE 40

struct _GsPlayPane {
  GtkBox parent_instance;

  GsWorkspace *workspace;

  GtkLabel *rules;
  GtkBox *key;
  GtkLabel *controls;
};

G_DEFINE_FINAL_TYPE (GsPlayPane, gs_play_pane, GTK_TYPE_BOX)

static void
update_rules (GsPlayPane *self)
{
  const GsPuzzle *puzzle = gs_puzzle_get (gs_workspace_get_kind (self->workspace));
  GsRules rules = gs_editor_get_rules (gs_workspace_get_editor (self->workspace));
  g_auto (GStrv) lines = puzzle->guide != NULL ? puzzle->guide->tell_rules (&rules) : NULL;
  g_autofree char *text =
      lines != NULL ? g_strjoinv ("\n\n", lines) : puzzle->describe_rules (rules);

  if (!g_str_equal (text, gtk_label_get_text (self->rules)))
    gtk_label_set_text (self->rules, text);
}

static void
add_to_key (GsPlayPane *self, const GsBrush *brush)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GsBoardPicture *picture = gs_board_picture_new (ICON_SIZE, ICON_SIZE, FALSE);
  g_autoptr (GsBoard) cell = gs_board_new (brush->kind, 1, 1);

  cell->cells[0] = brush->value;
  gs_board_picture_show (picture, cell, NULL);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (picture));
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", _ (brush->description), "wrap", TRUE,
                                "xalign", 0.0, "hexpand", TRUE, "max-width-chars", 1, NULL));
  gtk_box_append (self->key, row);
}

static void
gs_play_pane_finalize (GObject *object)
{
  GsPlayPane *self = GS_PLAY_PANE (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_play_pane_parent_class)->finalize (object);
}

static void
gs_play_pane_class_init (GsPlayPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_play_pane_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/play/play-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPlayPane, rules);
  gtk_widget_class_bind_template_child (widget_class, GsPlayPane, key);
  gtk_widget_class_bind_template_child (widget_class, GsPlayPane, controls);
}

static void
gs_play_pane_init (GsPlayPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_play_pane_new (GsWorkspace *workspace)
{
  GsPlayPane *self = g_object_new (GS_TYPE_PLAY_PANE, NULL);
  GsKind kind = gs_workspace_get_kind (workspace);
  const GsPlayMethods *play = gs_puzzle_get (kind)->play;

  self->workspace = g_object_ref (workspace);
  for (const GsBrush *brush = gs_puzzle_view_get (kind)->brushes; brush->name != NULL; brush++)
    add_to_key (self, brush);
  if (play != NULL)
    gtk_label_set_text (self->controls, _ (play->controls));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->controls)), play != NULL);
  gs_workspace_follow (workspace, GS_CHANGED_DOCUMENT, G_CALLBACK (update_rules), self);
  return GTK_WIDGET (self);
}
