/* The beams, hatching, cameras and notes of Surveillance, each drawn within one cell. */
#pragma once

#include "draw/pen.h"
#include "draw/surveillance/overlay.h"

/* A pattern is hatching, or the arms of beam that run from a cell's centre to its sides. It holds
 * three sets of GsDirections. */
#define GS_ARMS(directions) (directions)
#define GS_ENDS(directions) ((directions) << 4) /* those arms stop short, at a crossbar */
#define GS_THICK(directions) ((directions) << 8)
#define GS_PATTERN_HATCH (1 << 12)
#define GS_PATTERN_CROSS (1 << 13)

/* A mark is a ring, or a camera's type and facing. */
#define GS_CAMERA_MARK(type, facing) ((type) << 4 | (facing))
#define GS_RING_MARK 1
#define GS_SHAPE_MARK (1 << 8) /* a camera that is not aimed shows its shape */

void gs_surveillance_paint_pattern (const GsPen *pen, guint pattern);
void gs_surveillance_paint_mark (const GsPen *pen, guint mark);
void gs_surveillance_paint_ring (const GsPen *pen, double radius);
void gs_surveillance_paint_icon (const GsPen *pen, char value, guint facing);
void gs_surveillance_paint_note (const GsPen *pen, const GsCamera *camera,
                                 const GsCameraNote *note);
void gs_surveillance_paint_noted_facing (const GsPen *pen, guint turns, guint facing,
                                         gboolean ruled_out);
