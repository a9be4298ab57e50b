#include "app/widgets/notices.h"

#include "app/widgets/helpers.h"
#include "lib/formats/read-error.h"

#include <glib/gi18n.h>

#define MAX_LISTED 200

struct _GsNoticeBar {
  AdwBin parent_instance;

  guint n_notices;

  GtkLabel *first;
  GtkMenuButton *more;
  GtkBox *list;
};

G_DEFINE_FINAL_TYPE (GsNoticeBar, gs_notice_bar, ADW_TYPE_BIN)

static char *
describe (const GError *error, gboolean whole_path)
{
  const char *source = gs_read_error_get_source (error);
  guint line = gs_read_error_get_line (error);
  g_autofree char *name = source == NULL ? NULL
                          : whole_path   ? g_strdup (source)
                                         : g_path_get_basename (source);

  if (name != NULL && line != 0)
    return g_strdup_printf (_ ("%1$s, line %2$u: %3$s"), name, line, error->message);
  if (line != 0)
    return g_strdup_printf (_ ("Line %1$u: %2$s"), line, error->message);
  return name != NULL ? g_strconcat (name, ": ", error->message, NULL) : g_strdup (error->message);
}

void
gs_notice_bar_add (GsNoticeBar *self, const char *text)
{
  g_autofree char *more = g_strdup_printf (_ ("Show All (%u)"), ++self->n_notices);

  if (self->n_notices == 1)
    gtk_label_set_text (self->first, text);
  if (self->n_notices <= MAX_LISTED + 1)
    gtk_box_append (self->list, g_object_new (GTK_TYPE_LABEL, "label",
                                              self->n_notices <= MAX_LISTED ? text : "…", "xalign",
                                              0.0F, NULL));
  gtk_menu_button_set_label (self->more, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more), self->n_notices > 1);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
gs_notice_bar_add_warning (GsNoticeBar *self, const GError *warning)
{
  g_autofree char *text = describe (warning, FALSE);

  gs_notice_bar_add (self, text);
}

void
gs_notice_bar_clear (GsNoticeBar *self)
{
  for (GtkWidget *label; (label = gtk_widget_get_first_child (GTK_WIDGET (self->list))) != NULL;)
    gtk_box_remove (self->list, label);
  self->n_notices = 0;
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
gs_notice_bar_class_init (GsNoticeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "widgets/notice-bar.ui");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_bind_template_child (widget_class, GsNoticeBar, first);
  gtk_widget_class_bind_template_child (widget_class, GsNoticeBar, more);
  gtk_widget_class_bind_template_child (widget_class, GsNoticeBar, list);
  gtk_widget_class_bind_template_callback (widget_class, gs_notice_bar_clear);
}

static void
gs_notice_bar_init (GsNoticeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gs_show_refusal (GtkWindow *parent, const char *heading, const GError *refusal)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (GS_RESOURCE_PATH "widgets/refusal-dialog.ui");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (gtk_builder_get_object (builder, "refusal"));
  const char *line = gs_read_error_get_line_text (refusal);
  g_autofree char *body = describe (refusal, gs_read_error_get_line (refusal) == 0);
  g_autofree char *number = g_strdup_printf ("%u", gs_read_error_get_line (refusal));

  adw_message_dialog_set_heading (dialog, heading);
  adw_message_dialog_set_body (dialog, body);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "number")), number);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "line")), line);
  if (line == NULL || line[0] == '\0')
    adw_message_dialog_set_extra_child (dialog, NULL);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), parent);
  gtk_window_present (GTK_WINDOW (dialog));
}
