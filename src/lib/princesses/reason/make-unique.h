/* Make Unique for Seven Princesses, for the GsReasoner. */
#pragma once

#include "lib/reason/reasoner.h"

GPtrArray *gs_make_seats_unique (const GsUniqueRequest *request, const GsBudget *budget,
                                 GError **error);
