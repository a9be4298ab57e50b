/* Which cells on the edge of a half-made group are taken, and which of those are already joined.
 *
 * Each cell has a slot of four bits: 0 if it is not taken, and otherwise a label that it shares
 * with the rest of its fragment. The label is one more than the fragment's lowest slot, so equal
 * frontiers are equal numbers. */
#pragma once

#include <glib.h>

typedef guint64 GsFrontier;

#define GS_FRONTIER_SLOTS 15
#define GS_FRONTIER_ONES G_GUINT64_CONSTANT (0x1111111111111111)

/* A set of slots is written like a frontier, with a 1 in each. */
static inline guint64
gs_slot_bit (guint slot)
{
  return (guint64) 1 << (4 * slot);
}

static inline guint
gs_slots_first (guint64 slots)
{
  return (guint) __builtin_ctzll (slots) / 4;
}

static inline guint
gs_slots_last (guint64 slots)
{
  return (63 - (guint) __builtin_clzll (slots)) / 4;
}

static inline guint
gs_frontier_label (GsFrontier self, guint slot)
{
  return (self >> (4 * slot)) & 15;
}

static inline guint64
gs_frontier_taken (GsFrontier self)
{
  self |= self >> 2;
  return (self | self >> 1) & GS_FRONTIER_ONES;
}

/* The slots of the fragment that holds @slot: none if it is not taken. */
static inline guint64
gs_frontier_fragment (GsFrontier self, guint slot)
{
  return gs_frontier_taken (self) &
         ~gs_frontier_taken (self ^ gs_frontier_label (self, slot) * GS_FRONTIER_ONES);
}

static inline GsFrontier
gs_frontier_without (GsFrontier self, guint64 slots)
{
  return self & ~(slots * 15);
}

/* Makes one fragment of @slots, which must leave no other fragment in part. */
static inline GsFrontier
gs_frontier_join (GsFrontier self, guint64 slots)
{
  return gs_frontier_without (self, slots) | slots * (gs_slots_first (slots) + 1);
}

/* Lets go of @slot. FALSE if that cuts off a fragment, which nothing could then join. */
static inline gboolean
gs_frontier_release (GsFrontier *self, guint slot)
{
  guint64 fragment = gs_frontier_fragment (*self, slot);
  guint64 rest = fragment & ~gs_slot_bit (slot);

  if (rest != 0)
    *self = gs_frontier_join (gs_frontier_without (*self, fragment), rest);
  return rest != 0 || fragment == 0;
}

/* Moves every cell up by @n_slots, or down if that is negative. None may fall off. */
static inline GsFrontier
gs_frontier_shift (GsFrontier self, int n_slots)
{
  self += gs_frontier_taken (self) * (guint64) n_slots;
  return n_slots >= 0 ? self << (4 * n_slots) : self >> (-4 * n_slots);
}
