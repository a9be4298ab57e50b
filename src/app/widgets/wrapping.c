#include "app/widgets/wrapping.h"

#include "draw/text.h"

#include <gtk/gtk.h>

static void
update_attributes (GtkLabel *label)
{
  PangoAttrList *old = gtk_label_get_attributes (label);
  g_autoptr (PangoAttrList) attributes = old ? pango_attr_list_copy (old) : pango_attr_list_new ();

  if (gs_keep_words_whole (attributes, gtk_label_get_text (label)))
    gtk_label_set_attributes (label, attributes);
}

static gboolean
widget_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (&values[0]);

  if (GTK_IS_LABEL (widget) && gtk_label_get_wrap (widget)) {
    g_signal_handlers_disconnect_by_func (widget, update_attributes, NULL);
    g_signal_connect (widget, "notify::label", G_CALLBACK (update_attributes), NULL);
    update_attributes (widget);
  }
  return TRUE;
}

void
gs_labels_keep_words_whole (void)
{
  /* A signal exists only once its class does. */
  g_type_class_unref (g_type_class_ref (GTK_TYPE_WIDGET));
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, widget_realized,
                              NULL, NULL);
}
