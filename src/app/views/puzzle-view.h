/* What differs between the puzzles in the window. Its strings are yet to be translated. */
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
  const char *attempt_hint;

  /* The panel offers the workspace's live scene an overlay for each board and mode, plays the
   * attempt, and fills in the total and the position on @card. */
  GtkWidget *(*new_panel) (GsWorkspace *workspace, GsAnswerCard *card);

  /* What @cell holds, and its state under @overlay. @proven may be NULL. */
  char *(*describe_cell) (const GsBoard *board, guint cell, const GsOverlay *overlay,
                          const GsSolution *proven);

  /* Only for a puzzle whose solver has an answer before the proof. */
  char *(*describe_bounds) (const GsSolution *solution);

  /* For the rules: a board literal, and a caption with %s for its answer. */
  const char *example;
  const char *example_caption;
} GsPuzzleView;

extern const GsPuzzleView gs_surveillance_view;
extern const GsPuzzleView gs_princesses_view;

const GsPuzzleView *gs_puzzle_view_get (GsKind kind);

/* "Row 4, column 3 · wall", about the current board and the overlay on screen. */
char *gs_describe_cell (GsWorkspace *workspace, guint cell);
