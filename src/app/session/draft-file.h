/* A draft on disk: a document with its origin in comments on top, and a lock file beside it.
 *
 * The lock is held for as long as the draft belongs to a running editor, and the system lets go of
 * it when that dies. So a draft whose lock can be taken is one to recover. These calls block. */
#pragma once

#include "app/session/origin.h"
#include "lib/model/document.h"

typedef struct GsDraftFile GsDraftFile;

typedef struct {
  GsDocument *document;
  GsOrigin *origin;
  guint current; /* the case on show */
} GsDraftContents;

/* Touches the disk only when it is first written. */
GsDraftFile *gs_draft_file_new (void);

/* Leaves on disk whatever has not been removed. */
void gs_draft_file_free (GsDraftFile *self);

gboolean gs_draft_file_write (GsDraftFile *self, const GsDraftContents *contents, GError **error);
void gs_draft_file_remove (GsDraftFile *self);

/* Takes over the drafts that no running editor holds: an array of GsDraftFile, which it does not
 * own. */
GPtrArray *gs_draft_file_claim_abandoned (void);

/* A draft that cannot be read is kept under another name, which is the error's source. */
gboolean gs_draft_file_read (GsDraftFile *self, GsDraftContents *contents, GError **error);

void gs_draft_contents_clear (GsDraftContents *contents);
