#include "app/widgets/actions.h"

struct _GsActions {
  GSimpleActionGroup parent_instance;

  GsWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (GsActions, gs_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void
gs_actions_finalize (GObject *object)
{
  GsActions *self = GS_ACTIONS (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_actions_parent_class)->finalize (object);
}

static void
gs_actions_class_init (GsActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_actions_finalize;
}

static void
gs_actions_init (GsActions *self)
{
}

GsActions *
gs_actions_new (GsWorkspace *workspace)
{
  GsActions *self = g_object_new (GS_TYPE_ACTIONS, NULL);

  self->workspace = g_object_ref (workspace);
  return self;
}

GsWorkspace *
gs_actions_get_workspace (GsActions *self)
{
  return self->workspace;
}
