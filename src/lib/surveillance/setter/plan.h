/* What a puzzle that is made to a difficulty must be like, and what the searches for it share. */
#pragma once

#include "lib/setter/options.h"

#define GS_MAX_PUZZLE_AREA 10000

typedef struct {
  guint least;
  guint most;
} GsRange;

/* The numbers are of the whole board. */
typedef struct {
  GsBoard *base; /* has the symmetry; only its floor cells may change */
  GsDifficulty difficulty;
  GsSymmetry symmetry;
  char types[5];         /* of the cameras to add: one or more digits from 1 to 4 */
  gboolean may_add_five; /* on one cell and its image, if that saves a change */
  GsRange walls;
  GsRange cameras;
  guint max_pieces; /* walls and cameras together */
} GsPuzzlePlan;

/* FALSE, with the reason, for options that plainly cannot be met. Clear it either way. */
gboolean gs_puzzle_plan_init (GsPuzzlePlan *self, const GsGeneratorOptions *options,
                              GError **error);
void gs_puzzle_plan_clear (GsPuzzlePlan *self);

/* Searches measure their work in cells visited and use whole numbers only, so a seed gives the same
 * puzzle on every machine. The budget can stop a search, but never steers it. */
typedef struct {
  const GsPuzzlePlan *plan;
  const GsBudget *budget;
  guint64 random; /* not 0 */
  GError *stopped;
} GsPuzzleSearch;

/* From 0 to @bound - 1, by xorshift: GRand would take a fifth of the time. */
static inline guint
gs_puzzle_search_draw (GsPuzzleSearch *self, guint bound)
{
  self->random ^= self->random << 13;
  self->random ^= self->random >> 7;
  self->random ^= self->random << 17;
  return (self->random >> 32) * bound >> 32;
}

static inline gboolean
gs_puzzle_search_goes_on (GsPuzzleSearch *self)
{
  return self->stopped == NULL && gs_budget_check (self->budget, &self->stopped);
}

/* How far @count is outside @range. */
static inline guint
gs_range_miss (GsRange range, guint count)
{
  return count < range.least ? range.least - count : count > range.most ? count - range.most : 0;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsPuzzlePlan, gs_puzzle_plan_clear)
