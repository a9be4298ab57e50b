/* A problem as a linear program, and how far its solution has got.
 *
 * Each column is a fact that a layout makes 0 or 1: an option is picked, a gap is unwatched, a
 * crossing is blind. Each row is an inequality in whole numbers that every layout satisfies:
 *
 *   gap        unwatched + the rays into it >= 1
 *   crossing   blind >= unwatched + unwatched - 1
 *   cut        see cuts.h
 *
 * A gap with one ray is unwatched just when that ray is off, so it needs no column or row, and the
 * second option of two is the negation of the first. */
#pragma once

#include "lib/surveillance/search/problem.h"

/* Twice a column, plus one for its negation. Column 0 is always 0. */
typedef guint32 GsLiteral;

#define GS_FALSE ((GsLiteral) 0)
#define GS_TRUE ((GsLiteral) 1)

/* Rows are dealt from this many distant places in turn, so that neighbours rarely share a column
 * and can be worked on at once. */
#define GS_N_STREAMS 16

/* The most literals that may be added to one row. A line has fewer posts. */
#define GS_MAX_ADDS 1536

typedef struct {
  guint32 column;
  gint32 factor;
} GsTerm;

/* The sum of the terms is at least rhs. */
typedef struct {
  GsTerm *terms;
  guint32 n_terms;
  gint32 rhs;
  float price; /* its Lagrange multiplier */
} GsRelaxationRow;

typedef struct {
  GsLiteral unwatched;
  GsLiteral ahead; /* the rays of the post that follows */
  GsLiteral behind;
  guint32 row; /* or GS_NONE */
} GsGapFacts;

typedef struct {
  const GsProblem *problem;
  GsGapFacts *gaps;

  /* Four columns for the constant and for each choice, then the gaps, then the crossings. */
  guint n_columns;
  guint first_gap_column;
  guint first_crossing_column;
  gint32 *costs;
  gint32 constant_cost;
  float *values;

  /* Crossings are dealt into slots, which have a column each. Spare slots cross GS_FALSE. */
  guint n_slots;
  guint32 *slots;
  GsLiteral (*crossed)[2];
  float *crossing_prices;

  GsRelaxationRow *rows; /* those of gaps, then cuts */
  guint n_gap_rows;
  guint n_rows;
  guint max_rows;
  GsTerm *terms; /* of the rows, in the same order */
  gsize n_terms;
  gsize max_terms;

  /* The row being written: a factor for each column, and those that may not be zero. */
  gint32 *factors;
  guint32 *touched;
  guint n_touched;
  gint32 constant;
} GsRelaxation;

/* FALSE if the work was stopped. */
gboolean gs_relaxation_init (GsRelaxation *self, const GsProblem *problem, GsSearchWork *work);

/* Write a row by adding to its left side, then end it as "that is at least @rhs". There may be no
 * room for it, and then the result is NULL. */
void gs_relaxation_add (GsRelaxation *self, GsLiteral literal, int factor);
GsRelaxationRow *gs_relaxation_end_row (GsRelaxation *self, int rhs);

/* Makes room by forgetting the cuts that have no price. */
void gs_relaxation_drop_idle_cuts (GsRelaxation *self);

/* "The pick is among @options", which must be one, all but one, all or none of the choice's. */
GsLiteral gs_relaxation_literal (const GsRelaxation *self, guint choice, GsOptions options);

/* Sets each column of @facts to what @picks make it. */
void gs_relaxation_find_facts (const GsRelaxation *self, const GsPick *picks, guint8 *facts,
                               GsSearchWork *work);

static inline guint
gs_literal_column (GsLiteral literal)
{
  return literal / 2;
}

static inline gboolean
gs_literal_is_negated (GsLiteral literal)
{
  return (gboolean) (literal % 2);
}

static inline GsLiteral
gs_literal_not (GsLiteral literal)
{
  return literal ^ 1;
}

static inline gboolean
gs_literal_holds (GsLiteral literal, const guint8 *facts)
{
  return facts[gs_literal_column (literal)] ^ gs_literal_is_negated (literal);
}

static inline guint
gs_option_column (guint choice, guint option)
{
  return GS_N_OPTIONS * (choice + 1) + option;
}

static inline GsLiteral
gs_relaxation_blind (const GsRelaxation *self, guint slot)
{
  return 2 * (self->first_crossing_column + slot);
}

/* The ray of post @p that points at @gap, a gap of its line. */
static inline GsLiteral
gs_relaxation_ray_into (const GsRelaxation *self, guint p, guint gap)
{
  return p < gap ? self->gaps[p].ahead : self->gaps[p].behind;
}

static inline float
gs_relaxation_value (const GsRelaxation *self, GsLiteral literal)
{
  return __builtin_fabsf ((float) gs_literal_is_negated (literal) -
                          self->values[gs_literal_column (literal)]);
}

static inline float
gs_relaxation_option_value (const GsRelaxation *self, guint choice, guint option)
{
  return gs_relaxation_value (self, gs_relaxation_literal (self, choice, 1 << option));
}
