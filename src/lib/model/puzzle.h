/* What differs between the puzzles, as far as the model and the formats are concerned. */
#pragma once

#include <glib.h>

typedef struct GsBoard GsBoard;

/* Indexes each layer's table of puzzles. */
typedef enum {
  GS_KIND_SURVEILLANCE,
  GS_KIND_PRINCESSES,
  GS_N_KINDS,
} GsKind;

/* Puzzles without has_rules ignore these. */
typedef struct {
  guint group_size; /* K, from 1 to GS_MAX_GROUP_SIZE */
  guint min_s;      /* T, from 0 to GS_MAX_GROUP_SIZE; above K no group is valid */
} GsRules;

#define GS_CONTEST_RULES ((GsRules){ .group_size = 7, .min_s = 4 })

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
  guint contest_side; /* the side of the largest contest board, and of a new one */
  gboolean has_rules;
  gboolean spaced_cells; /* judge text puts a space between cells */
  gboolean implies_size; /* judge text has no size line when both sides are contest_side */

  /* Adds a check for every contest limit, with gs_checks_add(). */
  void (*check_limits) (const GsBoard *board, GsRules rules, GArray *checks);

  /* The rules in our own words, translated, as plain paragraphs between empty lines. */
  char *(*describe_rules) (GsRules rules);
} GsPuzzle;

const GsPuzzle *gs_puzzle_get (GsKind kind);
gboolean gs_kind_from_id (const char *id, GsKind *kind);
gboolean gs_kind_has_cell (GsKind kind, char value);

gboolean gs_rules_equal (GsRules a, GsRules b);

/* Returns an array of GsCheck. */
GArray *gs_check_limits (const GsBoard *board, GsRules rules);
gboolean gs_is_within_limits (const GsBoard *board, GsRules rules);

/* Takes both strings. A NULL @breach means that the check passed. */
void gs_checks_add (GArray *checks, char *message, char *breach);
