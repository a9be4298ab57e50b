/* What people draw to explain a board: sketches, figures side by side, and pictures of an answer.
 * None of it may become a board, nor get the text refused. */
#pragma once

#include "lib/formats/text/findings.h"

typedef struct GsFigure GsFigure;

/* If a sketch or figures side by side start at @line, returns them and moves @scanner past them.
 * The text up to *@checked is known to start none. */
GsFigure *gs_figure_find (GsScanner *scanner, const GsLine *line, const char **checked);
void gs_figure_free (GsFigure *self);

/* Adds the pieces that are all cells, and warns of the others. */
gboolean gs_figure_add (const GsFigure *self, GsFindings *findings, GError **error);

/* Moves @scanner past the rows under @size if they are the last board again, with signs drawn on.
 */
gboolean gs_figure_skip_redrawn (GsScanner *scanner, const GsLine *size, GsFindings *findings);

/* Removes the boards that are pictures of other ones. @is_explained is for a text with more in it
 * than boards, since a plain list of boards holds no pictures. */
void gs_findings_drop_pictures (GsFindings *findings, gboolean is_explained);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsFigure, gs_figure_free)
