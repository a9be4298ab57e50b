/* What a puzzle is. Generic code knows the puzzles only through these descriptors, each of which
 * is in the puzzle.c of its puzzle's folder. */
#pragma once

#include "puzzle-list.h"

#include <glib.h>

typedef struct GsBoard GsBoard;

/* A place in the list of puzzles, which is in the top meson.build. */
typedef enum {
#define GS_DECLARE_KIND(name, NAME) GS_KIND_##NAME,
  GS_FOR_EACH_PUZZLE (GS_DECLARE_KIND)
#undef GS_DECLARE_KIND
  GS_N_KINDS,
} GsKind;

#define GS_MAX_PARAMETERS 4

/* A number in a puzzle's rules, which each case sets for itself. */
typedef struct {
  const char *key;    /* in .gridsmith files */
  const char *option; /* on the command line, without the dashes */
  const char *symbol; /* the letter that the problem statement uses */
  const char *label;  /* to be translated */
  const char *help;   /* for the option; to be translated */
  guint least;
  guint most;
  guint contest; /* also the default */
} GsParameter;

/* A value for each of the puzzle's parameters, in their order. The rest are 0. */
typedef struct {
  guint values[GS_MAX_PARAMETERS];
} GsRules;

#define GS_NO_RULES ((GsRules){ { 0 } })

/* How people write a puzzle's cells, for the readers. Every member is optional. Lower case is
 * always read as upper case, unless that would make two cells one. */
typedef struct {
  const char *other_cells; /* a second spelling of each cell, in the same order */
  char empty;              /* what an empty cell of a table stands for, if not the blank one */
  char mark;               /* stands for that cell too, in pictures of a solved board */
  char telltale;           /* a cell that tells a board from the other arrays in a program */
  guint picture_cells;     /* how many cells a picture of an answer shows, with the rest empty */
} GsNotation;

/* One contest limit, and whether a board keeps to it. */
typedef struct {
  gboolean passed;
  char *message; /* translated, for the window */
  char *breach;  /* untranslated, for standard output; NULL if passed */
} GsCheck;

typedef struct {
  const char *id;          /* in files and on the command line */
  const char *name;        /* to be translated */
  const char *answer_name; /* to be translated */
  const char *cells;       /* every cell value, in palette order */
  char blank;              /* what erasing leaves */
  char default_brush;
  guint contest_side;    /* the side of the largest contest board, and of a new one */
  gboolean spaced_cells; /* judge text puts a space between cells */
  gboolean implies_size; /* judge text has no size line when both sides are contest_side */
  GsNotation notation;

  const GsParameter *parameters;
  guint n_parameters;

  /* Adds a check for every contest limit, with gs_checks_add(). */
  void (*check_limits) (const GsBoard *board, GsRules rules, GArray *checks);

  /* The rules in our own words, translated, as plain paragraphs between empty lines. */
  char *(*describe_rules) (GsRules rules);

  /* With parameters: their values in a few translated words. */
  char *(*summarize_rules) (GsRules rules);

  /* Optional: a translated sentence if the values contradict each other, and otherwise NULL. */
  char *(*find_rules_conflict) (GsRules rules);

  /* The puzzle's parts in the layers above. Only the solver is required. */
  const struct GsSolverMethods *solver;
  const struct GsWhatIfMethods *what_if;
  const struct GsTraceMethod *const *trace_methods; /* the default first, and NULL last */
  const struct GsSolutionJson *json;
  const struct GsReasoner *reasoner;
  const struct GsSetter *setter;
  const struct GsPlayMethods *play; /* needs the guide */
  const struct GsGuide *guide;
  const struct GsContestProblem *problem;
} GsPuzzle;

const GsPuzzle *gs_puzzle_get (GsKind kind);
gboolean gs_kind_from_id (const char *id, GsKind *kind);
gboolean gs_kind_has_cell (GsKind kind, char value);

GsRules gs_contest_rules (GsKind kind);
gboolean gs_rules_equal (GsRules a, GsRules b);

/* The puzzle's find_rules_conflict(), if it has one. */
char *gs_rules_find_conflict (GsKind kind, GsRules rules);

/* Takes both strings. A NULL @breach means that the check passed. */
void gs_checks_add (GArray *checks, char *message, char *breach);
