/* A decorative picture of a board, as large as fits, in the style of the desktop. */
#pragma once

#include "draw/overlay.h"

#include <adwaita.h>

#define GS_TYPE_BOARD_PICTURE (gs_board_picture_get_type ())
G_DECLARE_FINAL_TYPE (GsBoardPicture, gs_board_picture, GS, BOARD_PICTURE, GtkDrawingArea)

/* A @sketch has no grid or characters, and closes in on an outlined group. */
GsBoardPicture *gs_board_picture_new (int width, int height, gboolean sketch);

/* Either may be NULL. */
void gs_board_picture_show (GsBoardPicture *self, const GsBoard *board, const GsOverlay *overlay);
const GsOverlay *gs_board_picture_get_overlay (GsBoardPicture *self);
