/* Controls that testing, generating and auditing share. */
#pragma once

#include "app/widgets/chooser.h"
#include "draw/overlay.h"

#include <adwaita.h>

/* Shows the lowest value as @word, such as "Any", which must outlive the button. */
void gs_spin_button_name_lowest (GtkSpinButton *button, const char *word);

/* Paints @board as the canvas does, centred in the box at the origin. @overlay may be NULL. */
void gs_paint_fitted (cairo_t *cr, const GsBoard *board, const GsOverlay *overlay, int width,
                      int height);

/* Asks for a source file above the window of @widget. Ends with gs_chooser_run_finish(). */
void gs_choose_source_async (gpointer widget, GAsyncReadyCallback callback);
