/* A block of cells that floats over the current board: it can be moved and turned any number of
 * times, as one step of the history, and the cells that it passes over come back. The document
 * always shows the block where it is, so dropping it is just forgetting it. */
#pragma once

#include "lib/model/editor.h"
#include "lib/model/shapes.h"

typedef struct {
  GsBoard *under; /* the board without the block; NULL when nothing floats */
  GsBoard *block;
  GsRect place;
  GsStep step;
  GsBoard *shown; /* the board that the editor was left with */
} GsFloating;

/* Whether a block floats at @rect, and the board has not been changed in any other way since. */
gboolean gs_floating_is_at (const GsFloating *self, GsEditor *editor, GsRect rect);

/* Lifts the cells of @rect, leaving blanks under them, unless they float already. */
void gs_floating_lift (GsFloating *self, GsEditor *editor, GsRect rect);

/* Floats as much of @block as fits on the board with its corner at @corner. */
void gs_floating_paste (GsFloating *self, GsEditor *editor, const GsBoard *block, GsPoint corner);

/* These keep the block on the board. */
void gs_floating_move (GsFloating *self, GsEditor *editor, GsPoint corner);
gboolean gs_floating_transform (GsFloating *self, GsEditor *editor, GsTransform transform,
                                GError **error);

/* Takes the block away, and uncovers what is under it. */
void gs_floating_erase (GsFloating *self, GsEditor *editor);

void gs_floating_drop (GsFloating *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsFloating, gs_floating_drop)
