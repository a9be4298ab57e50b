/* A board with the reasons for its answer, and how it should look. */
#pragma once

#include "draw/overlay.h"

#include <cairo.h>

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
  guint pointed_cell; /* what is here may show more of itself */
} GsScene;

/* One entry of a legend. */
typedef struct {
  const char *label; /* to be translated */
  double aspect;     /* the swatch's width over its height */
  gboolean (*applies) (const GsScene *scene);
  void (*paint) (cairo_t *cr, const GsScene *scene, double height);
} GsLegendEntry;
