/* The open documents of an application and what they share: the scheduler and the settings. It
 * knows which session has which file, and finds the drafts that a crash left behind. */
#pragma once

#include "app/session/session.h"

#define GS_TYPE_SESSION_LIST (gs_session_list_get_type ())
G_DECLARE_FINAL_TYPE (GsSessionList, gs_session_list, GS, SESSION_LIST, GObject)

GsSessionList *gs_session_list_new (GSettings *settings);

GsScheduler *gs_session_list_get_scheduler (GsSessionList *self);
GSettings *gs_session_list_get_settings (GsSessionList *self);

/* Takes @document; @origin may be NULL. The session is the list's until it is closed. */
GsSession *gs_session_list_open (GsSessionList *self, GsDocument *document, const GsOrigin *origin);
void gs_session_list_close (GsSessionList *self, GsSession *session);

/* The session whose Save writes to @file, or NULL. */
GsSession *gs_session_list_find (GsSessionList *self, GFile *file);

/* The GFiles that Save writes to in the sessions besides @session. */
GPtrArray *gs_session_list_dup_other_files (GsSessionList *self, GsSession *session);

/* Opens a session for each draft that no running editor holds. */
void gs_session_list_recover_async (GsSessionList *self, GAsyncReadyCallback callback,
                                    gpointer user_data);

/* Returns those sessions. @failures gets a GError for each draft that could not be read. */
GPtrArray *gs_session_list_recover_finish (GsSessionList *self, GAsyncResult *result,
                                           GPtrArray **failures);

/* Starts writing every draft that is due. */
void gs_session_list_flush_drafts (GsSessionList *self);

/* Waits until all that must reach the disk has, and no worker is left. */
void gs_session_list_shut_down (GsSessionList *self);
