#include "lib/model/editor.h"

#include "lib/base/signals.h"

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

  guint last_id; /* steps and revisions draw on it alike */
  GsRevision revision;
  GsRevision saved;
};

enum {
  PROP_CURRENT = 1,
  PROP_MODIFIED,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};
enum {
  CASE_CHANGED,
  LIST_CHANGED,
  PROPERTIES_CHANGED,
  CHANGED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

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
perform (GsEditor *self, GsEdit *edit)
{
  GsChange change = gs_edit_apply (edit, self->document);

  if (change.type != GS_CHANGE_PROPERTIES)
    self->current = MIN (change.position, self->document->cases->len - 1);

  if (change.type == GS_CHANGE_CASE)
    g_signal_emit (self, signals[CASE_CHANGED], 0, change.position);
  else if (change.type == GS_CHANGE_LIST)
    g_signal_emit (self, signals[LIST_CHANGED], 0, change.position, change.removed, change.added);
  else
    g_signal_emit (self, signals[PROPERTIES_CHANGED], 0);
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
  for (guint property = PROP_CURRENT; property < N_PROPS; property++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
  g_signal_emit (self, signals[CHANGED], 0);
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
  if (edit == NULL)
    return;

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
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURRENT]);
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

GsRevision
gs_editor_get_revision (GsEditor *self)
{
  return self->revision;
}

void
gs_editor_mark_saved (GsEditor *self, GsRevision revision)
{
  self->saved = revision;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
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
gs_editor_get_property (GObject *object, guint property, GValue *value, GParamSpec *pspec)
{
  GsEditor *self = GS_EDITOR (object);

  switch (property) {
  case PROP_CURRENT:
    g_value_set_uint (value, self->current);
    break;
  case PROP_MODIFIED:
    g_value_set_boolean (value, gs_editor_is_modified (self));
    break;
  case PROP_CAN_UNDO:
    g_value_set_boolean (value, gs_editor_can_undo (self));
    break;
  case PROP_CAN_REDO:
    g_value_set_boolean (value, gs_editor_can_redo (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property, pspec);
  }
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = gs_editor_get_property;
  object_class->finalize = gs_editor_finalize;

  properties[PROP_CURRENT] = g_param_spec_uint ("current", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CASE_CHANGED] = gs_signal_new_with ("case-changed", GS_TYPE_EDITOR, G_TYPE_UINT);
  signals[LIST_CHANGED] =
      g_signal_new ("list-changed", GS_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_UINT, G_TYPE_UINT, G_TYPE_UINT);
  signals[PROPERTIES_CHANGED] = gs_signal_new ("properties-changed", GS_TYPE_EDITOR);
  signals[CHANGED] = gs_signal_new ("changed", GS_TYPE_EDITOR);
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
  return self;
}
