/* Making cases. These calls block, and a seed gives the same cases within one version. */
#pragma once

#include "lib/setter/setter.h"

/* Some judges take fewer than a hundred files. */
#define GS_TEST_SET_MAX_CASES 49

/* Returns @count named GsCase items, distinct as far as distinct ones turn up.
 *
 * Fails with GS_ERROR_IMPOSSIBLE when no such board exists, and with the budget's error when that
 * is still undecided. @nearest is then set to the case that came closest, if there is one; its
 * name gives its answer. */
GPtrArray *gs_generate (const GsGeneratorOptions *order, guint count, guint32 seed,
                        const GsBudget *budget, GsCase **nearest, GError **error);

/* Distinct cases within the contest limits, each named for its purpose. */
GPtrArray *gs_generate_test_set (GsKind kind, GsRules rules, guint32 seed, const GsBudget *budget,
                                 GError **error);

/* Appends to @cases as few small ones as it can find to catch these @parts of @mistake, and returns
 * the parts left uncaught. Under some rules a mistake makes no difference. */
guint gs_generate_catches (GPtrArray *cases, GsKind kind, GsRules rules, const GsMistake *mistake,
                           guint parts, guint32 seed, const GsBudget *budget);

/* The name for a case that is there to catch @culprit. */
char *gs_name_catch (const char *culprit);
