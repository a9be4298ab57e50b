/* A textbook search, as a puzzle describes it: a tree that is walked depth first.
 *
 * The method keeps the state of one node, and knows that node's children. It does not know which
 * way the walk is going, so nothing that it says may depend on how the node was reached. */
#pragma once

#include "lib/base/budget.h"
#include "lib/base/count.h"
#include "lib/solve/solution.h"

#include <stdio.h>

typedef struct GsTrace GsTrace;

/* What has just happened. All but the first three are steps. */
typedef enum {
  GS_TRACE_NONE,
  GS_TRACE_START,
  GS_TRACE_END,
  GS_TRACE_TRY,
  GS_TRACE_UNDO,
  GS_TRACE_PRUNE,
  GS_TRACE_FIND, /* a leaf that is the best so far, or that counts towards the answer */
  GS_TRACE_MISS, /* any other leaf; a method may number its reasons upwards from here */
} GsTraceEvent;

/* The way from a node to one of its children. */
typedef struct {
  guint child; /* which of them, from 0 */
  guint cell;
  guint value; /* the method's own, such as a facing */
} GsTraceMove;

typedef struct {
  const char *code;
  GsTraceEvent event; /* for which this is the current line */
} GsTraceLine;

/* How a puzzle's methods keep their state and put it into words. */
typedef struct {
  gpointer (*new_state) (const GsBoard *board, GsRules rules);
  GDestroyNotify free_state;
  gboolean (*is_leaf) (gconstpointer state);

  /* For a puzzle whose answer is the least cost of a leaf. NULL if it counts leaves instead. */
  guint (*get_cost) (gconstpointer state);

  /* To be translated: a label for the answer so far, and for jumping to a find. */
  const char *result_name;
  const char *previous_find_name;
  const char *next_find_name;

  /* One translated sentence about the step that was just taken, or about the end. */
  char *(*describe_step) (const GsTrace *trace);

  /* A move in a few characters, for the call stack. */
  char *(*describe_move) (const GsBoard *board, GsTraceMove move);

  /* What a step's JSON object has of the puzzle's own, each member after a comma. */
  void (*print_members) (FILE *file, const GsTrace *trace);
} GsTracePuzzle;

typedef struct GsTraceMethod {
  const char *id;      /* on the command line */
  const char *name;    /* to be translated */
  const char *summary; /* one sentence; to be translated */
  const GsTracePuzzle *puzzle;

  const GsTraceLine *listing; /* ends with a line whose code is NULL */
  const char *call;           /* a call of the listing's function, with # for the depth */

  /* Of a node that is not a leaf. */
  guint (*count_children) (gconstpointer state);
  GsTraceMove (*get_move) (gconstpointer state, guint child);
  void (*apply) (gpointer state, GsTraceMove move);
  void (*undo) (gpointer state, GsTraceMove move);

  /* Where leaves are counted: GS_TRACE_FIND if this one counts, or else why not. */
  GsTraceEvent (*judge_leaf) (gpointer state);

  /* Optional: a cost that no leaf below this node is under. It makes the walk prune. */
  guint (*get_bound) (gconstpointer state);

  /* Optional: how many leaves the whole tree has, before any pruning. Called at the root. */
  void (*count_leaves) (gconstpointer state, mpz_t count);

  gboolean ends_at_first_leaf;

  /* Only for a method that can be wrong, and called when it has been: says so, translated, and may
   * add to @cells, an array of guint, an example of what it missed. NULL if the budget ran out. */
  char *(*explain_error) (const GsSolution *proven, guint64 result, GArray *cells,
                          const GsBudget *budget, GError **error);
} GsTraceMethod;
