/* Plain listing of connected sets of seats, for small boards and for adjacency that is wrong. */
#pragma once

#include "lib/model/board.h"

#define GS_MAX_NEIGHBOURS 4

/* Stores the seats beside @cell and returns how many there are. With @wrap, the end of a row
 * touches the start of the next. */
guint gs_list_neighbours (const GsBoard *board, guint cell, gboolean wrap,
                          guint neighbours[GS_MAX_NEIGHBOURS]);

typedef void (*GsSetFunc) (const guint *cells, gpointer user_data);

/* Calls @func once for each connected set of @size seats. FALSE if that took over @max_steps. */
gboolean gs_foreach_connected_set (const GsBoard *board, guint size, gboolean wrap,
                                   gint64 max_steps, GsSetFunc func, gpointer user_data);
