/* Containing a command with bubblewrap. */
#pragma once

#include "lib/judge/process.h"

/* Adds the words that go before a command to contain it. It is then the first process of its
 * sandbox. Returns a descriptor that bubblewrap must inherit as @filter_number, or -1. */
int gs_sandbox_add_words (GStrvBuilder *words, const GsProcessSetup *setup, int filter_number,
                          GError **error);
