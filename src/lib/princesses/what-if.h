/* What If for Seven Princesses. */
#pragma once

#include "lib/solve/what-if.h"

extern const GsWhatIfMethods gs_princesses_what_if;
