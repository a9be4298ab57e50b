/* Recognising programs that fail because they do not read or write as a judge expects. */
#pragma once

#include "lib/judge/examiner.h"

/* What to change, translated, if @fault comes of how the program takes its input; or NULL. May run
 * the program a few times. */
char *gs_advise_on_input (GsExaminer *examiner, const GsProgram *program, const GsOutcome *fault,
                          double time_limit);

/* What the way that the run ended suggests, translated; or NULL. */
const char *gs_advise_on_outcome (const GsOutcome *fault);
