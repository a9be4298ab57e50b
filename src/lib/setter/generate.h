/* Making cases. These calls block, and a seed gives the same cases within one version. */
#pragma once

#include "lib/setter/setter.h"

/* Returns @count named GsCase items, distinct as far as distinct ones turn up.
 *
 * Fails with GS_ERROR_IMPOSSIBLE when no such board exists, and with the budget's error when that
 * is still undecided. @nearest is then set to the case that came closest, if there is one; its
 * name gives its answer. */
GPtrArray *gs_generate (const GsGeneratorOptions *order, guint count, guint32 seed,
                        const GsBudget *budget, GsCase **nearest, GError **error);
