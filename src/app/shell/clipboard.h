/* Boards on the clipboard. Other programs always get exact judge text. */
#pragma once

#include "app/session/workspace.h"

void gs_clipboard_copy_board (GsWorkspace *workspace);

/* Copies the selection, and marks it as a block for pasting back into a board. */
void gs_clipboard_copy_selection (GsWorkspace *workspace);

/* Floats a copied selection at the cursor. FALSE if the clipboard holds anything else. */
gboolean gs_clipboard_paste_block (GsWorkspace *workspace);
