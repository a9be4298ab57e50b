#include "app/dialogs/case-dialog.h"

#include "app/widgets/helpers.h"

struct _GsCaseDialog {
  AdwWindow parent_instance;

  GsEditor *editor; /* NULL while the fields are being filled in */
  guint case_id;
  GsStep step;

  GtkEditable *name;
  GtkTextBuffer *note;
  GtkCheckButton *sample;
};

G_DEFINE_FINAL_TYPE (GsCaseDialog, gs_case_dialog, ADW_TYPE_WINDOW)

/* The case may have moved, or another may be on show, since the dialog opened. */
static void
apply (GsCaseDialog *self)
{
  guint index;

  if (self->editor == NULL || !gs_editor_find_case (self->editor, self->case_id, &index))
    return;
  gs_editor_retract (self->editor, self->step);

  const GsCase *before = gs_document_get_case (gs_editor_get_document (self->editor), index);
  g_autoptr (GsCase) after = gs_case_copy (before);
  g_autofree char *note = NULL;

  g_object_get (self->note, "text", &note, NULL);
  gs_set_text (&after->name, gtk_editable_get_text (self->name));
  gs_set_text (&after->note, note);
  after->sample = gtk_check_button_get_active (self->sample);
  gs_editor_apply (self->editor, self->step, gs_edit_new_details (index, before, after));
}

static void
gs_case_dialog_finalize (GObject *object)
{
  GsCaseDialog *self = GS_CASE_DIALOG (object);

  g_clear_object (&self->editor);
  G_OBJECT_CLASS (gs_case_dialog_parent_class)->finalize (object);
}

static void
gs_case_dialog_class_init (GsCaseDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_case_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "dialogs/case-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GsCaseDialog, name);
  gtk_widget_class_bind_template_child (widget_class, GsCaseDialog, note);
  gtk_widget_class_bind_template_child (widget_class, GsCaseDialog, sample);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gs_case_dialog_init (GsCaseDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gs_show_case_dialog (GtkWindow *parent, GsEditor *editor)
{
  GsCaseDialog *self = g_object_new (GS_TYPE_CASE_DIALOG, "transient-for", parent, NULL);
  const GsCase *shown = gs_editor_get_case (editor);

  gtk_editable_set_text (self->name, shown->name);
  gtk_text_buffer_set_text (self->note, shown->note, -1);
  gtk_check_button_set_active (self->sample, shown->sample);
  self->editor = g_object_ref (editor);
  self->case_id = shown->id;
  self->step = gs_editor_new_step (editor);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_window_present (GTK_WINDOW (self));
}
