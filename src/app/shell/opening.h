/* Getting documents into windows. All reading happens on worker threads. */
#pragma once

#include "app/shell/window.h"

/* Where a document is asked for, and how. */
typedef struct {
  GtkApplication *application;
  GsSessionList *sessions;

  /* May be NULL. It is reused if it is vacant, and otherwise stays as it is, also when the input is
   * refused. */
  GsWindow *window;
  GsView view;
} GsOpener;

GsOpener gs_opener_for_window (GsWindow *window);

/* Takes @document, which has no file, and returns the window that it is in. */
GsWindow *gs_open_document (GsOpener opener, GsDocument *document);

/* @paths may also be URIs. Each .gridsmith file opens by itself; the rest are imported together, in
 * natural order. */
void gs_open_paths (GsOpener opener, char **paths);

/* The boards in @text become new cases of @window's document, as one step of its history. Those of
 * another kind make a new document. */
void gs_open_text (GsWindow *window, const char *text);

/* The same for the text on the clipboard. */
void gs_open_clipboard (GsWindow *window);
