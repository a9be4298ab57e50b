/* Boards on the clipboard. Other programs always get exact judge text. */
#pragma once

#include "app/shell/window.h"

void gs_clipboard_copy_board (GsWindow *window);

/* Copies the selection, and marks it as a block for pasting back into a board. */
void gs_clipboard_copy_selection (GsWindow *window);

/* Puts a block at the cursor. The boards in any other text become new cases. */
void gs_clipboard_paste (GsWindow *window);
