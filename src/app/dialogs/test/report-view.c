#include "app/dialogs/test/report-view.h"

#include "app/widgets/controls.h"
#include "app/widgets/helpers.h"
#include "draw/painter.h"

#include <glib/gi18n.h>

#define BOARD_MARGIN 18

struct _GsReportView {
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
  GtkLabel *judge_notes;
  GtkLabel *transcript;
  GtkLabel *rules;
};

G_DEFINE_FINAL_TYPE (GsReportView, gs_report_view, GTK_TYPE_BOX)

static void
draw_board (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GsReportView *self = data;

  cairo_translate (cr, BOARD_MARGIN, BOARD_MARGIN);
  if (self->board != NULL)
    gs_paint_fitted (cr, self->board, self->overlay, width - 2 * BOARD_MARGIN,
                     height - 2 * BOARD_MARGIN);
}

static void
clear_board (GsReportView *self)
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
show_board (GsReportView *self, const GsSolution *solution)
{
  g_autofree char *literal = gs_board_to_literal (solution->board);

  self->board = gs_board_ref (solution->board);
  self->overlay = gs_overlay_new_for_solution (solution, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, literal, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
show_answers (GsReportView *self, const GsOutcome *fault)
{
  g_autofree char *expected = gs_count_to_string (fault->solution->answer);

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

static char *
dup_judge_notes (const GsReport *report)
{
  char *notes[] = { gs_report_dup_time_note (report), gs_report_dup_memory_note (report),
                    gs_report_dup_judge_notes (report) };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (notes); i++) {
    if (notes[i] != NULL && notes[i][0] != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n\n" : "", notes[i]);
    g_free (notes[i]);
  }
  return g_string_free (text, FALSE);
}

void
gs_report_view_show (GsReportView *self, const GsReport *report, const GsSolution *solution)
{
  clear_board (self);
  if (solution != NULL)
    show_board (self, solution);
  if (report->fault != NULL)
    show_answers (self, report->fault);
  gtk_widget_set_visible (GTK_WIDGET (self->canvas), solution != NULL);
  gtk_widget_set_visible (self->answers, report->fault != NULL);
  show_text (self->title, gs_report_dup_title (report));
  show_text (self->advice, gs_report_dup_advice (report));
  show_text (self->summary, gs_report_dup_summary (report));
  show_text (self->judge_notes, dup_judge_notes (report));
  show_text (self->transcript, gs_report_dup_transcript (report));
  show_text (self->rules, gs_report_dup_rules (report));
}

static void
gs_report_view_finalize (GObject *object)
{
  clear_board (GS_REPORT_VIEW (object));
  G_OBJECT_CLASS (gs_report_view_parent_class)->finalize (object);
}

static void
gs_report_view_class_init (GsReportViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_report_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "dialogs/test/report-view.ui");
  gtk_widget_class_bind_template_child (widget_class, GsReportView, canvas);
  gtk_widget_class_bind_template_child (widget_class, GsReportView, title);
  gtk_widget_class_bind_template_child (widget_class, GsReportView, answers);
  gtk_widget_class_bind_template_child (widget_class, GsReportView, expected);
  gtk_widget_class_bind_template_child (widget_class, GsReportView, got);
  gtk_widget_class_bind_template_child (widget_class, GsReportView, advice);
  gtk_widget_class_bind_template_child (widget_class, GsReportView, summary);
  gtk_widget_class_bind_template_child (widget_class, GsReportView, judge_notes);
  gtk_widget_class_bind_template_child (widget_class, GsReportView, transcript);
  gtk_widget_class_bind_template_child (widget_class, GsReportView, rules);
}

static void
gs_report_view_init (GsReportView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->canvas, draw_board, self, NULL);
  gs_follow_desktop_style (self->canvas);
}
