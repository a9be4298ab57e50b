/* What the tests of the judge share. */
#pragma once

#include "lib/judge/report.h"
#include "support/boards.h"

#define PATIENCE 20 /* seconds, for a run that is not meant to time out */

/* Windows cannot contain a program. */
#define MUST_TRUST (G_DIR_SEPARATOR != '/')

/* The path of an executable built from programs/. */
const char *built_program (const char *name);

/* Whether @tool is not installed, in which case the test is marked as skipped. */
gboolean skip_without (const char *tool);

/* Writes a file in this test's own folder, and returns its path. */
char *write_file (const char *name, const char *contents, gssize length);

GsExecution run_program (const GsProgram *program, const char *input, double time_limit);
GsExecution run_command (const char **command, const char *input, double time_limit);

/* With the contest rules, a fixed seed and time enough to find any of our faults. */
GsTrial usual_trial (GsKind kind);

GsReport *run_trial (GsTrial trial);

/* Tests the program in programs/ for the trial's puzzle, with @bug. */
GsReport *run_with_bug (GsTrial trial, const char *bug);

const GsMistake *find_mistake (GsKind kind, const char *id);
gint64 right_answer (const GsBoard *board, GsRules rules);

/* Runs the tests with a temporary folder of their own, and fails if they leave anything in it. */
int run_tests_tidily (void);
