#include "app/views/contest/audit-row.h"

#include "app/widgets/helpers.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>

struct _GsAuditRow {
  GtkBox parent_instance;

  GsAuditState state;

  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *detail;
  GtkButton *button;
  GtkWidget *dismiss_button;
};

static guint activated_signal;
static guint dismissed_signal;

G_DEFINE_FINAL_TYPE (GsAuditRow, gs_audit_row, GTK_TYPE_BOX)

/* Many rows have the same button, so its name says whose it is. */
static void
name_button (GsAuditRow *self, gpointer button, const char *purpose)
{
  g_autofree char *name = g_strdup_printf ("%s: %s", purpose, gtk_label_get_text (self->title));

  gtk_widget_set_tooltip_text (button, purpose);
  gs_widget_set_accessible_name (button, name);
}

void
gs_audit_row_show (GsAuditRow *self, GsAuditState state, const char *detail)
{
  static const struct {
    const char *icon_name;
    const char *meaning;
    const char *button_icon_name;
    const char *purpose;
  } looks[] = {
    [GS_AUDIT_UNKNOWN] = { "dialog-question-symbolic", N_ ("Not known"),
                           "media-playback-start-symbolic", N_ ("Run on the Cases") },
    [GS_AUDIT_BUSY] = { "content-loading-symbolic", N_ ("Working"), "media-playback-stop-symbolic",
                        N_ ("Stop") },
    [GS_AUDIT_MISSED] = { "dialog-warning-symbolic", N_ ("Not caught"), "list-add-symbolic",
                          N_ ("Add a Case to Catch It") },
    [GS_AUDIT_CAUGHT] = { "object-select-symbolic", N_ ("Caught"), NULL, NULL },
  };

  self->state = state;
  gtk_image_set_from_icon_name (self->icon, looks[state].icon_name);
  gs_widget_set_accessible_name (self->icon, _ (looks[state].meaning));
  gs_widget_set_css_class (self->icon, "warning", state == GS_AUDIT_MISSED);
  gtk_label_set_text (self->detail, detail != NULL ? detail : _ (looks[state].meaning));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->detail), detail);
  gtk_widget_set_visible (GTK_WIDGET (self->button), looks[state].purpose != NULL);
  if (looks[state].purpose != NULL) {
    gtk_button_set_icon_name (self->button, looks[state].button_icon_name);
    name_button (self, self->button, _ (looks[state].purpose));
  }
}

void
gs_audit_row_show_caught (GsAuditRow *self, const GsDocument *document, guint index)
{
  g_autofree char *name = gs_case_dup_label (gs_document_get_case (document, index), index);
  g_autofree char *detail = g_strdup_printf (_ ("Caught by “%s”"), name);

  gs_audit_row_show (self, GS_AUDIT_CAUGHT, detail);
}

GsAuditState
gs_audit_row_get_state (GsAuditRow *self)
{
  return self->state;
}

static void
button_clicked (GsAuditRow *self, GtkWidget *button)
{
  g_signal_emit (self, button == self->dismiss_button ? dismissed_signal : activated_signal, 0);
}

static void
gs_audit_row_class_init (GsAuditRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  activated_signal = gs_signal_new ("activated", GS_TYPE_AUDIT_ROW);
  dismissed_signal = gs_signal_new ("dismissed", GS_TYPE_AUDIT_ROW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/contest/audit-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GsAuditRow, icon);
  gtk_widget_class_bind_template_child (widget_class, GsAuditRow, title);
  gtk_widget_class_bind_template_child (widget_class, GsAuditRow, detail);
  gtk_widget_class_bind_template_child (widget_class, GsAuditRow, button);
  gtk_widget_class_bind_template_child (widget_class, GsAuditRow, dismiss_button);
  gtk_widget_class_bind_template_callback (widget_class, button_clicked);
}

static void
gs_audit_row_init (GsAuditRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GsAuditRow *
gs_audit_row_new (const char *title, gboolean can_dismiss)
{
  GsAuditRow *self = g_object_new (GS_TYPE_AUDIT_ROW, NULL);

  gtk_label_set_text (self->title, title);
  name_button (self, self->dismiss_button, _ ("Remove"));
  gtk_widget_set_visible (self->dismiss_button, can_dismiss);
  return self;
}
