/* What differs between the puzzles when it comes to making cases and testing programs. */
#pragma once

#include "lib/model/document.h"
#include "lib/setter/board-search.h"
#include "lib/setter/mistake.h"

/* A slow program gets through only the first few, so those are the cheap and telling ones. */
typedef struct {
  const char *name; /* to be translated */
  const char *literal;
} GsEdgeCase;

/* Every board made here is within the contest limits, unless it is made to order. */
typedef struct GsSetter {
  const GsMistake *mistakes;    /* ends with one whose id is NULL */
  const GsEdgeCase *edge_cases; /* ends with one whose name is NULL */
  const char *sample;           /* the literal of a board that is small enough to check by hand */
  const char *density_name;     /* to be translated */

  /* To be translated: what the answer of a puzzle made to a difficulty is called, if it may be
   * chosen. It is then at least 1. */
  const char *puzzle_answer_name;

  /* The generator's options that only this puzzle has. */
  const GsGeneratorParameter *parameters;
  guint n_parameters;

  /* Of any size and density. With @light, one that even a slow brute force answers quickly. */
  GsBoard *(*new_varied) (GRand *rand, gboolean light);

  /* Optional. Whether a slow brute force needs seconds for a board, and the literal of the board
   * that it needs longest for, unless that is an edge case. */
  gboolean (*is_heavy) (const GsBoard *board);
  const char *heaviest;

  /* Adds, with gs_cases_add_distinct(), what a test set needs besides the edge cases. They are
   * always kept, so they should be no more than ten. */
  void (*add_test_cases) (GPtrArray *cases, GRand *rand);

  /* Optional. FALSE, with GS_ERROR_IMPOSSIBLE, for an order that plainly cannot be met. */
  gboolean (*check_order) (const GsGeneratorOptions *order, GError **error);

  /* Meets all of the order but its answer and its switches. */
  GsBoard *(*new_random) (const GsGeneratorOptions *order, GRand *rand);

  /* Offers boards for as long as the search goes on. */
  void (*search) (GsBoardSearch *search);

  /* Optional. A puzzle of just the difficulty of @options. The budget may make it fail, but must
   * not change which board it makes. Fails with GS_ERROR_IMPOSSIBLE if there is none. */
  GsBoard *(*make_puzzle) (const GsGeneratorOptions *options, GRand *rand, const GsBudget *budget,
                           GError **error);
} GsSetter;

/* NULL for a puzzle that has none. */
static inline const GsSetter *
gs_setter_get (GsKind kind)
{
  return gs_puzzle_get (kind)->setter;
}

/* Any board of the contest's size. */
GsGeneratorOptions gs_generator_options_new (GsKind kind, GsRules rules);

/* Appends a case, unless one of @cases has the same board. */
gboolean gs_cases_add_distinct (GPtrArray *cases, const GsBoard *board, const char *name);

/* Sets @count cells that are blank, chosen evenly, to values drawn from @values. */
void gs_board_scatter (GsBoard *board, GRand *rand, guint count, const char *values);

/* A cell that holds one of @values, chosen evenly, or GS_NO_CELL. */
guint gs_board_pick (const GsBoard *board, GRand *rand, const char *values);

/* For when the user gives none. It has few enough digits to type back in. */
guint32 gs_new_seed (void);

/* From 0 to @bound - 1. */
static inline guint
gs_random_below (GRand *rand, gsize bound)
{
  return g_rand_int_range (rand, 0, (gint32) bound);
}

static inline char
gs_random_value (GRand *rand, const char *values)
{
  return values[gs_random_below (rand, strlen (values))];
}
