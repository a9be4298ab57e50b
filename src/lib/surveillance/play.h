/* Solving Surveillance by hand. A camera's mark is its facing, and perhaps that it is settled. */
#pragma once

#include "lib/play/attempt.h"
#include "lib/surveillance/layout.h"

#define GS_MARK_SETTLED (1 << 4)

extern const GsPlayMethods gs_surveillance_play;

/* A camera that is not aimed has no facing. One that can face only one way is always aimed. */
GsLayout *gs_attempt_dup_layout (const GsAttempt *attempt);
