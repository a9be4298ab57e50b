/* Shared by the files that make up GsCanvas. */
#pragma once

#include "app/session/drag.h"
#include "app/views/canvas/canvas.h"
#include "app/views/canvas/viewport.h"

struct _GsCanvas {
  GtkWidget parent_instance;

  GsWorkspace *workspace;
  GsClickPreview *preview;
  GsViewport viewport;
  guint shown_case;              /* its id */
  const GsWhatIf *shown_map;     /* only compared */
  guint shown_results;           /* of that */
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  GtkWidget *menu;

  /* Pointer. */
  GsDrag drag;
  gboolean has_pointer;
  double pointer_x;
  double pointer_y;
  gboolean on_ruler; /* the press was, so the release opens the menu */
  gboolean panning;
  GsViewport pan_start;
  double pinch_scale;

  /* Keyboard. */
  gboolean space_held;
  gboolean space_panned; /* so releasing Space is not a click */
};

/* Call after changing the viewport. */
void gs_canvas_viewport_changed (GsCanvas *self);

/* Pops up the menu that inserts and deletes lines, pointing at @x, @y. */
void gs_canvas_show_menu (GsCanvas *self, gboolean for_rows, gboolean for_columns, double x,
                          double y);

void gs_canvas_init_pointer (GsCanvas *self);
void gs_canvas_init_keyboard (GsCanvas *self);

/* Works out again which cell the pointer is over. */
void gs_canvas_track_pointer (GsCanvas *self);
