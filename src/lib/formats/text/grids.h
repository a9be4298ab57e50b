/* Boards with no size line, whose shape is all there is to go by. */
#pragma once

#include "lib/formats/text/findings.h"

typedef struct GsGrids GsGrids;

GsGrids *gs_grids_new (GsFindings *findings);
void gs_grids_free (GsGrids *self);

/* Whether @line, a row, has just the shape of the rows before it. */
gboolean gs_grids_is_continued_by (const GsGrids *self, const GsLine *line);

/* Whether @line, a number, is a row of packed digits here. @scanner is just past it. */
gboolean gs_grids_takes_number (const GsGrids *self, const GsLine *line, GsScanner scanner);

/* Makes a leading mark, such as "#", of @line a cell, unless every row of its block has one. */
void gs_grids_settle_mark (GsGrids *self, GsLine *line, GsScanner scanner);

gboolean gs_grids_add_row (GsGrids *self, const GsLine *line, GsScanner scanner, GError **error);

/* Ends the rows so far, because @line is something else. */
gboolean gs_grids_interrupt (GsGrids *self, const GsLine *line, GError **error);

/* Tells of a board under a size line, with @gap empty lines between its rows. */
void gs_grids_note_sized (GsGrids *self, const GsBoard *board, guint gap);

/* Decides what had to wait for the whole text. */
gboolean gs_grids_finish (GsGrids *self, GError **error);

/* Warns of each size that is a guess. In a plain list of boards, empty lines leave no doubt. */
void gs_grids_announce_guesses (GsGrids *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsGrids, gs_grids_free)
