/* One open document: its editor, the file that it came from, its draft and its workspace.
 *
 * Signals:
 *   changed ()                         the document, whether it is saved, or its file
 *   draft-failed (const char *cause)   unsaved changes cannot be kept safe */
#pragma once

#include "app/session/draft-file.h"
#include "app/session/workspace.h"

#define GS_TYPE_SESSION (gs_session_get_type ())
G_DECLARE_FINAL_TYPE (GsSession, gs_session, GS, SESSION, GObject)

/* Takes @document, and @recovered, the draft that it was recovered from. That and @origin may be
 * NULL. */
GsSession *gs_session_new (GsDocument *document, const GsOrigin *origin, GsDraftFile *recovered,
                           GsScheduler *scheduler, GSettings *settings);

GsEditor *gs_session_get_editor (GsSession *self);
GsWorkspace *gs_session_get_workspace (GsSession *self);

/* Never NULL. */
const GsOrigin *gs_session_get_origin (GsSession *self);

/* The document's title, or else its file's name, or else "Untitled". */
char *gs_session_dup_name (GsSession *self);

/* Whether it holds nothing that anyone could miss. */
gboolean gs_session_is_untouched (GsSession *self);

/* What must hold of the file that is there, if there is one. */
typedef enum {
  GS_EXPECT_UNCHANGED, /* it is as the document's origin says */
  GS_EXPECT_NO_FILE,   /* the user has not been asked about replacing it */
  GS_EXPECT_ANYTHING,
} GsExpectation;

/* Saves the document as it is now, and makes @file its own. @taken, which may be NULL, lists the
 * GFiles of other sessions, which are refused with G_IO_ERROR_BUSY. A failed expectation is
 * G_IO_ERROR_WRONG_ETAG. */
void gs_session_save_async (GsSession *self, GFile *file, GsExpectation expectation,
                            GPtrArray *taken, GAsyncReadyCallback callback, gpointer user_data);
gboolean gs_session_save_finish (GsSession *self, GAsyncResult *result, GError **error);

/* The GFiles that no export may replace: its own, and those that its boards were read from. */
GPtrArray *gs_session_dup_files (GsSession *self);

/* For when the program may be about to end: writes the draft without the usual delay. */
void gs_session_flush_draft (GsSession *self);

/* For good: the user has chosen to lose the unsaved changes. */
void gs_session_discard_draft (GsSession *self);
