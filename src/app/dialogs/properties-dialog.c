#include "app/dialogs/properties-dialog.h"

#include "app/widgets/helpers.h"

struct _GsPropertiesDialog {
  AdwWindow parent_instance;

  GsEditor *editor; /* NULL while the fields are being filled in */
  GsStep step;

  GtkEditable *title;
  GtkEditable *author;
  GtkEditable *licence;
};

G_DEFINE_FINAL_TYPE (GsPropertiesDialog, gs_properties_dialog, ADW_TYPE_WINDOW)

static void
apply (GsPropertiesDialog *self)
{
  if (self->editor == NULL)
    return;
  gs_editor_retract (self->editor, self->step);
  gs_editor_apply (self->editor, self->step,
                   gs_edit_new_credits (gs_editor_get_document (self->editor),
                                        gtk_editable_get_text (self->title),
                                        gtk_editable_get_text (self->author),
                                        gtk_editable_get_text (self->licence)));
}

static void
gs_properties_dialog_finalize (GObject *object)
{
  GsPropertiesDialog *self = GS_PROPERTIES_DIALOG (object);

  g_clear_object (&self->editor);
  G_OBJECT_CLASS (gs_properties_dialog_parent_class)->finalize (object);
}

static void
gs_properties_dialog_class_init (GsPropertiesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_properties_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "dialogs/properties-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPropertiesDialog, title);
  gtk_widget_class_bind_template_child (widget_class, GsPropertiesDialog, author);
  gtk_widget_class_bind_template_child (widget_class, GsPropertiesDialog, licence);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gs_properties_dialog_init (GsPropertiesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gs_show_properties_dialog (GtkWindow *parent, GsEditor *editor)
{
  GsPropertiesDialog *self =
      g_object_new (GS_TYPE_PROPERTIES_DIALOG, "transient-for", parent, NULL);
  const GsDocument *document = gs_editor_get_document (editor);

  gtk_editable_set_text (self->title, document->title);
  gtk_editable_set_text (self->author, document->author);
  gtk_editable_set_text (self->licence, document->licence);
  self->editor = g_object_ref (editor);
  self->step = gs_editor_new_step (editor);
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
  gtk_window_present (GTK_WINDOW (self));
}
