/* The characters that stand for a puzzle's cells, worked out once from its descriptor. */
#pragma once

#include "lib/model/puzzle.h"

typedef struct {
  char cells[256];       /* the cell that a character stands for, or 0 */
  guint8 alphabets[256]; /* a bit for each of the puzzle's two spellings that has the character */
  guint8 is_exact[256];  /* the character is the cell itself */
  char empty;            /* what an empty cell of a table stands for */
  char mark;             /* or 0 */
  gboolean is_numeric;   /* all cells are digits, so that rows look like numbers */
} GsSpelling;

const GsSpelling *gs_spelling_get (GsKind kind);

/* A bit for each kind in which @character stands for a cell. */
guint gs_spelling_find_kinds (char character);

/* Whether any character stands for cells of two kinds. */
gboolean gs_spellings_overlap (void);
