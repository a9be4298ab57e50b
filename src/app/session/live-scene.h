/* The board and overlay that the canvas shows. Emits "changed".
 *
 * After an edit the previous picture stays for a moment, so that a quick answer appears together
 * with the painted cell and nothing flickers. If the answer is late, the new board is shown under
 * the old overlay, marked as outdated. */
#pragma once

#include "draw/scene.h"

#include <glib-object.h>

#define GS_TYPE_LIVE_SCENE (gs_live_scene_get_type ())
G_DECLARE_FINAL_TYPE (GsLiveScene, gs_live_scene, GS, LIVE_SCENE, GObject)

GsLiveScene *gs_live_scene_new (void);

/* @case_id tells an edit from a change of case, which never waits. */
void gs_live_scene_set_board (GsLiveScene *self, const GsBoard *board, GsRules rules,
                              guint case_id);

/* @overlay is for the board given last. Unless it is @complete, more is expected at once,
 * and it is shown only if that turns out to be late. */
void gs_live_scene_offer (GsLiveScene *self, const GsOverlay *overlay, gboolean complete);

/* Its board has the size of the one given last. The style and pointer are for the caller to fill
 * in. */
GsScene gs_live_scene_get (GsLiveScene *self);

/* The overlay on screen if it is that of the current board, and otherwise NULL. */
const GsOverlay *gs_live_scene_get_overlay (GsLiveScene *self);
