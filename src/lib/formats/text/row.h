/* Reading a piece of a line as cells. */
#pragma once

#include "lib/formats/lines.h"
#include "lib/formats/read-error.h"
#include "lib/model/board.h"

/* How problem statements mark watched floor. It is also a comment prefix. */
#define GS_WATCHED_MARK '#'

typedef struct {
  GsKind kind;
  guint width;     /* counts what is no cell, too; may exceed GS_MAX_SIDE */
  guint n_flaws;   /* how many are no cell */
  GsSpan flaw;     /* the first of those; empty for an empty field */
  guint n_marks;   /* how many are a GS_WATCHED_MARK */
  gboolean packed; /* one word, with nothing between its cells */
  gboolean lower_case;
  GsSpan note; /* whatever follows the cells */
  char cells[GS_MAX_SIDE + 1];
} GsRow;

/* FALSE if @text, which is trimmed, does not start like a row, not even a damaged one. After
 * @max_width cells, a mark or a lone letter starts a note. */
gboolean gs_row_read (GsRow *row, GsSpan text, guint max_width);

/* Whether @character stands for a cell of @kind in some spelling. */
gboolean gs_row_is_cell (GsKind kind, char character);

gboolean gs_row_is_separator (char character);

/* Returns how many of them were not spaces. */
guint gs_row_skip_separators (GsSpan *text);

/* The refusal for a row that has a flaw. */
gboolean gs_row_refuse_flaw (const GsRow *row, guint line, GError **error);
