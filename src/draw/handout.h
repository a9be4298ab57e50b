/* What the web page and the booklet have in common: both hand a document's cases to people who are
 * to solve them. */
#pragma once

#include "lib/packs/job.h"
#include "lib/reason/explanation.h"

/* A copy of @document with only the cases in @list, such as "1-4, 7", in that order. A case with no
 * name takes its label in @document, so that warnings and the answer key still identify it. */
GsDocument *gs_handout_choose_cases (const GsDocument *document, const char *list, GError **error);

/* On one line. The title of a document that has none is its puzzle's name. */
char *gs_handout_dup_title (const GsDocument *document);

/* The author and licence on one line, which may be empty. */
char *gs_handout_dup_credits (const GsDocument *document);

/* The puzzle's rules in a child's words, or else in its usual ones; a paragraph in each string. */
GStrv gs_handout_tell_rules (const GsDocument *document);

/* The numbers in a case's rules in a few words; empty for a puzzle that has none. */
char *gs_handout_summarize_rules (const GsDocument *document, guint index);

/* Extras can take far longer than the answer did, and a handout can do without them. So this gives
 * up after a few seconds, unless @budget has a deadline of its own. */
GsSolution *gs_handout_solve_extras (const GsSolution *proven, const GsBudget *budget);

/* GS_DIFFICULTY_NONE also if the board is too much to reason about. */
GsDifficulty gs_handout_grade (const GsExportJob *job, guint index);

/* NULL, with a warning that starts with @consequence, if there are no steps to be had. */
GsExplanation *gs_handout_explain (GsExportJob *job, guint index, const char *consequence);
