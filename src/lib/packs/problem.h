/* A document as a contest problem: its limits, samples and solutions. All of this is for a document
 * whose puzzle has a GsContestProblem, and whose cases have the same rules. */
#pragma once

#include "lib/packs/job.h"
#include "lib/setter/problem.h"

/* The puzzle's template for @file, with the document's rules and limits filled in. */
char *gs_problem_make_file (const GsDocument *document, const char *file);

/* Judges recognise a problem by this. It follows from the puzzle, the rules, the limits on input
 * and the author, so it outlasts a new title, a new file name and new cases within the limits. */
char *gs_problem_make_uuid (const GsDocument *document);

/* The rules as the text of a comment, for reading the pack back; NULL if there are no parameters.
 */
char *gs_problem_make_rules_comment (const GsDocument *document);

/* The indices of the cases marked as samples, or else of the first, as guint. */
GArray *gs_problem_list_samples (const GsDocument *document);
void gs_problem_warn_about_samples (GsExportJob *job);

/* The bundled solutions that take at most a few seconds on every case. */
typedef struct {
  GPtrArray *files;   /* static names */
  const char *c_file; /* NULL if it is too slow */
  gboolean has_python;
  guint slowest_case; /* for the solution in C */
  double seconds;     /* an estimate for the slowest of the files on its slowest case */
} GsSolutionChoice;

GsSolutionChoice gs_problem_choose_solutions (const GsDocument *document);
void gs_solution_choice_clear (GsSolutionChoice *self);

/* In seconds, for formats that have to state one. */
guint gs_solution_choice_get_time_limit (const GsSolutionChoice *self);

/* Says which solutions are left out, if all of a language are. */
void gs_solution_choice_warn (const GsSolutionChoice *self, GsExportJob *job);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsSolutionChoice, gs_solution_choice_clear)
