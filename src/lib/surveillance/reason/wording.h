/* Steps in words that a child can follow. */
#pragma once

#include "lib/surveillance/reason/deducer.h"
#include "lib/surveillance/reason/steps.h"

/* "row 2, column 3" */
char *gs_describe_place (const GsBoard *board, guint cell);

/* What comes after "look": "north", "north and east" or "every way but west". */
char *gs_describe_facing (guint facing);

/* With no texts yet. @camera is a cell, or GS_NO_CELL. */
GsCameraStep *gs_camera_step_new (const char *rule, guint camera, GsFacingSet ruled_out,
                                  GsFacingSet left);

/* For a finding that has not been applied yet. */
GsCameraStep *gs_describe_finding (GsDeducer *deducer, const GsFinding *finding);

/* The step that sets aside the cells that no camera can see, or NULL if there are none. */
GsCameraStep *gs_describe_out_of_reach (const GsLayout *best);

char *gs_describe_outcome (const GsLayout *best, gboolean is_unique);
