/* What differs between the puzzles in the window. Each descriptor is in the view.c of its
 * puzzle's folder. Its strings are yet to be translated. */
#pragma once

#include "app/views/design/answer-card.h"

typedef struct {
  GsKind kind;
  char value;
  const char *name; /* short, for the palette */
  const char *description;
} GsBrush;

typedef struct {
  const GsBrush *brushes; /* ends with one whose name is NULL */
  const char *overlay_name;
  const char *invitation; /* what to do first on a blank board */

  /* Optional. The panel offers the workspace an overlay for each board and mode, and fills in the
   * total and the position on @card. Without one, the board shows the solution's own overlay. */
  GtkWidget *(*new_panel) (GsWorkspace *workspace, GsAnswerCard *card);

  /* What @cell holds, and its state under @overlay. @proven may be NULL. */
  char *(*describe_cell) (const GsBoard *board, guint cell, const GsOverlay *overlay,
                          const GsSolution *proven);

  /* For the start page: a line about the puzzle, and a small board literal. */
  const char *summary;
  const char *sample;

  /* For the rules: a board literal, and a caption with %s for its answer. */
  const char *example;
  const char *example_caption;
} GsPuzzleView;

#define GS_DECLARE_VIEW(name, NAME) extern const GsPuzzleView gs_##name##_view;
GS_FOR_EACH_PUZZLE (GS_DECLARE_VIEW)

const GsPuzzleView *gs_puzzle_view_get (GsKind kind);

/* "Row 4, column 3 · wall", about the current board and the overlay on screen. */
char *gs_describe_cell (GsWorkspace *workspace, guint cell);

GtkWidget *gs_brush_icon_new (const GsBrush *brush, int size);
