/* The smallest edits that leave a Surveillance board with one best layout. */
#pragma once

#include "lib/reason/reasoner.h"

/* As gs_make_unique(). */
GPtrArray *gs_surveillance_make_unique (const GsUniqueRequest *request, const GsBudget *budget,
                                        GError **error);
