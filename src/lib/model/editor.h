/* A document that is being edited: its history, the case on show, and whether it is saved.
 * It belongs to one thread and needs no window.
 *
 * Emits "changed" once after any of that has changed, and "refused" (const char *cause) for an edit
 * that would make the document too large to save. */
#pragma once

#include "lib/model/edit.h"

#include <gio/gio.h>

#define GS_TYPE_EDITOR (gs_editor_get_type ())
G_DECLARE_FINAL_TYPE (GsEditor, gs_editor, GS, EDITOR, GObject)

/* Edits applied one after another with the same GsStep are undone as one. */
typedef guint GsStep;
#define GS_OWN_STEP ((GsStep) 0)

/* Names one state of the document. Undoing back to a state brings its revision back. */
typedef guint GsRevision;

/* Takes @document, which has at least one case, and counts it as saved. */
GsEditor *gs_editor_new (GsDocument *document);

const GsDocument *gs_editor_get_document (GsEditor *self);
guint gs_editor_get_current (GsEditor *self);
void gs_editor_set_current (GsEditor *self, guint index);
const GsCase *gs_editor_get_case (GsEditor *self);
const GsBoard *gs_editor_get_board (GsEditor *self);
GsRules gs_editor_get_rules (GsEditor *self);

/* Where the case with this GsCase.id is now. FALSE if it is gone. */
gboolean gs_editor_find_case (GsEditor *self, guint id, guint *index);

GsStep gs_editor_new_step (GsEditor *self);

/* Takes @edit, which may be NULL, and shows the case that it changed. */
void gs_editor_apply (GsEditor *self, GsStep step, GsEdit *edit);

/* The same, but it sets @error instead of emitting "refused". */
gboolean gs_editor_try_apply (GsEditor *self, GsStep step, GsEdit *edit, GError **error);

/* If @step is the last thing that happened, takes it back as if it never had. A drag uses this to
 * redraw its shape, and to be abandoned. */
void gs_editor_retract (GsEditor *self, GsStep step);

gboolean gs_editor_can_undo (GsEditor *self);
gboolean gs_editor_can_redo (GsEditor *self);
void gs_editor_undo (GsEditor *self);
void gs_editor_redo (GsEditor *self);

/* A save notes the revision along with its copy of the document, and marks it when it is done. */
GsRevision gs_editor_get_revision (GsEditor *self);
void gs_editor_mark_saved (GsEditor *self, GsRevision revision);

/* No revision counts as saved any more, as with a recovered draft. */
void gs_editor_mark_unsaved (GsEditor *self);
gboolean gs_editor_is_modified (GsEditor *self);
