/* Keeps a draft of an editor's document on disk for as long as it has unsaved changes.
 * Emits "failed" (const char *message) when a write fails after one that did not. */
#pragma once

#include "app/session/draft-file.h"
#include "lib/model/editor.h"
#include "lib/solve/scheduler.h"

#define GS_TYPE_DRAFT (gs_draft_get_type ())
G_DECLARE_FINAL_TYPE (GsDraft, gs_draft, GS, DRAFT, GObject)

/* Takes @recovered, the file that the document was recovered from, or NULL. */
GsDraft *gs_draft_new (GsEditor *editor, GsScheduler *scheduler, const GsOrigin *origin,
                       GsDraftFile *recovered);

const GsOrigin *gs_draft_get_origin (GsDraft *self);
void gs_draft_set_origin (GsDraft *self, const GsOrigin *origin);

/* Starts a write that is due without the usual delay. Draining the scheduler waits for it. */
void gs_draft_flush (GsDraft *self);

/* Removes the draft for good. Draining the scheduler waits for that. */
void gs_draft_discard (GsDraft *self);
