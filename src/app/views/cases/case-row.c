#include "app/views/cases/case-row.h"

#include "app/shell/application.h"
#include "app/widgets/helpers.h"
#include "draw/painter.h"

#include <glib/gi18n.h>

struct _GsCaseRow {
  GtkBox parent_instance;

  guint index;
  GsCase *shown;
  char *answer_text;
  GsOverlay *overlay;

  GtkDrawingArea *thumbnail;
  GtkLabel *name;
  GtkLabel *summary;
  GtkLabel *answer;
};

G_DEFINE_FINAL_TYPE (GsCaseRow, gs_case_row, GTK_TYPE_BOX)

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GsCaseRow *self = data;

  if (self->shown != NULL)
    gs_paint_thumbnail (cr,
                        &(GsScene){ .board = self->shown->board,
                                    .overlay = self->overlay,
                                    .style = gs_desktop_style () },
                        width, height);
}

char *
gs_case_row_show (GsCaseRow *self, const GsCase *shown, guint index, const GsCaseAnswer *answer)
{
  const char *answer_text = answer->text != NULL ? answer->text : "…";

  if (self->shown != NULL && index == self->index && shown->board == self->shown->board &&
      answer->overlay == self->overlay && gs_case_details_equal (shown, self->shown) &&
      g_str_equal (answer_text, self->answer_text))
    return NULL;

  g_autofree char *name = gs_case_dup_label (shown, index);
  g_autofree char *size = g_strdup_printf ("%u × %u", shown->board->rows, shown->board->columns);
  g_autofree char *summary =
      shown->sample ? g_strdup_printf (_ ("%s · sample"), size) : g_strdup (size);

  self->index = index;
  gs_set_text (&self->answer_text, answer_text);
  g_clear_pointer (&self->shown, gs_case_free);
  self->shown = gs_case_copy (shown);
  gs_overlay_unref (self->overlay);
  self->overlay = gs_overlay_ref (answer->overlay);

  gtk_widget_queue_draw (GTK_WIDGET (self->thumbnail));
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->summary, summary);
  gtk_label_set_text (self->answer, answer->text != NULL ? answer->short_text : answer_text);
  /* Translators: a case's name, size and answer, read out by screen readers. */
  return g_strdup_printf (_ ("%1$s, %2$s, answer %3$s"), name, summary, answer_text);
}

guint
gs_case_row_get_index (GsCaseRow *self)
{
  return self->index;
}

static gboolean
query_tooltip (GsCaseRow *self, int x, int y, gboolean from_keyboard, GtkTooltip *tooltip)
{
  if (!pango_layout_is_ellipsized (gtk_label_get_layout (self->name)) &&
      g_str_equal (gtk_label_get_text (self->answer), self->answer_text))
    return FALSE;

  g_autofree char *text =
      g_strjoin ("\n", gtk_label_get_text (self->name), self->answer_text, NULL);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static GdkContentProvider *
prepare_drag (GsCaseRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (GTK_WIDGET (self));

  gtk_drag_source_set_icon (source, picture, (int) x, (int) y);
  return gdk_content_provider_new_typed (GS_TYPE_CASE_ROW, self);
}

static gboolean
dropped (GsCaseRow *self, const GValue *value)
{
  GtkWidget *dragged = g_value_get_object (value);

  /* A drag that scrolls the list may leave its row showing another case, so the list selects the
   * case when the drag begins, and it is the current case that moves. */
  return gtk_widget_get_root (dragged) == gtk_widget_get_root (GTK_WIDGET (self)) &&
         gtk_widget_activate_action (GTK_WIDGET (self), "case.move-to", "u", self->index);
}

static void
drag_began (GsCaseRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "list.select-item", "(ubb)", self->index, FALSE,
                              FALSE);
}

static void
gs_case_row_finalize (GObject *object)
{
  GsCaseRow *self = GS_CASE_ROW (object);

  g_clear_pointer (&self->shown, gs_case_free);
  g_free (self->answer_text);
  gs_overlay_unref (self->overlay);
  G_OBJECT_CLASS (gs_case_row_parent_class)->finalize (object);
}

static void
gs_case_row_class_init (GsCaseRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_case_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/cases/case-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GsCaseRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, GsCaseRow, name);
  gtk_widget_class_bind_template_child (widget_class, GsCaseRow, summary);
  gtk_widget_class_bind_template_child (widget_class, GsCaseRow, answer);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip);
  gtk_widget_class_bind_template_callback (widget_class, prepare_drag);
  gtk_widget_class_bind_template_callback (widget_class, drag_began);
}

static void
gs_case_row_init (GsCaseRow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GS_TYPE_CASE_ROW, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->thumbnail, draw_thumbnail, self, NULL);
  gs_follow_desktop_style (self->thumbnail);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
