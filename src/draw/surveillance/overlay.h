/* What is drawn over a Surveillance board. */
#pragma once

#include "draw/overlay.h"
#include "lib/surveillance/layout.h"

/* Small pictures of facings in the corners of a camera's cell, like pencil marks in Sudoku. A set
 * of facings has the bit 1 << facing for each. */
typedef struct {
  guint16 open;      /* shown if there are several, or if some are ruled out */
  guint16 ruled_out; /* struck through */
  gboolean settled;  /* the player is sure of this camera */
} GsCameraNote;

typedef struct {
  GsOverlay base;
  GsLayout *layout;     /* a camera with no facing is drawn as not yet aimed */
  GsCameraNote *notes;  /* for each camera of the layout; or NULL */
  gboolean unfinished;  /* floor that is not watched is left plain, instead of marked as blind */
  gboolean hides_reach; /* no crosses tell which cells are blind however the cameras turn */
} GsCameraOverlay;

/* @layout may be NULL. */
GsCameraOverlay *gs_camera_overlay_new (const GsLayout *layout);

/* Gives the overlay blank notes, if it has none, and returns that of the @camera-th camera. */
GsCameraNote *gs_camera_overlay_edit_note (GsCameraOverlay *self, guint camera);

/* Whether the note puts anything in the corners of its cell. */
gboolean gs_camera_note_lists_facings (const GsCameraNote *note);

/* An empty one for NULL. */
const GsCameraOverlay *gs_camera_overlay (const GsOverlay *overlay);
