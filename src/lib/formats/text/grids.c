/* A run of rows is clear, faint or nothing. A clear one is a board, or refuses the text if it is
 * damaged. Where judge text always has a size line, that holds only while no board of the puzzle
 * has one. A faint run, such as a single row, is a board only when the text has nothing else. */
#include "lib/formats/text/grids.h"

#include "lib/formats/text/run.h"

#include <glib/gi18n-lib.h>

#define MIN_CLEAR_LETTERS 5
#define NUMBERS_LOOKED_AT 8

/* The last faint run. */
typedef struct {
  GsBoard *board;
  GError *damage;
  guint line;
  gboolean survives_prose; /* it is believable even with words around it */
  gboolean worth_telling;
} Faint;

struct GsGrids {
  GsFindings *findings;
  GsRun run;
  gboolean run_is_surplus; /* it goes on from the rows of a sized board */
  GsSpan text_before_run;  /* the line right before it, unless that is part of a board */
  guint line_before_run;

  GsSpan previous_text;
  guint previous_line;
  GsKind sized_kind;
  guint sized_width; /* of the previous line if that ended a sized board, or 0 */
  guint sized_gap;
  const char *marks_settled_until;

  gboolean has_prose;
  gboolean has_stacked_figures;
  gboolean has_sized[GS_N_KINDS];
  GError *damage[GS_N_KINDS]; /* of a grid, which counts only if no board turns up with a size */
  Faint faint;
  guint n_faint;
};

GsGrids *
gs_grids_new (GsFindings *findings)
{
  GsGrids *self = g_new0 (GsGrids, 1);

  self->findings = findings;
  gs_run_init (&self->run);
  return self;
}

static void
clear_faint (Faint *faint)
{
  g_clear_pointer (&faint->board, gs_board_unref);
  g_clear_error (&faint->damage);
}

void
gs_grids_free (GsGrids *self)
{
  gs_run_clear (&self->run);
  clear_faint (&self->faint);
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++)
    g_clear_error (&self->damage[kind]);
  g_free (self);
}

static void
skip (GsGrids *self, guint line)
{
  gs_findings_skip_fragment (self->findings, line);
}

static void
skip_grid (GsGrids *self, guint line)
{
  gs_findings_warn (self->findings, line,
                    _ ("This grid was skipped, because it has no size line and others do"));
}

static gboolean
needs_size (const GsGrids *self, GsKind kind)
{
  return self->has_sized[kind] && !gs_puzzle_get (kind)->implies_size;
}

static gboolean
holds (const GsRun *run, char cell)
{
  return memchr (run->cells->str, cell, run->cells->len) != NULL;
}

static gboolean
is_clear (const GsRun *run)
{
  if (!run->solid)
    return FALSE;
  if (!run->spelling->is_numeric)
    return run->n_rows * run->width >= MIN_CLEAR_LETTERS &&
           (run->n_rows > 1 || run->lead == GS_LEAD_NONE);

  char telltale = gs_puzzle_get (run->kind)->notation.telltale;

  /* Programs are full of arrays of small numbers, such as tables of directions. */
  return run->n_rows > 1 &&
         (run->lead != GS_LEAD_ARRAY || (telltale != 0 && holds (run, telltale)));
}

/* "2 2 0 1 0 0" is a whole board that has lost its line breaks. */
static gboolean
is_flattened (const GsRun *run)
{
  const char *cells = run->cells->str;

  return run->n_rows == 1 && run->cells->len > 4 && !run->packed && run->spelling->is_numeric &&
         run->cells->len == 2 + (gsize) (cells[0] - '0') * (cells[1] - '0');
}

static void
keep_faint (GsGrids *self)
{
  GsRun *run = &self->run;
  gboolean in_code = run->lead != GS_LEAD_NONE;
  guint area = run->n_rows * run->width;

  if (self->faint.worth_telling)
    skip (self, self->faint.line);
  clear_faint (&self->faint);
  self->n_faint++;
  if (run->damage == NULL && is_flattened (run))
    gs_refuse (&run->damage, GS_ERROR_INVALID, run->first_line,
               _ ("This looks like a board that has lost its line breaks"));
  self->faint = (Faint){
    .line = run->first_line,
    .survives_prose = run->solid && area >= 3 && !in_code && !run->lower_case &&
                      (!run->spelling->is_numeric || holds (run, run->spelling->empty)),
    .worth_telling = run->lead != GS_LEAD_ARRAY && !run->lower_case &&
                     (run->solid ? area >= (in_code ? 5U : 2U) : area >= 10),
  };
  if (run->damage != NULL)
    self->faint.damage = g_steal_pointer (&run->damage);
  else
    self->faint.board = gs_run_cut_board (run, 0, run->n_rows);
}

