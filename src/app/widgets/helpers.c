#include "app/widgets/helpers.h"

#include "lib/base/signals.h"

#include <glib/gi18n.h>

GsStyle
gs_desktop_style (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (manager);

  if (adw_style_manager_get_high_contrast (manager))
    return dark ? GS_STYLE_HIGH_CONTRAST_DARK : GS_STYLE_HIGH_CONTRAST;
  return dark ? GS_STYLE_DARK : GS_STYLE_LIGHT;
}

void
gs_follow_desktop_style (gpointer widget)
{
  gs_follow (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, widget);
}

GtkWidget *
gs_drawing_new (int width, int height, GtkDrawingAreaDrawFunc draw, gpointer data)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                  height, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, data, NULL);
  gs_follow_desktop_style (area);
  return area;
}

void
gs_widget_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
gs_widget_set_css_class (gpointer widget, const char *css_class, gboolean wanted)
{
  if (wanted == gtk_widget_has_css_class (widget, css_class))
    return;
  if (wanted)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
gs_widget_update_tooltip (gpointer widget, const char *text)
{
  if (g_strcmp0 (text, gtk_widget_get_tooltip_text (widget)) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

void
gs_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && text[0] != '\0');
}

void
gs_name_menu_buttons (GtkWidget *widget)
{
  if (GTK_IS_POPOVER (widget) && !gdk_display_is_composited (gtk_widget_get_display (widget)))
    gtk_popover_set_has_arrow (GTK_POPOVER (widget), FALSE);
  if (GTK_IS_MENU_BUTTON (widget) && gtk_widget_get_tooltip_text (widget) != NULL)
    gs_widget_set_accessible_name (widget, gtk_widget_get_tooltip_text (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gs_name_menu_buttons (child);
}

void
gs_add_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
  adw_toast_overlay_add_toast (overlay, toast);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (overlay)); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkWidget *close = gtk_widget_get_last_child (child);

    if (child != adw_toast_overlay_get_child (overlay) && GTK_IS_BUTTON (close))
      gs_widget_set_accessible_name (close, _ ("Dismiss"));
  }
}

void
gs_show_error (gpointer widget, const char *heading, const char *body)
{
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}
