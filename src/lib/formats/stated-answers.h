/* Answers that the input states are never trusted, but the user hears when one is not ours. */
#pragma once

#include "lib/formats/import.h"
#include "lib/solve/solution.h"

/* A warning if @solution shows the answer stated for @imported to be wrong, or else NULL. */
GError *gs_stated_answer_compare (const GsImportedCase *imported, const GsSolution *solution);

/* Solves the cases that have a stated answer, for a few seconds at most, and adds a warning for
 * each that differs and one for those that took too long. */
void gs_stated_answers_check (GsImport *import);
