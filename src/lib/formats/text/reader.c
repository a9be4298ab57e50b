#include "lib/formats/text/reader.h"

#include "lib/formats/text/answers.h"
#include "lib/formats/text/figures.h"
#include "lib/formats/text/grids.h"
#include "lib/formats/text/sized.h"
#include "lib/formats/text/unwrap.h"

#include <glib/gi18n-lib.h>

#define MAX_DIVIDERS_SKIPPED 3

typedef struct {
  GsScanner scanner;
  GsFindings *findings;
  GsGrids *grids;
  GsAnswers *answers;
  gboolean has_sized;
  gboolean is_explained;       /* the text has more in it than boards and numbers */
  const char *figures_checked; /* up to here */

  /* A size line with no rows: an end marker, unless a board comes after it. */
  guint marker_line;
  guint marker_rows;
  gboolean marker_too_large;
} Reader;

static void
peek_past_dividers (GsScanner scanner, GsLine *line)
{
  for (guint i = 0; i <= MAX_DIVIDERS_SKIPPED; i++) {
    if (!gs_scanner_next (&scanner, line) || line->type != GS_LINE_DIVIDER)
      return;
  }
}

/* In a grid two cells wide, many rows look like size lines. */
static gboolean
starts_sized_board (const Reader *self, const GsLine *line, const GsLine *next)
{
  if (gs_grids_is_continued_by (self->grids, line))
    return gs_line_fits (next, line->columns) && !next->is_number &&
           (line->columns != 2 || self->has_sized);
  return gs_size_has_rows (line, next);
}

static gboolean
read_sized_board (Reader *self, GsLine *line, GError **error)
{
  if (!gs_grids_interrupt (self->grids, line, error))
    return FALSE;
  if (gs_figure_skip_redrawn (&self->scanner, line, self->findings))
    return TRUE;
  if (!gs_sized_board_read (&self->scanner, line, self->findings, error))
    return FALSE;
  self->has_sized = TRUE;
  gs_grids_note_sized (self->grids,
                       gs_findings_get (self->findings, self->findings->boards->len - 1)->board,
                       line->gap);
  gs_answers_add_row (self->answers, line);
  return TRUE;
}

static gboolean
add_exact_board (Reader *self, const GsLine *size, const GsBoard *board, GError **error)
{
  if (!gs_grids_interrupt (self->grids, size, error))
    return FALSE;
  self->has_sized = TRUE;
  gs_grids_note_sized (self->grids, board, 0);
  gs_answers_add_board (self->answers);
  return gs_findings_add (self->findings, board, size->number, 0, error);
}

static void
warn_of_marker (Reader *self, guint line)
{
  gs_findings_warn (self->findings, line,
                    _ ("This size line has no rows under it, and was taken for an end marker"));
}

static gboolean
read_lone_size (Reader *self, const GsLine *line, const GsLine *next, GError **error)
{
  gboolean too_large = MAX (line->rows, line->columns) > GS_MAX_SIDE;

  /* Two numbers in a comment on some code are seldom a size, and "#1 20" numbers an answer. */
  gboolean unlikely =
      line->prefix != 0 && (next->type == GS_LINE_PROSE || line->body.start[-1] == '#');

  if (self->marker_line != 0 || unlikely) {
    warn_of_marker (self, line->number);
  } else {
    self->marker_line = line->number;
    self->marker_rows = line->rows;
    self->marker_too_large = too_large;
  }
  return gs_grids_interrupt (self->grids, line, error);
}

static gboolean
is_grid_row (const Reader *self, const GsLine *line)
{
  GsLine next;

  if (line->type != GS_LINE_ROW || line->row.width == 0)
    return FALSE;
  if (line->is_number)
    return gs_grids_takes_number (self->grids, line, self->scanner);
  if (line->lead == GS_LEAD_LABEL)
    return gs_scanner_peek (self->scanner, &next) && next.row.kind == line->row.kind &&
           gs_line_fits (&next, line->row.width) && !next.is_size && !next.is_number;
  return TRUE;
}

