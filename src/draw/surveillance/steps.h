/* How a step of an explanation is drawn. */
#pragma once

#include "draw/overlay.h"
#include "lib/reason/explanation.h"

GsOverlay *gs_camera_overlay_new_for_step (const GsExplanation *explanation, guint index);
