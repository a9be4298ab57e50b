/* Solving Seven Princesses by hand: picking seats, which become a find once they are a new valid
 * group. */
#pragma once

#include "lib/play/attempt.h"

enum {
  GS_SEAT_PICKED = 1,
  GS_SEAT_CROSSED_OUT,
};

extern const GsPlayMethods gs_princesses_play;

/* The guint cells whose mark has this value, in reading order. */
GArray *gs_attempt_dup_seats (const GsAttempt *attempt, guint value);
