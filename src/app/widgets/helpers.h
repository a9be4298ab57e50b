/* Small things that many widgets do. */
#pragma once

#include "draw/scene.h"

#include <adwaita.h>

#define GS_RESOURCE_PATH "/app/gridsmith/Gridsmith/"

/* The painter's style that matches the desktop's. */
GsStyle gs_desktop_style (void);

/* Redraws @widget when the desktop's style changes. */
void gs_follow_desktop_style (gpointer widget);

/* A decorative drawing area of a fixed size that follows the desktop's style. */
GtkWidget *gs_drawing_new (int width, int height, GtkDrawingAreaDrawFunc draw, gpointer data);

void gs_widget_set_accessible_name (gpointer widget, const char *name);
void gs_widget_set_css_class (gpointer widget, const char *css_class, gboolean wanted);

/* For a tooltip that follows the board. GTK asks the display where the pointer is whenever one is
 * set, even to the same text. */
void gs_widget_update_tooltip (gpointer widget, const char *text);

/* Shows @text, or hides the label for NULL or an empty string. */
void gs_label_show_text (GtkLabel *label, const char *text);

/* Below @widget, names each menu button after its tooltip, and takes the arrows off popovers if
 * the display has no compositor, since the space beside them would be black. */
void gs_name_menu_buttons (GtkWidget *widget);

/* Adds @toast, and names its close button, which libadwaita 1.2 does not. */
void gs_add_toast (AdwToastOverlay *overlay, AdwToast *toast);

/* A dialog above the window of @widget. Both texts are plain. */
void gs_show_error (gpointer widget, const char *heading, const char *body);
