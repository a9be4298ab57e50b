/* What differs between the puzzles when they are drawn. Each descriptor is in the
 * painter.c of its puzzle's folder. */
#pragma once

#include "draw/pen.h"
#include "lib/base/budget.h"
#include "lib/model/reshape.h"
#include "lib/play/attempt.h"
#include "lib/trace/verdict.h"

/* Everything that decides how a cell is drawn: a fill, a pattern on it and a mark on that. Each
 * puzzle numbers its own patterns and marks, from 1. A board has few different looks, however
 * large it is, so on screen each is drawn once and then copied. */
typedef struct {
  GsColour fill;
  guint16 pattern;
  guint16 mark;
} GsLook;

typedef struct {
  GsOverlay *(*new_overlay) (const GsSolution *solution, gboolean with_extras);
  gboolean draws_extras; /* that overlay is richer once the solution has its extras */

  /* Optional: adds one of the things that the answer counts. This may be slow. */
  gboolean (*add_example) (GsOverlay *overlay, const GsSolution *proven, const GsBudget *budget,
                           GError **error);

  /* For a puzzle with searches to trace: where one stands, and what a wrong one missed. */
  GsOverlay *(*new_trace_overlay) (const GsTrace *trace);
  GsOverlay *(*new_verdict_overlay) (const GsTraceVerdict *verdict);

  /* For a puzzle that can be played: the position, and nothing that the player has not found. */
  GsOverlay *(*new_attempt_overlay) (const GsAttempt *attempt);

  /* For a puzzle with a reasoner: the step at @index, on top of what the steps before it found. */
  GsOverlay *(*new_step_overlay) (const GsExplanation *explanation, guint index);

  /* Describes a block of cells in reading order. */
  void (*read_looks) (const GsScene *scene, GsRect cells, GsLook *looks);
  void (*paint_pattern) (const GsPen *pen, guint pattern);
  void (*paint_mark) (const GsPen *pen, guint mark);

  /* For cells too small for any shape: the one colour of a cell, from its value and its shade.
   * A shade is the overlay's byte for the cell, or -1 if get_shades is or returns NULL. */
  const guint8 *(*get_shades) (const GsScene *scene);
  GsColour (*get_colour) (const GsScene *scene, char value, int shade);

  /* Optional: the guint cells that a thumbnail closes in on, or NULL. */
  const GArray *(*get_close_up) (const GsOverlay *overlay);

  /* Optional: what is not a matter of looks, over a block of cells, from the board's corner. */
  void (*annotate) (const GsPen *pen, const GsScene *scene, GsRect cells);

  void (*paint_icon) (const GsPen *pen, char value, guint facing);
  const GsLegendEntry *legend;

  /* Optional. */
  const struct GsPuzzlePage *page;
  const struct GsPuzzleBooklet *booklet;
} GsPuzzlePainter;

#define GS_DECLARE_PAINTER(name, NAME) extern const GsPuzzlePainter gs_##name##_painter;
GS_FOR_EACH_PUZZLE (GS_DECLARE_PAINTER)

const GsPuzzlePainter *gs_puzzle_painter_get (GsKind kind);

/* An outdated overlay's fills are mixed with this much of the floor. */
#define GS_OUTDATED_WASH 0.4

/* Two ways to paint a block of cells, from the board's corner. The first needs pen->pixel. */
void gs_paint_cells_raster (const GsPen *pen, const GsScene *scene, GsRect cells);
void gs_paint_cells_vector (const GsPen *pen, const GsScene *scene, GsRect cells);
