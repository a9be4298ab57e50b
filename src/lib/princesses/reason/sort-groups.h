/* Explains a board that has too many sets of allies to try one by one. */
#pragma once

#include "lib/princesses/reason/seat-search.h"
#include "lib/princesses/reason/steps.h"

/* Adds at most @max_steps steps that sort the groups by their first allies in reading order, by as
 * many of those as fit, and count each kind. FALSE if the search fails. */
gboolean gs_explain_by_sorting (GsExplanation *explanation, GsSeatSearch *search, guint max_steps,
                                GError **error);
