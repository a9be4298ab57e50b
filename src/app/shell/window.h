/* A window shows one session, or the start page while it has none. Its dialogs close with the
 * session that they were about.
 *
 * The application gives each window that is added to it the actions and keys that reach beyond the
 * window: opening, saving and the dialogs. */
#pragma once

#include "app/session/session-list.h"
#include "app/widgets/notices.h"

#define GS_TYPE_WINDOW (gs_window_get_type ())
G_DECLARE_FINAL_TYPE (GsWindow, gs_window, GS, WINDOW, AdwApplicationWindow)

GsWindow *gs_window_new (GtkApplication *application, GsSessionList *sessions);

GsSessionList *gs_window_get_sessions (GsWindow *self);

/* Closes the session before it, if any, and presents the window. */
void gs_window_show_session (GsWindow *self, GsSession *session);

/* Both are NULL on the start page. */
GsSession *gs_window_get_session (GsWindow *self);
GsWorkspace *gs_window_get_workspace (GsWindow *self);

/* The window that shows @session. */
GsWindow *gs_window_find (GtkApplication *application, GsSession *session);

/* Whether another session may take the place of this one without anything being missed. */
gboolean gs_window_is_vacant (GsWindow *self);

/* How far saving has come; see saving.c. */
typedef struct {
  gboolean busy;    /* saving, or asking about it */
  gboolean closing; /* the window closes once the document is saved */
  gboolean again;   /* Save was asked for while busy */
  GFile *target;    /* the file being saved to, while busy */
} GsSaving;

GsSaving *gs_window_get_saving (GsWindow *self);

typedef enum {
  GS_NEEDS_DOCUMENT,
  GS_NEEDS_DESIGNER, /* a document, outside the Play view */
} GsActionNeed;

/* Adds win.* actions that are enabled while their need is met. They get the window as data. */
void gs_window_add_document_actions (GsWindow *self, GsActionNeed need, const GActionEntry *entries,
                                     guint n_entries);

/* The dialog of this type that the window has, on show or hidden; or NULL. */
GtkWindow *gs_window_find_dialog (GsWindow *self, GType type);

GsNoticeBar *gs_window_get_notices (GsWindow *self);

/* Takes plain text. */
void gs_window_show_toast (GsWindow *self, const char *text);
