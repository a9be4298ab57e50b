/* The one painter for the canvas, thumbnails, pictures and paper. Safe on any thread. */
#pragma once

#include "draw/scene.h"
#include "lib/base/budget.h"

#include <cairo.h>

/* What @solution has to show, such as its layout. Without its extras, such as the heat map, the
 * overlay takes little memory and suits a small picture. */
GsOverlay *gs_overlay_new_for_solution (const GsSolution *solution, gboolean with_extras);

/* A brief overlay with one of the things that the answer counts, if it counts any. This may be
 * slow. */
GsOverlay *gs_overlay_new_example (const GsSolution *proven, const GsBudget *budget,
                                   GError **error);

/* Paints the board and its frame with the top left corner at the origin. The cost follows the
 * clip, not the board, and detail drops away as @cell_size shrinks, to well below a pixel. */
void gs_paint_board (cairo_t *cr, const GsScene *scene, double cell_size);

/* A simplified board, as large as fits, centred in the box at the origin. With a group in the
 * overlay it shows that group, closing in on it when the board is large. */
void gs_paint_thumbnail (cairo_t *cr, const GsScene *scene, double width, double height);

/* One cell value on its own in a square at the origin, for palettes and lists. A camera takes
 * @facing, or its usual one for 0. */
void gs_paint_cell_icon (cairo_t *cr, GsKind kind, char value, guint facing, GsStyle style,
                         double size);

/* Ends with an entry whose label is NULL. */
const GsLegendEntry *gs_legend_get (GsKind kind);
