/* The options of a test pack in the Export dialog, which follow the tables in lib/packs. */
#pragma once

#include "lib/packs/pack.h"

#include <adwaita.h>

/* Adds a row for each format to @formats. The rows activate "export.export-pack-format". @language
 * and @properties are shown only for the formats that use them. */
void gs_pack_options_set_up (GSettings *settings, GtkListBox *formats, AdwComboRow *language,
                             GtkWidget *properties);

/* The format and the language that are chosen; the rest is for the caller to fill in. */
GsPackRequest gs_pack_options_read (GSettings *settings);
