/* Printing the worksheet. */
#pragma once

#include "app/export/order.h"

/* Solves every page, on a worker thread, so that printing has only to draw. */
gboolean gs_order_prepare_printing (GsOrder *order, GError **error);

/* Takes the worksheet of a prepared @order. */
GtkPrintOperation *gs_order_make_print_operation (GsOrder *order);
