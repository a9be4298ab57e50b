/* Reasoning about Seven Princesses. Its steps are those of steps.h. */
#pragma once

#include "lib/reason/reasoner.h"

extern const GsReasoner gs_princesses_reasoner;
