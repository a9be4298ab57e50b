/* Making cases that expose known mistakes. These calls block, and a seed gives the same cases
 * within one version. */
#pragma once

#include "lib/setter/setter.h"

/* By default Hydro cancels a Java submission on any more. */
#define GS_TEST_SET_MAX_CASES 30

/* Distinct cases within the contest limits, each named for its purpose. The first is a sample.
 * They expose every known mistake that makes a difference under @rules. */
GPtrArray *gs_generate_test_set (GsKind kind, GsRules rules, guint32 seed, const GsBudget *budget,
                                 GError **error);

/* Appends to @cases as few small ones as it can find to catch these @parts of @mistake, and returns
 * the parts left uncaught. Under some rules a mistake makes no difference. */
guint gs_generate_catches (GPtrArray *cases, GsKind kind, GsRules rules, const GsMistake *mistake,
                           guint parts, guint32 seed, const GsBudget *budget);

/* The name for a case that is there to catch @culprit. */
char *gs_name_catch (const char *culprit);
