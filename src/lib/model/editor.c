#include "lib/model/editor.h"

#include "lib/base/signals.h"
#include "lib/model/size.h"

#define NO_REVISION ((GsRevision) 0)

typedef struct {
  GsRevision other_side; /* the revision that replaying the edits leads to */
  GPtrArray *edits;      /* replayed from the last to the first */
} Step;

struct _GsEditor {
  GObject parent_instance;

  GsDocument *document;
  guint current;

  GPtrArray *undo; /* of Step, the next one last */
  GPtrArray *redo;
  GsStep open_step;        /* on top of undo, and may still grow */
  GPtrArray *shelved_redo; /* comes back if the open step is retracted */

  guint last_id; /* cases, steps and revisions draw on it alike */
  GsRevision revision;
  GsRevision saved;
};

static guint changed_signal;
static guint refused_signal;

G_DEFINE_FINAL_TYPE (GsEditor, gs_editor, G_TYPE_OBJECT)

static void
step_free (gpointer data)
{
  Step *step = data;

  g_ptr_array_unref (step->edits);
  g_free (step);
}

static GPtrArray *
edits_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gs_edit_free);
}

static gpointer
pop (GPtrArray *stack)
{
  return g_ptr_array_steal_index (stack, stack->len - 1);
}

static void
identify_cases (GsEditor *self, guint position, guint n_cases)
{
  for (guint i = position; i < position + n_cases; i++) {
    GsCase *item = gs_document_get_case (self->document, i);

    if (item->id == 0)
      item->id = ++self->last_id;
  }
}

static void
perform (GsEditor *self, GsEdit *edit)
{
  guint shown = gs_editor_get_case (self)->id;
  GsChange change = gs_edit_apply (edit, self->document);

  identify_cases (self, change.position, change.added);
  if (change.type == GS_CHANGE_ORDER)
    gs_editor_find_case (self, shown, &self->current);
  else if (change.type != GS_CHANGE_PROPERTIES)
    self->current = MIN (change.position, self->document->cases->len - 1);
}

/* Undoes or redoes @step, leaving it ready to be replayed the other way. */
static void
replay (GsEditor *self, Step *step)
{
  g_autoptr (GPtrArray) edits = step->edits;
  GsRevision left = self->revision;

  self->revision = step->other_side;
  step->other_side = left;
  step->edits = edits_new ();
  while (edits->len > 0) {
    GsEdit *edit = pop (edits);

    perform (self, edit);
    g_ptr_array_add (step->edits, edit);
  }
}

