#include "app/dialogs/test/fault-view.h"

#include "app/widgets/controls.h"
#include "app/widgets/helpers.h"
#include "draw/painter.h"

#include <glib/gi18n.h>

#define BOARD_MARGIN 18

struct _GsFaultView {
  GtkBox parent_instance;

  GsBoard *board;
  GsOverlay *overlay;

  GtkDrawingArea *canvas;
  GtkLabel *title;
  GtkWidget *answers;
  GtkLabel *expected;
  GtkLabel *got;
  GtkLabel *advice;
  GtkLabel *summary;
  GtkLabel *transcript;
};

G_DEFINE_FINAL_TYPE (GsFaultView, gs_fault_view, GTK_TYPE_BOX)

static void
draw_board (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GsFaultView *self = data;

  cairo_translate (cr, BOARD_MARGIN, BOARD_MARGIN);
  if (self->board != NULL)
    gs_paint_fitted (cr, self->board, self->overlay, width - 2 * BOARD_MARGIN,
                     height - 2 * BOARD_MARGIN);
}

static void
clear_board (GsFaultView *self)
{
  g_clear_pointer (&self->board, gs_board_unref);
  g_clear_pointer (&self->overlay, gs_overlay_unref);
}

static void
show_answer (GtkLabel *label, const char *caption, const char *answer)
{
  g_autofree char *name = g_strdup_printf ("%s: %s", caption, answer);

  gtk_label_set_text (label, answer);
  gs_widget_set_accessible_name (label, name);
}

static void
show_board (GsFaultView *self, const GsOutcome *fault, const GsSolution *solution)
{
  g_autofree char *expected = gs_count_to_string (solution->answer);
  g_autofree char *literal = gs_board_to_literal (solution->board);

  self->board = gs_board_ref (solution->board);
  self->overlay = gs_overlay_new_for_solution (solution, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, literal, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  show_answer (self->expected, _ ("Expected"), expected);
  show_answer (self->got, _ ("Got"), fault->got != NULL ? fault->got : "—");
  gs_widget_set_css_class (self->got, "error", fault->verdict == GS_VERDICT_WRONG_ANSWER);
}

/* Takes @text. */
static void
show_text (GtkLabel *label, char *text)
{
  gs_label_show_text (label, text);
  g_free (text);
}

void
gs_fault_view_show (GsFaultView *self, const GsReport *report, const GsSolution *solution)
{
  clear_board (self);
  if (solution != NULL)
    show_board (self, report->fault, solution);
  gtk_widget_set_visible (GTK_WIDGET (self->canvas), solution != NULL);
  gtk_widget_set_visible (self->answers, solution != NULL);
  show_text (self->title, gs_report_dup_title (report));
  show_text (self->advice, gs_report_dup_advice (report));
  show_text (self->summary, gs_report_dup_summary (report));
  show_text (self->transcript, gs_report_dup_transcript (report));
}

static void
gs_fault_view_finalize (GObject *object)
{
  clear_board (GS_FAULT_VIEW (object));
  G_OBJECT_CLASS (gs_fault_view_parent_class)->finalize (object);
}

static void
gs_fault_view_class_init (GsFaultViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_fault_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "dialogs/test/fault-view.ui");
  gtk_widget_class_bind_template_child (widget_class, GsFaultView, canvas);
  gtk_widget_class_bind_template_child (widget_class, GsFaultView, title);
  gtk_widget_class_bind_template_child (widget_class, GsFaultView, answers);
  gtk_widget_class_bind_template_child (widget_class, GsFaultView, expected);
  gtk_widget_class_bind_template_child (widget_class, GsFaultView, got);
  gtk_widget_class_bind_template_child (widget_class, GsFaultView, advice);
  gtk_widget_class_bind_template_child (widget_class, GsFaultView, summary);
  gtk_widget_class_bind_template_child (widget_class, GsFaultView, transcript);
}

static void
gs_fault_view_init (GsFaultView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->canvas, draw_board, self, NULL);
  gs_follow_desktop_style (self->canvas);
}
