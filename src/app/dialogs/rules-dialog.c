#include "app/dialogs/rules-dialog.h"

#include "app/shell/application.h"
#include "app/views/puzzle-view.h"
#include "app/widgets/helpers.h"
#include "draw/painter.h"
#include "lib/solve/solver.h"

#include <glib/gi18n.h>

#define CELL_SIZE 48

typedef struct {
  GsSolution *solution;
  GsOverlay *overlay;
} Example;

struct _GsRulesDialog {
  AdwWindow parent_instance;

  Example examples[GS_N_KINDS];
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (GsRulesDialog, gs_rules_dialog, ADW_TYPE_WINDOW)

static void
draw_example (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Example *example = data;

  cairo_translate (cr, 1, 1); /* The frame lies outside the board. */
  gs_paint_board (cr,
                  &(GsScene){ .board = example->solution->board,
                              .overlay = example->overlay,
                              .style = gs_desktop_style () },
                  CELL_SIZE);
}

static GtkWidget *
new_paragraph (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, NULL);
}

static GtkWidget *
new_page (GsKind kind, Example *example)
{
  const GsPuzzleView *view = gs_puzzle_view_get (kind);
  g_autoptr (GsBoard) board = gs_board_new_from_literal (kind, view->example);
  g_autofree char *rules = gs_puzzle_get (kind)->describe_rules (gs_contest_rules (kind));
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));

  /* A board this small is solved in microseconds. */
  example->solution = gs_solve (board, gs_contest_rules (board->kind), NULL);
  example->overlay = gs_overlay_new_example (example->solution, &(GsBudget){ .threads = 1 }, NULL);

  g_autofree char *answer = gs_count_format (example->solution->answer);
  g_autofree char *caption = g_strdup_printf (_ (view->example_caption), answer);

  gtk_box_append (page, new_paragraph (rules));
  gtk_box_append (page, gs_drawing_new ((int) board->columns * CELL_SIZE + 2,
                                        (int) board->rows * CELL_SIZE + 2, draw_example, example));
  gtk_box_append (page, new_paragraph (caption));
  return GTK_WIDGET (page);
}

static void
gs_rules_dialog_finalize (GObject *object)
{
  GsRulesDialog *self = GS_RULES_DIALOG (object);

  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    gs_solution_unref (self->examples[kind].solution);
    gs_overlay_unref (self->examples[kind].overlay);
  }
  G_OBJECT_CLASS (gs_rules_dialog_parent_class)->finalize (object);
}

static void
gs_rules_dialog_class_init (GsRulesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_rules_dialog_finalize;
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
    gtk_stack_add_titled (self->pages, new_page (kind, &self->examples[kind]),
                          gs_puzzle_get (kind)->id, _ (gs_puzzle_get (kind)->name));
}

void
gs_show_rules_dialog (GtkWindow *parent, GsKind first_shown)
{
  GsRulesDialog *self = g_object_new (GS_TYPE_RULES_DIALOG, "transient-for", parent, NULL);

  gtk_stack_set_visible_child_name (self->pages, gs_puzzle_get (first_shown)->id);
  gtk_window_present (GTK_WINDOW (self));
}
