/* Explaining and grading Surveillance. Other layers reach this through lib/reason/reasoner.h. */
#pragma once

#include "lib/reason/reasoner.h"

extern const GsReasoner gs_surveillance_reasoner;
