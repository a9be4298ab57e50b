/* A puzzle as a contest problem: the statement, validator and solutions that go into packs.
 *
 * They are templates in a resource, below /app/gridsmith/problems/ID/. Each has ".in" after the
 * name of the file that it makes: statement.en.md, statement.ko.md, validate.c and the solutions.
 *
 * In a template, "@NAME@" stands for a number. A line that starts with "@IF NAME@ " is kept only if
 * that number is not 0, and "@UNLESS NAME@ " is the opposite. The numbers are MAX_ROWS,
 * MAX_COLUMNS, the symbol of each of the puzzle's parameters, and those that add_limits() sets. */
#pragma once

#include "lib/base/resource.h"
#include "lib/model/document.h"

typedef struct {
  const char *file;

  /* About how long it runs on a desktop computer, rather too long than too short. */
  double (*estimate_seconds) (const GsBoard *board, GsRules rules);
} GsBundledSolution;

typedef struct GsContestProblem {
  GsResourceFunc get_templates;

  /* A solution in C, then any in Python, then one whose file is NULL. Judges derive the time limit
   * from the slowest, so those in Python are as plain as a student's. */
  const GsBundledSolution *solutions;

  /* Optional. Adds the puzzle's own limits on input, wide enough for every case, to a table from
   * static names to GUINT_TO_POINTER() numbers. */
  void (*add_limits) (const GsDocument *document, GHashTable *numbers);
} GsContestProblem;
