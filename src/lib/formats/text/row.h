/* Reading a piece of a line as cells. */
#pragma once

#include "lib/formats/lines.h"
#include "lib/formats/read-error.h"
#include "lib/formats/spelling.h"
#include "lib/model/board.h"

typedef struct {
  GsKind kind;
  guint kinds;                /* a bit for each kind that it fits just as well */
  const GsSpelling *spelling; /* of that kind; NULL if this is no row */
  guint width;                /* counts what is no cell, too; may exceed GS_MAX_SIDE */
  guint n_flaws;              /* how many are no cell */
  GsSpan flaw;                /* the first of those; empty for an empty field */
  guint n_marks;              /* how many are the puzzle's mark */
  gboolean packed;            /* one word, with nothing between its cells */
  gboolean lower_case;
  GsSpan note; /* whatever follows the cells */
  char cells[GS_MAX_SIDE + 1];
} GsRow;

/* FALSE if @text, which is trimmed, does not start like a row, not even a damaged one. After
 * @max_width cells, a mark or a lone letter starts a note. @preferred settles a tie between kinds.
 */
gboolean gs_row_read (GsRow *row, GsSpan text, guint max_width, GsKind preferred);

gboolean gs_row_is_separator (char character);

/* Returns how many of them were not spaces. */
guint gs_row_skip_separators (GsSpan *text);

/* The refusals that texts and tables share. An empty @flaw is an empty cell. */
gboolean gs_refuse_cell (GsKind kind, GsSpan flaw, guint line, GError **error);
gboolean gs_refuse_row_width (guint width, guint usual, guint line, GError **error);
gboolean gs_refuse_missing_rows (guint size_line, guint rows, guint found, GError **error);
gboolean gs_refuse_row_numbers (guint line, GError **error);
gboolean gs_refuse_column_numbers (guint line, GError **error);