static gboolean
add_block (GsGrids *self, guint first, guint n_rows, GError **error)
{
  const GsRun *run = &self->run;
  gboolean contest = gs_run_is_contest_boards (run, n_rows);
  guint height = contest ? run->width : gs_run_measure_figure (run, first, n_rows);
  guint line = gs_run_get_row (run, first)->line;
  gboolean guessed = !contest && run->lead == GS_LEAD_NONE;

  if (first == 0 && self->run_is_surplus && !contest) {
    skip (self, line);
    return TRUE;
  }
  if (height > GS_MAX_SIDE)
    return gs_refuse_board_size (error, line);
  self->has_stacked_figures |= !contest && height < n_rows;
  for (guint row = first; row < first + n_rows; row += height) {
    g_autoptr (GsBoard) board = gs_run_cut_board (run, row, height);
    GsFindingFlags flags = GS_FINDING_UNSIZED | (guessed ? GS_FINDING_GUESSED : 0) |
                           (gs_run_has_marks (run, row, height, TRUE) ? GS_FINDING_MARKED : 0);

    if (!gs_findings_add (self->findings, board, gs_run_get_row (run, row)->line, flags, error))
      return FALSE;
  }
  return TRUE;
}

/* One wrong cell is a slip of the finger. Several make a sketch, or a table of numbers. */
static gboolean
is_sketch (const GsRun *run)
{
  return run->n_flaws > 1 && run->damage->code == GS_ERROR_INVALID &&
         !(gs_run_is_contest_wide (run) && run->n_rows > run->width);
}

static gboolean
add_clear_run (GsGrids *self, GError **error)
{
  GsRun *run = &self->run;

  if (needs_size (self, run->kind)) {
    skip_grid (self, run->first_line);
  } else if (run->damage != NULL ? is_sketch (run) : !gs_run_check_counting (run, &run->damage)) {
    gs_findings_skip_sketch (self->findings, g_steal_pointer (&run->damage));
  } else if (run->damage == NULL) {
    for (guint first = 0, n_rows; first < run->n_rows; first += n_rows) {
      n_rows = gs_run_measure_block (run, first);
      if (!add_block (self, first, n_rows, error))
        return FALSE;
    }
  } else if (gs_puzzle_get (run->kind)->implies_size) {
    g_propagate_error (error, g_steal_pointer (&run->damage));
    return FALSE;
  } else if (self->damage[run->kind] == NULL) {
    self->damage[run->kind] = g_steal_pointer (&run->damage);
  } else {
    skip (self, run->first_line);
  }
  return TRUE;
}

/* Whether @line, right before or after the run, is one of its rows in ruins. */
static gboolean
is_ruined_row (const GsRun *run, const GsLine *line)
{
  if (gs_run_is_contest_boards (run, run->n_rows))
    return FALSE;
  return (!run->packed && gs_line_measure_fields (line, run->kind) == run->width) ||
         (gs_run_is_contest_wide (run) && gs_line_measure_capitals (line) == run->width);
}

static void
check_neighbours (GsGrids *self, const GsLine *next)
{
  GsRun *run = &self->run;
  guint line = 0;
  GsScanner before = gs_scanner_start (self->text_before_run);
  GsLine previous;

  if (!run->solid || run->damage != NULL || self->run_is_surplus)
    return;
  if (gs_scanner_next (&before, &previous) && is_ruined_row (run, &previous))
    line = self->line_before_run;
  else if (gs_run_is_next_to (run, next) && is_ruined_row (run, next))
    line = next->number;
  if (line != 0)
    gs_refuse (&run->damage, GS_ERROR_INVALID, line,
               _ ("This row holds something other than cells"));
}

static gboolean
end_run (GsGrids *self, const GsLine *next, GError **error)
{
  GsRun *run = &self->run;
  gboolean ended = TRUE;

  if (run->n_rows == 0)
    return TRUE;
  check_neighbours (self, next);
  if (self->run_is_surplus && (run->n_rows == 1 || !is_clear (run)))
    skip (self, run->first_line);
  else if (is_clear (run))
    ended = add_clear_run (self, error);
  else
    keep_faint (self);
  gs_run_reset (run);
  return ended;
}

gboolean
gs_grids_is_continued_by (const GsGrids *self, const GsLine *line)
{
  const GsRun *run = &self->run;

  return gs_run_is_next_to (run, line) && line->row.kind == run->kind &&
         line->row.width == run->width && line->prefix == run->prefix && run->solid;
}

gboolean
gs_grids_takes_number (const GsGrids *self, const GsLine *line, GsScanner scanner)
{
  const GsRun *run = &self->run;
  guint width = line->row.width;
  GsSpan digits = line->body;
  GsLine next;
  guint value;

  if (!line->row.packed)
    return FALSE;
  /* No answer exceeds the area. */
  gs_span_skip_number (&digits, &value);
  if (gs_run_is_next_to (run, line) && run->packed && run->spelling->is_numeric)
    return width == run->width || value > run->n_rows * run->width;

  for (guint i = 0; i < NUMBERS_LOOKED_AT && gs_scanner_next (&scanner, &next); i++) {
    if (next.type != GS_LINE_ROW || !next.row.packed || !gs_line_is_numeric (&next) ||
        next.has_note || !gs_width_is_near (next.row.width, width))
      return FALSE;
    if (!next.is_number || (next.row.width == width && next.row.n_flaws == 0 &&
                            width >= (self->findings->boards->len > 0 ? G_MAXUINT : 3U)))
      return TRUE;
  }
  return FALSE;
}

