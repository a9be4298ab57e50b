/* A stage is a run of steps that leave some slots alone. Whether those are taken cannot change, so
 * it sorts the frontiers into partitions that do not meet before the stage ends. One partition fits
 * in a cache that a whole layer would not, and threads can take one each. */
#pragma once

#include "lib/princesses/sweep/step.h"

#define GS_PARTITION_SLOTS 4
#define GS_N_PARTITIONS (1 << GS_PARTITION_SLOTS)
#define GS_MAX_STAGE_STEPS 12

typedef struct {
  guint first; /* step */
  guint end;
  guint64 slots; /* that tell its partitions apart; with none, it is one step and one partition */
} GsStage;

/* The longest stage from step @first that leaves alone enough of @slots_in_use. */
GsStage gs_stage_plan (const GsSweepStep *steps, guint n_steps, guint first, guint64 slots_in_use);

/* The slots in use after the stage, given those before it. */
guint64 gs_stage_track_slots (GsStage self, const GsSweepStep *steps, guint64 slots_in_use);

/* The waiting and the done frontier take no slot, whatever their bits say. */
static inline guint
gs_stage_find_partition (GsStage self, GsFrontier frontier)
{
  guint partition = 0;

  if (frontier == GS_FRONTIER_WAITING || frontier == GS_FRONTIER_DONE)
    return 0;
  for (guint64 slots = self.slots; slots != 0; slots &= slots - 1)
    partition = 2 * partition + (gs_frontier_label (frontier, gs_slots_first (slots)) != 0);
  return partition;
}
