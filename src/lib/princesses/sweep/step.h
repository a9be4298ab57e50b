/* The sweep decides seats one at a time. A seat has a slot in the frontier from its own step until
 * that of its last neighbour. */
#pragma once

#include "lib/princesses/common/frontier.h"

#define GS_NO_SLOT G_MAXUINT8

typedef enum {
  GS_STEP_IS_S = 1 << 0,
  GS_STEP_MAY_WAIT = 1 << 1, /* a group may start after this step */
  GS_STEP_REQUIRED = 1 << 2, /* every group takes this seat */
} GsSweepStepFlags;

/* It has no padding, so that steps can be compared as bytes. */
typedef struct {
  guint32 cell;
  guint8 neighbours[4]; /* the slots of the earlier ones, starting with those now released */
  guint8 n_neighbours;
  guint8 n_released;
  guint8 slot; /* possibly one that is just released */
  guint8 flags;
} GsSweepStep;

/* No frontier has these values, as the label of slot 0 is at most 1. */
#define GS_FRONTIER_DEAD ((GsFrontier) 0)
#define GS_FRONTIER_WAITING ((GsFrontier) 2) /* nothing is taken yet */
#define GS_FRONTIER_DONE ((GsFrontier) 3)    /* nothing more can be */

static inline GsFrontier
gs_step_take (const GsSweepStep *self, GsFrontier frontier)
{
  guint64 joined = 0;
  guint64 released = 0;

  if (frontier == GS_FRONTIER_DONE)
    return GS_FRONTIER_DEAD;
  if (frontier == GS_FRONTIER_WAITING)
    frontier = 0;

  for (guint i = 0; i < self->n_neighbours; i++)
    joined |= gs_frontier_fragment (frontier, self->neighbours[i]);
  for (guint i = 0; i < self->n_released; i++)
    released |= gs_slot_bit (self->neighbours[i]);

  GsFrontier others = gs_frontier_without (frontier, joined);
  guint64 fragment =
      (joined & ~released) | (self->slot != GS_NO_SLOT ? gs_slot_bit (self->slot) : 0);

  if (fragment == 0)
    return others == 0 ? GS_FRONTIER_DONE : GS_FRONTIER_DEAD;
  return gs_frontier_join (others, fragment);
}

static inline GsFrontier
gs_step_skip (const GsSweepStep *self, GsFrontier frontier)
{
  if (self->flags & GS_STEP_REQUIRED)
    return GS_FRONTIER_DEAD;
  if (frontier == GS_FRONTIER_WAITING)
    return self->flags & GS_STEP_MAY_WAIT ? frontier : GS_FRONTIER_DEAD;
  if (frontier == GS_FRONTIER_DONE)
    return frontier;

  for (guint i = 0; i < self->n_released; i++)
    if (!gs_frontier_release (&frontier, self->neighbours[i]))
      return gs_frontier_taken (frontier) == gs_slot_bit (self->neighbours[i]) ? GS_FRONTIER_DONE
                                                                               : GS_FRONTIER_DEAD;
  return frontier;
}

/* A frontier that has the same future from this step on. A seat that waits only for this step adds
 * nothing when another neighbour belongs to its fragment, and dropping it merges many states. */
static inline GsFrontier
gs_step_simplify (const GsSweepStep *self, GsFrontier frontier)
{
  if (self->n_released == 0 || self->n_neighbours < 2)
    return frontier;

  guint label = gs_frontier_label (frontier, self->neighbours[0]);

  if (label != 0 && label == gs_frontier_label (frontier, self->neighbours[1]))
    gs_frontier_release (&frontier, self->neighbours[0]);
  return frontier;
}
