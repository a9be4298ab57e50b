#include "app/views/contest/checks.h"

#include "app/widgets/helpers.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>

struct _GsChecks {
  GtkBox parent_instance;

  GsEditor *editor;
  guint pending; /* an idle, so that a burst of edits is checked once */

  GtkBox *rows;
};

G_DEFINE_FINAL_TYPE (GsChecks, gs_checks, GTK_TYPE_BOX)

static GtkWidget *
add_row (GsChecks *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  gtk_box_append (GTK_BOX (row), gtk_image_new ());
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                1, "hexpand", TRUE, "xalign", 0.0, NULL));
  gtk_box_append (self->rows, row);
  return row;
}

static void
show_check (GtkWidget *row, const GsCheck *check)
{
  GtkImage *icon = GTK_IMAGE (gtk_widget_get_first_child (row));
  const char *icon_name = check->passed ? "object-select-symbolic" : "dialog-warning-symbolic";

  if (g_strcmp0 (icon_name, gtk_image_get_icon_name (icon)) != 0) {
    gtk_image_set_from_icon_name (icon, icon_name);
    gs_widget_set_accessible_name (icon, check->passed ? _ ("Passed") : _ ("Warning"));
    gs_widget_set_css_class (row, "warning", !check->passed);
  }
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), check->message);
}

static void
check_for_twin (GsEditor *editor, GArray *checks)
{
  const GsDocument *document = gs_editor_get_document (editor);
  guint twin = 0;

  if (!gs_document_find_twin (document, gs_editor_get_current (editor), &twin)) {
    gs_checks_add (checks, g_strdup (_ ("No duplicate in this set")), NULL);
    return;
  }

  char *name = gs_case_dup_label (gs_document_get_case (document, twin), twin);

  gs_checks_add (checks, g_strdup_printf (_ ("Same board as “%s”"), name), name);
}

static gboolean
update (gpointer data)
{
  GsChecks *self = data;
  g_autoptr (GArray) checks =
      gs_check_limits (gs_editor_get_board (self->editor), gs_editor_get_rules (self->editor));
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows));

  check_for_twin (self->editor, checks);
  for (guint i = 0; i < checks->len; i++, row = gtk_widget_get_next_sibling (row)) {
    if (row == NULL)
      row = add_row (self);
    show_check (row, &g_array_index (checks, GsCheck, i));
  }
  self->pending = 0;
  return G_SOURCE_REMOVE;
}

static void
queue_update (GsChecks *self)
{
  if (self->pending == 0)
    self->pending = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update, self, NULL);
}

static void
gs_checks_dispose (GObject *object)
{
  g_clear_handle_id (&GS_CHECKS (object)->pending, g_source_remove);
  G_OBJECT_CLASS (gs_checks_parent_class)->dispose (object);
}

static void
gs_checks_finalize (GObject *object)
{
  GsChecks *self = GS_CHECKS (object);

  g_clear_object (&self->editor);
  G_OBJECT_CLASS (gs_checks_parent_class)->finalize (object);
}

static void
gs_checks_class_init (GsChecksClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_checks_finalize;
  G_OBJECT_CLASS (klass)->dispose = gs_checks_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/contest/checks.ui");
  gtk_widget_class_bind_template_child (widget_class, GsChecks, rows);
}

static void
gs_checks_init (GsChecks *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_checks_new (GsWorkspace *workspace)
{
  GsChecks *self = g_object_new (GS_TYPE_CHECKS, NULL);

  self->editor = g_object_ref (gs_workspace_get_editor (workspace));
  gs_workspace_follow (workspace, GS_CHANGED_DOCUMENT, G_CALLBACK (queue_update), self);
  return GTK_WIDGET (self);
}
