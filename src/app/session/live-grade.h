/* Keeps a proven board graded, and finds what its cells can be in some solution. Emits "changed".
 */
#pragma once

#include "lib/reason/difficulty.h"
#include "lib/solve/scheduler.h"
#include "lib/solve/solution.h"

/* Up to this size the candidates go ahead of the other extras, which can take many frames. */
#define GS_SMALL_AREA (32 * 32)

#define GS_TYPE_LIVE_GRADE (gs_live_grade_get_type ())
G_DECLARE_FINAL_TYPE (GsLiveGrade, gs_live_grade, GS, LIVE_GRADE, GObject)

typedef struct {
  gboolean working;
  gboolean known; /* FALSE for a board that is too much to grade */
  GsDifficulty difficulty;
  GsSolution *candidates; /* from gs_add_candidates(), on a small board; or NULL */
} GsGrade;

GsLiveGrade *gs_live_grade_new (GsScheduler *scheduler);

/* Starts afresh, unless @proven, which may be NULL, is for the same board as before. */
void gs_live_grade_set_solution (GsLiveGrade *self, const GsSolution *proven);

const GsGrade *gs_live_grade_get (GsLiveGrade *self);
