/* The options of the web page or of the booklet in the Export dialog.
 *
 * Properties:
 *   for-booklet (gboolean)  which of the two
 *
 * Signals:
 *   changed ()              any option */
#pragma once

#include "draw/booklet/booklet.h"
#include "draw/page/page.h"

#include <adwaita.h>

#define GS_TYPE_HANDOUT_OPTIONS (gs_handout_options_get_type ())
G_DECLARE_FINAL_TYPE (GsHandoutOptions, gs_handout_options, GS, HANDOUT_OPTIONS, GtkBox)

/* The cases are preset to the guint indexes in @selected, if there are several. They and the names
 * are not kept in @settings, since neither choice should carry over to another document. */
void gs_handout_options_set_up (GsHandoutOptions *self, GSettings *settings,
                                const GArray *selected);

/* A list for gs_handout_choose_cases(), or empty for all. */
const char *gs_handout_options_get_cases (GsHandoutOptions *self);
GsPageOptions gs_handout_options_get_page (GsHandoutOptions *self);
GsBookletOptions gs_handout_options_get_booklet (GsHandoutOptions *self);