void
gs_grids_settle_mark (GsGrids *self, GsLine *line, GsScanner scanner)
{
  const GsRun *run = &self->run;

  if (!gs_line_starts_with_mark (line))
    return;
  if (gs_run_is_next_to (run, line) && run->spelling->cells[(guint8) *line->text.start] != 0 &&
      run->prefix == 0 && gs_line_take_mark_as_cell (line, run->width))
    return;

  GsLine marked = *line;
  GsLine next;

  if (line->text.start <= self->marks_settled_until || !gs_line_take_mark_as_cell (&marked, 0))
    return;
  for (guint spacing = G_MAXUINT; gs_scanner_next (&scanner, &next) && next.gap <= spacing;
       spacing = next.gap) {
    if (!gs_line_take_mark_as_cell (&next, marked.row.width)) {
      if (next.type == GS_LINE_ROW && next.prefix == 0 && !next.is_size && !next.is_number &&
          next.row.kind == marked.row.kind && next.row.width == marked.row.width)
        *line = marked;
      return;
    }
    self->marks_settled_until = next.text.start;
  }
}

gboolean
gs_grids_add_row (GsGrids *self, const GsLine *line, GsScanner scanner, GError **error)
{
  if (!gs_run_takes (&self->run, line, scanner)) {
    if (!end_run (self, line, error))
      return FALSE;
    self->run_is_surplus = line->row.kind == self->sized_kind && line->gap <= self->sized_gap &&
                           self->sized_width != 0 && !line->assigns &&
                           (line->row.width == self->sized_width || !gs_line_is_doubtful (line));
    self->text_before_run = line->gap == 0 ? self->previous_text : (GsSpan){ NULL, NULL };
    self->line_before_run = self->previous_line;
  }
  self->sized_width = 0;
  self->previous_text = gs_line_is_doubtful (line) ? line->text : (GsSpan){ NULL, NULL };
  self->previous_line = line->number;
  gs_run_add (&self->run, line, scanner);
  return TRUE;
}

gboolean
gs_grids_interrupt (GsGrids *self, const GsLine *line, GError **error)
{
  self->has_prose |= line->type == GS_LINE_PROSE || line->lead == GS_LEAD_LABEL;
  self->previous_text = line->text;
  self->previous_line = line->number;
  self->sized_width = 0;
  return end_run (self, line, error);
}

void
gs_grids_note_sized (GsGrids *self, const GsBoard *board, guint gap)
{
  self->sized_kind = board->kind;
  self->sized_width = board->columns;
  self->sized_gap = gap;
  self->previous_text = (GsSpan){ NULL, NULL };
  self->has_sized[board->kind] = TRUE;
}

static gboolean
decide_faint (GsGrids *self, GError **error)
{
  Faint *faint = &self->faint;

  if (self->findings->boards->len > 0 || self->findings->damage != NULL || self->n_faint != 1 ||
      (self->has_prose && !faint->survives_prose)) {
    if (faint->worth_telling)
      skip (self, faint->line);
    return TRUE;
  }
  if (faint->board != NULL)
    return gs_findings_add (self->findings, faint->board, faint->line, 0, error);
  g_propagate_error (error, g_steal_pointer (&faint->damage));
  return FALSE;
}

gboolean
gs_grids_finish (GsGrids *self, GError **error)
{
  GsFindings *findings = self->findings;

  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    if (self->damage[kind] != NULL && !needs_size (self, kind)) {
      g_propagate_error (error, g_steal_pointer (&self->damage[kind]));
      return FALSE;
    }
    if (self->damage[kind] != NULL)
      skip (self, gs_read_error_get_line (self->damage[kind]));
  }
  for (guint i = 0; i < findings->boards->len; i++) {
    GsFinding *finding = gs_findings_get (findings, i);

    if ((finding->flags & GS_FINDING_UNSIZED) && needs_size (self, finding->board->kind)) {
      skip_grid (self, finding->line);
      g_clear_pointer (&finding->board, gs_board_unref);
    }
  }
  gs_findings_compact (findings);
  return decide_faint (self, error);
}

void
gs_grids_announce_guesses (GsGrids *self)
{
  GsFindings *findings = self->findings;

  for (guint i = 0; i < findings->boards->len; i++) {
    const GsFinding *finding = gs_findings_get (findings, i);
    const GsPuzzle *puzzle = gs_puzzle_get (finding->board->kind);
    gboolean is_odd_one = puzzle->implies_size && finding->board->columns == puzzle->contest_side &&
                          findings->boards->len > 1;

    if ((finding->flags & GS_FINDING_BESIDE) && i > 0 &&
        gs_findings_get (findings, i - 1)->line == finding->line)
      gs_findings_warn (findings, finding->line,
                        _ ("Figures side by side were read as separate boards"));
    else if ((finding->flags & GS_FINDING_GUESSED) &&
             (self->has_prose || self->has_stacked_figures || is_odd_one))
      gs_findings_announce_size (findings, finding->board, finding->line);
  }
}
