/* Making cases. These calls block, and a seed gives the same cases within one version. */
#pragma once

#include "lib/setter/setter.h"

/* Returns @count GsCase items, distinct as far as distinct ones turn up, and reports progress after
 * each. They have no names, which could give the answer away or turn false at the first edit.
 *
 * Fails with GS_ERROR_IMPOSSIBLE when no such board exists, and with the budget's error when that
 * is still undecided. @nearest, which may be NULL, is then set to the case whose answer came
 * closest, if there is one; the error gives that answer. */
GPtrArray *gs_generate (const GsGeneratorOptions *options, guint count, guint32 seed,
                        const GsBudget *budget, GsCase **nearest, GError **error);

/* The level of case number @index, from 0, of those @count. */
GsDifficulty gs_generate_get_difficulty (const GsGeneratorOptions *options, guint index,
                                         guint count);
