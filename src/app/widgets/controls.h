/* Controls that testing, generating and auditing share. */
#pragma once

#include "app/shell/window.h"
#include "app/widgets/chooser.h"

/* Shows the lowest value as @word, such as "Any", which must outlive the button. */
void gs_spin_button_name_lowest (GtkSpinButton *button, const char *word);

/* Paints @board as the canvas does, centred in the box at the origin. @overlay may be NULL. */
void gs_paint_fitted (cairo_t *cr, const GsBoard *board, const GsOverlay *overlay, int width,
                      int height);

/* Asks for a source file above the window of @widget. Does not call back if that goes away. */
void gs_choose_source (gpointer widget, GsChosenFunc chosen);

/* Appends, as one step of history, those of @cases whose boards the document does not have yet,
 * shows one of them, and tells the user how that went. FALSE if the document is full. */
gboolean gs_add_new_cases (GsWorkspace *workspace, const GPtrArray *cases);
