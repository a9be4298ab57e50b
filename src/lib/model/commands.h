/* What a person can do to a document, each as one step of its history. A command that would break
 * a limit or lose cells changes nothing and says why. Board commands act on the current case. */
#pragma once

#include "lib/model/editor.h"

/* Inserts copies of @cases and shows the first. */
gboolean gs_editor_insert_cases (GsEditor *self, guint position, GsCase *const *cases,
                                 guint n_cases, GError **error);

/* The same, at the end of the list. The blank case of a new document makes way for them. */
gboolean gs_editor_append_cases (GsEditor *self, const GPtrArray *cases, GError **error);

/* @indices are guint, in rising order. Removing every case leaves a blank one. */
void gs_editor_remove_cases (GsEditor *self, const GArray *indices);

/* Gathers the cases, so that the first of them is at @to or as near to it as they fit. */
void gs_editor_move_cases (GsEditor *self, const GArray *indices, guint to);

/* @after is of the size of the current board. */
void gs_editor_set_cells (GsEditor *self, GsStep step, const GsBoard *after);
void gs_editor_fill_rect (GsEditor *self, GsStep step, GsRect rect, char value);

/* Keeps the content at the top left. */
void gs_editor_resize (GsEditor *self, GsStep step, guint rows, guint columns);

/* Replaces @n_removed rows or columns with @n_blank blank ones. */
gboolean gs_editor_splice_lines (GsEditor *self, GsAxis axis, guint position, guint n_removed,
                                 guint n_blank, GError **error);
