/* Which wrong programs a document's cases would let through. These calls block. */
#pragma once

#include "lib/judge/trial.h"

#define GS_NO_CASE G_MAXUINT

typedef struct {
  /* The index of the first case that catches it, or GS_NO_CASE. For a mistake with parts, the
   * case that catches the last of them. */
  guint first_case;
  guint n_unjudged; /* cases skipped as too large to model or to solve */

  /* For a known mistake. */
  const GsMistake *mistake;
  guint uncaught_parts;

  /* For a program. */
  GsVerdict verdict;
} GsFinding;

/* What qualifies a finding that no case catches it, translated; or NULL. */
char *gs_finding_dup_remark (const GsFinding *self);

/* An array with a GsFinding for each known mistake, if the puzzle has any. NULL if
 * @budget ran out. */
GArray *gs_audit_mistakes (const GsDocument *document, const GsBudget *budget, GError **error);

/* Builds the source at @path and runs it on the cases, each by its own rules.
 * A @time_limit of 0 is its default. A
 * program that does not compile is a GS_BUILD_ERROR, since it says nothing about the cases. */
gboolean gs_audit_program (const GsDocument *document, const char *path, gboolean trusted,
                           double time_limit, const GsBudget *budget, GsFinding *finding,
                           GError **error);

/* Appends to @cases what it takes to catch @mistake, or with NULL every known mistake, as far as
 * the document does not. After a failure, @cases has those that were found. */
gboolean gs_audit_catch_mistakes (const GsDocument *document, const GsMistake *mistake,
                                  GPtrArray *cases, GCancellable *cancellable, GError **error);

/* Appends to @cases the smallest board that the program is found to fail on. */
gboolean gs_audit_catch_program (const GsDocument *document, const char *path, gboolean trusted,
                                 GPtrArray *cases, GCancellable *cancellable, GError **error);
