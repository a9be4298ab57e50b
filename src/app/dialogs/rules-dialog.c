#include "app/dialogs/rules-dialog.h"

#include "app/views/puzzle-view.h"
#include "app/widgets/board-picture.h"
#include "app/widgets/helpers.h"
#include "draw/painter.h"
#include "lib/solve/solver.h"

#include <glib/gi18n.h>

#define CELL_SIZE 48

struct _GsRulesDialog {
  AdwWindow parent_instance;

  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (GsRulesDialog, gs_rules_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
new_paragraph (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, NULL);
}

static GtkWidget *
new_page (GsKind kind)
{
  const GsPuzzleView *view = gs_puzzle_view_get (kind);
  g_autoptr (GsBoard) board = gs_board_new_from_literal (kind, view->example);
  g_autofree char *rules = gs_puzzle_get (kind)->describe_rules (gs_contest_rules (kind));
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));

  /* A board this small is solved in microseconds. */
  g_autoptr (GsSolution) solution = gs_solve (board, gs_contest_rules (board->kind), NULL);
  g_autoptr (GsOverlay) overlay =
      gs_overlay_new_example (solution, &(GsBudget){ .threads = 1 }, NULL);
  GsBoardPicture *picture = gs_board_picture_new ((int) board->columns * CELL_SIZE + 4,
                                                  (int) board->rows * CELL_SIZE + 4, FALSE);
  g_autofree char *answer = gs_count_format (solution->answer);
  g_autofree char *caption = g_strdup_printf (_ (view->example_caption), answer);

  gtk_box_append (page, new_paragraph (rules));
  gs_board_picture_show (picture, board, overlay);
  gtk_box_append (page, GTK_WIDGET (picture));
  gtk_box_append (page, new_paragraph (caption));
  return GTK_WIDGET (page);
}

static void
gs_rules_dialog_class_init (GsRulesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "dialogs/rules-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GsRulesDialog, pages);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gs_rules_dialog_init (GsRulesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++)
    gtk_stack_add_titled (self->pages, new_page (kind), gs_puzzle_get (kind)->id,
                          _ (gs_puzzle_get (kind)->name));
}

void
gs_show_rules_dialog (GtkWindow *parent, GsKind first_shown)
{
  GsRulesDialog *self = g_object_new (GS_TYPE_RULES_DIALOG, "transient-for", parent, NULL);

  gtk_stack_set_visible_child_name (self->pages, gs_puzzle_get (first_shown)->id);
  gtk_window_present (GTK_WINDOW (self));
}
