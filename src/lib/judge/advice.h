/* What to tell the author of a program whose fault is not a known mistake. */
#pragma once

#include "lib/judge/tester.h"

/* What to change, translated, if @fault comes of where the program reads or writes; or NULL. May
 * run the program a few times, of which at most three take the whole @time_limit. */
char *gs_advise_on_streams (GsTester *tester, const GsProgram *program, const GsOutcome *fault,
                            double time_limit);

/* What the compiler's warnings or the way that the run ended suggest, translated; or NULL. */
const char *gs_advise_on_outcome (const GsProgram *program, const GsOutcome *fault);
