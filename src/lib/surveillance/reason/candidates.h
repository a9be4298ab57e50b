/* The facings that each camera has left, and what that means for each cell.
 *
 * A camera has four rays, one for each direction, that run to the next wall. No two of them share a
 * cell, so most rules need only ask what lies on each ray. Every cell counts the rays that can
 * still reach it; narrowing a camera updates the cells on the rays that change and nothing else,
 * and can be undone. */
#pragma once

#include "lib/surveillance/facings.h"

#define GS_NO_CAMERA G_MAXUINT

typedef struct {
  guint cell;
  GsFacingSet facings;
  guint16 reach[4]; /* the length of each ray, by the number of its direction's bit */
} GsCandidateCamera;

typedef struct {
  guint16 n_possible; /* the rays that can reach it; far more on a cell that needs no watching */
  guint16 n_certain;  /* those that reach it with every facing left; likewise at least 1 */
  guint32 rays;       /* the possible rays, as camera * 4 + side, joined by exclusive or */
} GsCandidateCell;

typedef struct {
  guint camera;
  GsFacingSet before;
  guint cause; /* the cell that only this camera could watch, or GS_NO_CELL */
} GsNarrowing;

typedef struct {
  const GsBoard *board; /* borrowed */
  int strides[4];
  guint n_cameras;
  GsCandidateCamera *cameras; /* in reading order */
  GsCandidateCell *cells;
  guint n_blind; /* floor cells that no camera can watch any more */

  GsNarrowing *trail; /* what has been narrowed, oldest first */
  guint n_narrowed;
  guint *lone_cells; /* those that were left with one possible ray, oldest first */
  guint n_lone;

  guint64 effort; /* in cells visited: unlike time, the same on every run */
} GsCandidates;

/* A state to go back to. */
typedef struct {
  guint n_narrowed;
  guint n_lone;
} GsCandidatesMark;

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its first argument. */
/* The cells of a ray, nearest first. Some may hold cameras. */
#define GS_FOR_EACH_RAY_CELL(name, self, camera, side)                                             \
  for (guint name##_left = (self)->cameras[camera].reach[side],                                    \
             name##_stride = (self)->strides[side],                                                \
             name = (self)->cameras[camera].cell + name##_stride;                                  \
       name##_left > 0; name##_left--, name += name##_stride)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Every camera of @board starts with all its facings. */
void gs_candidates_init (GsCandidates *self, const GsBoard *board);
void gs_candidates_clear (GsCandidates *self);

/* Starts again, after the board's cells have changed. */
void gs_candidates_reset (GsCandidates *self);

/* Keeps those facings of @camera that are in @facings. At least one must be. */
void gs_candidates_narrow (GsCandidates *self, guint camera, GsFacingSet facings, guint cause);
void gs_candidates_undo (GsCandidates *self, GsCandidatesMark mark);

/* The camera on @cell, which must hold one. */
guint gs_candidates_find_camera (const GsCandidates *self, guint cell);

/* Fills @rays, as guint camera * 4 + side, with every ray of the board that passes over @cell,
 * whether or not its camera can still look that way. */
void gs_candidates_list_rays (GsCandidates *self, guint cell, GArray *rays);

/* How many cameras have more than one facing left. */
guint gs_candidates_count_unsettled (const GsCandidates *self);

static inline GsCandidatesMark
gs_candidates_mark (const GsCandidates *self)
{
  return (GsCandidatesMark){ self->n_narrowed, self->n_lone };
}

static inline gboolean
gs_candidates_is_settled (const GsCandidates *self, guint camera)
{
  return gs_facing_set_is_single (self->cameras[camera].facings);
}

/* Whether the ray's camera can still look that way. */
static inline gboolean
gs_candidates_has_ray (const GsCandidates *self, guint ray)
{
  return (self->cameras[ray / 4].facings & gs_facing_set_looking (1 << ray % 4)) != 0;
}

/* Whether it depends on the facings left if @cell is watched. */
static inline gboolean
gs_candidates_is_open (const GsCandidates *self, guint cell)
{
  return self->cells[cell].n_certain == 0 && self->cells[cell].n_possible > 0;
}

/* Whether @cell is open, and only one camera can watch it. */
static inline gboolean
gs_candidates_is_lone (const GsCandidates *self, guint cell)
{
  return self->cells[cell].n_certain == 0 && self->cells[cell].n_possible == 1;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsCandidates, gs_candidates_clear)
