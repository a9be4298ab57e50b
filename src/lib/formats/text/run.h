/* Rows of one kind that follow each other with at most empty lines between them. */
#pragma once

#include "lib/formats/text/line.h"

typedef struct {
  guint line;
  guint gap; /* empty lines before it */
  gboolean is_marked;
  gboolean is_lower_case;
} GsRunRow;

typedef struct {
  /* As set by the first row. */
  GsKind kind;
  const GsSpelling *spelling;
  guint width;
  guint first_line;
  GsLead lead;
  gboolean packed;
  gboolean lower_case;

  gboolean has_prefix; /* FALSE while only openers have been seen, which go with any prefix */
  guint prefix;

  guint n_rows;
  guint n_flaws;
  guint spacing;  /* the fewest empty lines between two of its rows */
  guint unbroken; /* rows since the last wider gap */
  gboolean solid; /* some row can hardly be anything else */
  GError *damage; /* the first; from then on rows are only counted */

  GArray *rows; /* of GsRunRow */
  GString *cells;
} GsRun;

void gs_run_init (GsRun *self);
void gs_run_clear (GsRun *self);
void gs_run_reset (GsRun *self);

/* Whether @line is one more row, be it a damaged one. @scanner is just past it. */
gboolean gs_run_takes (const GsRun *self, const GsLine *line, GsScanner scanner);
void gs_run_add (GsRun *self, const GsLine *line, GsScanner scanner);

/* Whether no more empty lines stand before @line than between the rows so far. */
gboolean gs_run_is_next_to (const GsRun *self, const GsLine *line);

/* Whether its rows are as wide as the board that judges give without a size line. */
gboolean gs_run_is_contest_wide (const GsRun *self);

/* Whether @n_rows of its rows make a number of such boards. */
gboolean gs_run_is_contest_boards (const GsRun *self, guint n_rows);

/* How many rows, from @first, belong together. */
guint gs_run_measure_block (const GsRun *self, guint first);

/* Whether some cells are picked out, by the mark or, @or_by_case, by lower case. */
gboolean gs_run_has_marks (const GsRun *self, guint first, guint n_rows, gboolean or_by_case);

/* The height of the figure that @n_rows repeat, if marks are all that tells the copies apart. */
guint gs_run_measure_figure (const GsRun *self, guint first, guint n_rows);

/* Sets @error if the first row or column looks like labels, or the whole like a table of numbers.
 */
gboolean gs_run_check_counting (const GsRun *self, GError **error);

GsBoard *gs_run_cut_board (const GsRun *self, guint first, guint n_rows);

static inline const GsRunRow *
gs_run_get_row (const GsRun *self, guint index)
{
  return &g_array_index (self->rows, GsRunRow, index);
}
