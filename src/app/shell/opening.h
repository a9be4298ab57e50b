/* Getting documents into windows. All reading happens on worker threads.
 *
 * @window is where the request was made, or NULL. It is reused if it is vacant, and otherwise
 * stays as it is, also when the input is refused. */
#pragma once

#include "app/shell/window.h"

/* Shows a document that has no file, and returns the window that it is in. */
GsWindow *gs_open_editor (GsWindow *window, GsEditor *editor);

/* Each .gridsmith file opens by itself; the rest are imported together, in natural order. */
void gs_open_paths (GsWindow *window, char **paths);

/* The boards in @text become new cases of @window's document, as one step of its history. Those of
 * another kind make a new document. */
void gs_open_text (GsWindow *window, const char *text);

/* The same for the text on the clipboard. */
void gs_open_clipboard (GsWindow *window);