static void
announce (GsEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
close_step (GsEditor *self)
{
  self->open_step = GS_OWN_STEP;
  g_ptr_array_set_size (self->shelved_redo, 0);
}

static void
swap_redo_with_shelf (GsEditor *self)
{
  GPtrArray *redo = self->redo;

  self->redo = self->shelved_redo;
  self->shelved_redo = redo;
}

static gboolean
is_open (GsEditor *self, GsStep step)
{
  return step != GS_OWN_STEP && step == self->open_step;
}

GsStep
gs_editor_new_step (GsEditor *self)
{
  return ++self->last_id;
}

void
gs_editor_apply (GsEditor *self, GsStep step, GsEdit *edit)
{
  g_autoptr (GError) error = NULL;

  if (!gs_editor_try_apply (self, step, edit, &error))
    g_signal_emit (self, refused_signal, 0, error->message);
}

gboolean
gs_editor_try_apply (GsEditor *self, GsStep step, GsEdit *edit, GError **error)
{
  if (edit == NULL)
    return TRUE;

  gsize growth = gs_edit_measure_growth (edit, self->document);

  if (growth > 0 && !gs_document_check_room (self->document, growth, error)) {
    gs_edit_free (edit);
    return FALSE;
  }
  if (!is_open (self, step)) {
    Step opened = { .other_side = self->revision, .edits = edits_new () };

    close_step (self);
    swap_redo_with_shelf (self);
    self->open_step = step;
    g_ptr_array_add (self->undo, g_memdup2 (&opened, sizeof opened));
  }

  Step *top = g_ptr_array_index (self->undo, self->undo->len - 1);

  g_ptr_array_add (top->edits, edit);
  self->revision = ++self->last_id;
  perform (self, edit);
  announce (self);
  return TRUE;
}

void
gs_editor_retract (GsEditor *self, GsStep step)
{
  if (!is_open (self, step))
    return;

  Step *top = pop (self->undo);

  swap_redo_with_shelf (self);
  close_step (self);
  replay (self, top);
  step_free (top);
  announce (self);
}

static void
move_step (GsEditor *self, GPtrArray *from, GPtrArray *to)
{
  if (from->len == 0)
    return;

  Step *step = pop (from);

  close_step (self);
  g_ptr_array_add (to, step);
  replay (self, step);
  announce (self);
}

void
gs_editor_undo (GsEditor *self)
{
  move_step (self, self->undo, self->redo);
}

void
gs_editor_redo (GsEditor *self)
{
  move_step (self, self->redo, self->undo);
}

gboolean
gs_editor_can_undo (GsEditor *self)
{
  return self->undo->len > 0;
}

gboolean
gs_editor_can_redo (GsEditor *self)
{
  return self->redo->len > 0;
}

const GsDocument *
gs_editor_get_document (GsEditor *self)
{
  return self->document;
}

guint
gs_editor_get_current (GsEditor *self)
{
  return self->current;
}

void
gs_editor_set_current (GsEditor *self, guint index)
{
  g_return_if_fail (index < self->document->cases->len);

  if (index != self->current) {
    self->current = index;
    announce (self);
  }
}

const GsCase *
gs_editor_get_case (GsEditor *self)
{
  return gs_document_get_case (self->document, self->current);
}

const GsBoard *
gs_editor_get_board (GsEditor *self)
{
  return gs_editor_get_case (self)->board;
}

GsRules
gs_editor_get_rules (GsEditor *self)
{
  return gs_editor_get_case (self)->rules;
}

gboolean
gs_editor_find_case (GsEditor *self, guint id, guint *index)
{
  for (guint i = 0; i < self->document->cases->len; i++) {
    if (gs_document_get_case (self->document, i)->id == id) {
      *index = i;
      return TRUE;
    }
  }
  return FALSE;
}

GsRevision
gs_editor_get_revision (GsEditor *self)
{
  return self->revision;
}

void
gs_editor_mark_saved (GsEditor *self, GsRevision revision)
{
  self->saved = revision;
  announce (self);
}

void
gs_editor_mark_unsaved (GsEditor *self)
{
  gs_editor_mark_saved (self, NO_REVISION);
}

gboolean
gs_editor_is_modified (GsEditor *self)
{
  return self->revision != self->saved;
}

static void
gs_editor_finalize (GObject *object)
{
  GsEditor *self = GS_EDITOR (object);

  gs_document_free (self->document);
  g_ptr_array_unref (self->undo);
  g_ptr_array_unref (self->redo);
  g_ptr_array_unref (self->shelved_redo);
  G_OBJECT_CLASS (gs_editor_parent_class)->finalize (object);
}

static void
gs_editor_class_init (GsEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_editor_finalize;
  changed_signal = gs_signal_new ("changed", GS_TYPE_EDITOR);
  refused_signal = gs_signal_new_with ("refused", GS_TYPE_EDITOR, G_TYPE_STRING);
}

static void
gs_editor_init (GsEditor *self)
{
  self->undo = g_ptr_array_new_with_free_func (step_free);
  self->redo = g_ptr_array_new_with_free_func (step_free);
  self->shelved_redo = g_ptr_array_new_with_free_func (step_free);
  self->revision = self->saved = ++self->last_id;
}

GsEditor *
gs_editor_new (GsDocument *document)
{
  g_assert (document->cases->len > 0);

  GsEditor *self = g_object_new (GS_TYPE_EDITOR, NULL);

  self->document = document;
  for (guint i = 0; i < document->cases->len; i++)
    gs_document_get_case (document, i)->id = ++self->last_id;
  return self;
}
