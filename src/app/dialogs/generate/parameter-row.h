/* The row for one of a puzzle's own generator parameters.
 *
 * Signals:
 *   edited ()  its value has changed */
#pragma once

#include "lib/setter/options.h"

#include <adwaita.h>

#define GS_TYPE_PARAMETER_ROW (gs_parameter_row_get_type ())
G_DECLARE_FINAL_TYPE (GsParameterRow, gs_parameter_row, GS, PARAMETER_ROW, AdwActionRow)

/* Starts at the parameter's default. */
GsParameterRow *gs_parameter_row_new (const GsGeneratorParameter *parameter);

/* FALSE, with what to tell the user, if nothing is chosen where something must be. */
gboolean gs_parameter_row_read (GsParameterRow *self, GsGeneratorValue *value, GError **error);

/* To and from a dictionary, under the name of the parameter's option. */
void gs_parameter_row_save (GsParameterRow *self, GVariantDict *settings);
void gs_parameter_row_restore (GsParameterRow *self, GVariant *settings);
