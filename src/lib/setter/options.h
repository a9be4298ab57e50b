/* The boards that someone asks for. */
#pragma once

#include "lib/base/budget.h"
#include "lib/base/count.h"
#include "lib/model/symmetry.h"
#include "lib/reason/difficulty.h"

#define GS_ANY (-1)
#define GS_DEFAULT_SEARCH_SECONDS 10.0
#define GS_MAX_GENERATOR_PARAMETERS 4

typedef enum {
  GS_GENERATOR_NUMBER, /* a count of cells; GS_ANY by default */
  GS_GENERATOR_SWITCH, /* off by default; when it is on, boards must be searched for */
  GS_GENERATOR_CELLS,  /* one or more of some cell values; all of them by default */
} GsGeneratorParameterType;

/* An option that only one puzzle has. The command line and the dialog follow a table of these. */
typedef struct {
  const char *option; /* on the command line, without the dashes */
  GsGeneratorParameterType type;
  const char *label;    /* to be translated */
  const char *help;     /* for the option; to be translated */
  const char *argument; /* as shown by --help; NULL for a switch */
  const char *cells;    /* for GS_GENERATOR_CELLS: the values to choose from */
} GsGeneratorParameter;

/* The member that is in use follows the parameter's type. */
typedef union {
  int number;
  gboolean on;
  char cells[16];
} GsGeneratorValue;

typedef struct {
  GsKind kind;
  GsRules rules;
  guint rows;
  guint columns;
  double density; /* the share of walls, or of S, from 0 to 1; or GS_ANY. An answer overrides it. */
  mpz_srcptr answer; /* borrowed; NULL for any */
  double seconds;    /* to search for each board */

  /* With a difficulty the boards are puzzles of just that level. The fields below it need one. */
  GsDifficulty difficulty;
  GsDifficulty last_difficulty; /* if it is higher, a set rises to it in even steps */
  GsSymmetry symmetry;
  const GsBoard *from; /* borrowed; a board to change as little as can be, which sets the size */
  guint32 serial;      /* set by gs_generate(): the seed, plus the boards that it has made so far */

  GsGeneratorValue values[GS_MAX_GENERATOR_PARAMETERS]; /* in the order of GsSetter.parameters */
} GsGeneratorOptions;
