/* A board with the reasons for its answer, and how it should look. */
#pragma once

#include "lib/princesses/heat.h"
#include "lib/solve/solution.h"
#include "lib/surveillance/layout.h"

/* What is drawn over a board. Any part may be NULL, and a puzzle ignores those of others. The
 * parts are immutable, and an overlay holds a reference to each. */
typedef struct {
  GsLayout *layout;
  GsHeat *heat;
  GArray *group; /* guint cells to outline; they need not be connected */
} GsOverlay;

typedef enum {
  GS_STYLE_LIGHT,
  GS_STYLE_DARK,
  GS_STYLE_HIGH_CONTRAST,
  GS_STYLE_HIGH_CONTRAST_DARK,
  GS_STYLE_PAPER, /* legible in greyscale, and sparing with ink */
} GsStyle;

/* Borrows everything. */
typedef struct {
  const GsBoard *board;
  const GsOverlay *overlay; /* NULL for the bare board */
  GsStyle style;

  /* The overlay belongs to an earlier revision of the same size. It is drawn as washed-out fills
   * alone, so that the board does not flash while the next answer is on its way. */
  gboolean outdated;

  gboolean has_pointer;
  guint pointed_cell; /* a camera here shows its own cells */
} GsScene;

/* Fills an empty overlay with what @solution has to show: its layout, or its heat map. */
void gs_overlay_init_from_solution (GsOverlay *self, const GsSolution *solution);
void gs_overlay_init_copy (GsOverlay *self, const GsOverlay *other);
void gs_overlay_clear (GsOverlay *self);
gboolean gs_overlay_is_empty (const GsOverlay *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsOverlay, gs_overlay_clear)
