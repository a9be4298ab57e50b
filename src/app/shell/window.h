/* A window shows one document, or the start page while it has none.
 * Emits "editor-changed" after gs_window_set_editor(). */
#pragma once

#include "app/session/workspace.h"
#include "app/shell/application.h"

#define GS_TYPE_WINDOW (gs_window_get_type ())
G_DECLARE_FINAL_TYPE (GsWindow, gs_window, GS, WINDOW, AdwApplicationWindow)

GsWindow *gs_window_new (GsApplication *application);

void gs_window_set_editor (GsWindow *self, GsEditor *editor);

/* Both are NULL on the start page. */
GsEditor *gs_window_get_editor (GsWindow *self);
GsWorkspace *gs_window_get_workspace (GsWindow *self);

/* What the title bar calls a document that has no title; NULL for "Untitled". */
void gs_window_set_file_name (GsWindow *self, const char *name);

/* The document's title, or else its file name, or else "Untitled". */
const char *gs_window_get_document_name (GsWindow *self);

/* Adds win.* actions that are enabled while there is a document. They get the window as data. */
void gs_window_add_document_actions (GsWindow *self, const GActionEntry *entries, guint n_entries);

/* All of these take plain text. */
void gs_window_show_toast (GsWindow *self, const char *text);
void gs_window_show_error (GsWindow *self, const char *heading, const char *body);
