/* A board cut into sections, each a problem of its own. Short sections bound the memory, and
 * what an edit makes stale.
 *
 * Each connected piece's seats are put in one order and cut into runs, and a section counts the
 * groups whose first seat is in its run. Such a group's other seats come later in the order and
 * are within K - 1 moves of the first, and the section holds all those seats. Every group has
 * one first seat, so it is counted once. */
#pragma once

#include "lib/model/board.h"
#include "lib/princesses/common/work.h"
#include "lib/princesses/sweep/step.h"

typedef struct {
  GBytes *steps; /* of GsSweepStep; with the rules, they determine every result */
  guint64 cost;  /* of counting: roughly, in nanoseconds */
  guint64 bytes; /* likewise */
} GsSection;

/* An empty array of GsSection. */
GArray *gs_sections_new (void);

/* NULL, with no error, if the board is too wide, or the whole would cost @to_beat or more. */
GArray *gs_sections_plan (GsWork *work, const GsBoard *board, GsRules rules, guint64 to_beat);

static inline const GsSweepStep *
gs_section_get_steps (const GsSection *self, guint *n_steps)
{
  *n_steps = (guint) (g_bytes_get_size (self->steps) / sizeof (GsSweepStep));
  return g_bytes_get_data (self->steps, NULL);
}
