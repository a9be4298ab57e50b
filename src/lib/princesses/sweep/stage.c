#include "lib/princesses/sweep/stage.h"

static guint64
get_own_slot (const GsSweepStep *step)
{
  return step->slot != GS_NO_SLOT ? gs_slot_bit (step->slot) : 0;
}

static guint64
get_neighbours_slots (const GsSweepStep *step, guint n_neighbours)
{
  guint64 slots = 0;

  for (guint i = 0; i < n_neighbours; i++)
    slots |= gs_slot_bit (step->neighbours[i]);
  return slots;
}

GsStage
gs_stage_plan (const GsSweepStep *steps, guint n_steps, guint first, guint64 slots_in_use)
{
  GsStage self = { first, first, .slots = 0 };
  guint64 left_alone = slots_in_use;

  for (; self.end < MIN (n_steps, first + GS_MAX_STAGE_STEPS); self.end++) {
    const GsSweepStep *step = &steps[self.end];

    left_alone &= ~(get_neighbours_slots (step, step->n_neighbours) | get_own_slot (step));
    if (__builtin_popcountll (left_alone) < GS_PARTITION_SLOTS)
      break;
    self.slots = left_alone;
  }
  while (__builtin_popcountll (self.slots) > GS_PARTITION_SLOTS)
    self.slots &= self.slots - 1;
  self.end = MAX (self.end, first + 1);
  return self;
}

guint64
gs_stage_track_slots (GsStage self, const GsSweepStep *steps, guint64 slots_in_use)
{
  for (const GsSweepStep *step = &steps[self.first]; step < &steps[self.end]; step++) {
    slots_in_use &= ~get_neighbours_slots (step, step->n_released);
    slots_in_use |= get_own_slot (step);
  }
  return slots_in_use;
}