static gboolean
read_line (Reader *self, GsLine *line, GError **error)
{
  gs_grids_settle_mark (self->grids, line, self->scanner);
  self->is_explained |= line->type != GS_LINE_ROW || line->lead != GS_LEAD_NONE ||
                        line->prefix != 0 || line->has_note;
  if (line->is_size) {
    g_autoptr (GsBoard) exact = gs_grids_is_continued_by (self->grids, line)
                                    ? NULL
                                    : gs_sized_board_read_exact (&self->scanner, line);
    GsLine next;

    if (exact != NULL)
      return add_exact_board (self, line, exact, error);
    peek_past_dividers (self->scanner, &next);
    if (starts_sized_board (self, line, &next))
      return read_sized_board (self, line, error);
    if (line->is_bare_size && !gs_grids_is_continued_by (self->grids, line))
      return read_lone_size (self, line, &next, error);
  }

  g_autoptr (GsFigure) figure = gs_figure_find (&self->scanner, line, &self->figures_checked);

  if (figure != NULL) {
    gs_answers_add_board (self->answers);
    return gs_grids_interrupt (self->grids, &(GsLine){ .type = GS_LINE_END }, error) &&
           gs_figure_add (figure, self->findings, error);
  }
  if (is_grid_row (self, line)) {
    gs_answers_add_row (self->answers, line);
    return gs_grids_add_row (self->grids, line, self->scanner, error);
  }
  gs_answers_add_line (self->answers, line, self->scanner);
  return gs_grids_interrupt (self->grids, line, error);
}

static gboolean
settle_marker (Reader *self, GError **error)
{
  guint n_boards = self->findings->boards->len;

  if (self->marker_line == 0)
    return TRUE;
  if (n_boards > 0 && (self->marker_too_large ||
                       gs_findings_get (self->findings, n_boards - 1)->line < self->marker_line)) {
    warn_of_marker (self, self->marker_line);
    return TRUE;
  }
  if (self->marker_too_large)
    return gs_refuse_board_size (error, self->marker_line);
  return gs_refuse_missing_rows (self->marker_line, self->marker_rows, 0, error);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  guint one = gs_read_error_get_line (*(GError *const *) a);
  guint other = gs_read_error_get_line (*(GError *const *) b);

  return (one > other) - (one < other);
}

static gboolean
read_lines (Reader *self, GCancellable *cancellable, GError **error)
{
  GsLine line;

  while (gs_scanner_next (&self->scanner, &line)) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        !read_line (self, &line, error))
      return FALSE;
  }
  if (!gs_grids_interrupt (self->grids, &line, error) || !gs_grids_finish (self->grids, error) ||
      !settle_marker (self, error))
    return FALSE;
  gs_answers_finish (self->answers);
  gs_findings_drop_pictures (self->findings, self->is_explained);
  gs_grids_announce_guesses (self->grids);
  if (self->findings->boards->len == 0 && self->findings->damage != NULL) {
    g_propagate_error (error, g_steal_pointer (&self->findings->damage));
    return FALSE;
  }
  g_ptr_array_sort (self->findings->warnings, compare_lines);
  return TRUE;
}

static GsSpan
latest (const GString *changed, GsSpan original)
{
  return changed != NULL ? (GsSpan){ changed->str, changed->str + changed->len } : original;
}

GsFindings *
gs_text_read (GsSpan text, GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) plain = gs_text_unwrap_markup (text);
  g_autoptr (GString) unwrapped = gs_text_unwrap_literals (latest (plain, text));
  g_autoptr (GsFindings) findings = gs_findings_new ();
  g_autoptr (GsGrids) grids = gs_grids_new (findings);
  g_autoptr (GsAnswers) answers = gs_answers_new (findings);
  Reader self = {
    .scanner = gs_scanner_start (latest (unwrapped, latest (plain, text))),
    .findings = findings,
    .grids = grids,
    .answers = answers,
  };

  self.figures_checked = self.scanner.rest.start;
  return read_lines (&self, cancellable, error) ? g_steal_pointer (&findings) : NULL;
}
