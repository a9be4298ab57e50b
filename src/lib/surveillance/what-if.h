/* What If for Surveillance. */
#pragma once

#include "lib/solve/what-if.h"

extern const GsWhatIfMethods gs_surveillance_what_if;
