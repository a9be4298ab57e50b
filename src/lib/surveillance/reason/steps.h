/* The steps of a Surveillance explanation, with what it takes to draw them. */
#pragma once

#include "lib/reason/explanation.h"
#include "lib/surveillance/facings.h"

/* The facings that a camera would have left, and the cell that forces that, if one does. */
typedef struct {
  guint camera; /* its cell */
  GsFacingSet facings;
  guint cell; /* or GS_NO_CELL */
} GsConsequence;

typedef struct {
  GsDeduction base;
  guint camera;          /* its cell; GS_NO_CELL for a step that only sets cells aside as blind */
  GsFacingSet ruled_out; /* the facings that go */
  GsFacingSet left;      /* and those that the camera still has */

  /* If the step supposes the facing that goes: a GsConsequence for each other camera in the
   * argument, in order, and the guint cells that no camera could then watch. Otherwise empty. */
  GArray *consequences;
  GArray *lost_cells;
} GsCameraStep;

static inline const GsCameraStep *
gs_camera_step (const GsDeduction *step)
{
  return (const GsCameraStep *) step;
}

typedef enum {
  GS_CELL_OPEN,    /* not decided yet, or not a floor cell */
  GS_CELL_WATCHED, /* however the cameras turn among the facings that they have left */
  GS_CELL_BLIND,   /* likewise */
} GsCellFate;

/* What is known part of the way through an explanation. Both arrays have an entry for each cell. */
typedef struct {
  GsFacingSet *facings; /* those left; 0 where there is no camera */
  guint8 *fates;        /* GsCellFate */
} GsCameraProgress;

/* After the first @n_steps steps, which may be none or all of them. */
GsCameraProgress *gs_camera_progress_new (const GsExplanation *explanation, guint n_steps);
void gs_camera_progress_free (GsCameraProgress *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsCameraProgress, gs_camera_progress_free)
