/* A player's progress, kept outside any document, in a small file for each puzzle in the user's
 * state folder. The file is named after a checksum of the board and its rules, so progress follows
 * a puzzle wherever it is moved or copied, and never meets a board that was changed. */
#pragma once

#include "lib/play/attempt.h"

/* A new attempt if there is no progress, or none that makes sense. @solved may be NULL. */
GsAttempt *gs_progress_load (const GsBoard *board, GsRules rules, gboolean *solved);

gboolean gs_progress_store (const GsAttempt *attempt, gboolean solved, GError **error);
