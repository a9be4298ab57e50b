#include "app/session/workspace.h"

#include "app/widgets/helpers.h"
#include "lib/base/signals.h"

#include <string.h>

struct _GsWorkspace {
  GObject parent_instance;

  GsEditor *editor;
  GsScheduler *scheduler;
  GSettings *settings;
  GsLiveAnswer *answer;
  GsLiveScene *scene;

  GsInteraction state;
  guint shown_case;
  GsRect shown_bounds;
};

enum {
  TOOL_CHANGED,
  CURSOR_CHANGED,
  POINTER_CHANGED,
  CELL_ACTIVATED,
  STEP,
  MESSAGE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (GsWorkspace, gs_workspace, G_TYPE_OBJECT)

GsEditor *
gs_workspace_get_editor (GsWorkspace *self)
{
  return self->editor;
}

const GsBoard *
gs_workspace_get_board (GsWorkspace *self)
{
  return gs_editor_get_board (self->editor);
}

GsKind
gs_workspace_get_kind (GsWorkspace *self)
{
  return gs_editor_get_document (self->editor)->kind;
}

GsLiveAnswer *
gs_workspace_get_answer (GsWorkspace *self)
{
  return self->answer;
}

GsLiveScene *
gs_workspace_get_scene (GsWorkspace *self)
{
  return self->scene;
}

GsScheduler *
gs_workspace_get_scheduler (GsWorkspace *self)
{
  return self->scheduler;
}

GSettings *
gs_workspace_get_settings (GsWorkspace *self)
{
  return self->settings;
}

const GsInteraction *
gs_workspace_get_state (GsWorkspace *self)
{
  return &self->state;
}

GsScene
gs_workspace_make_scene (GsWorkspace *self)
{
  GsScene scene = gs_live_scene_get (self->scene);

  scene.style = gs_desktop_style ();
  scene.has_pointer = self->state.pointed < gs_board_area (scene.board);
  scene.pointed_cell = self->state.pointed;
  return scene;
}

static void
return_to_painting (GsWorkspace *self)
{
  gs_workspace_set_mode (self,
                         self->state.mode == GS_MODE_ATTEMPT ? GS_MODE_ANSWER : self->state.mode);
}

void
gs_workspace_set_tool (GsWorkspace *self, GsTool tool)
{
  self->state.tool = tool;
  return_to_painting (self);
}

void
gs_workspace_set_brush (GsWorkspace *self, char brush)
{
  self->state.brush = brush;
  return_to_painting (self);
}

void
gs_workspace_set_mode (GsWorkspace *self, GsMode mode)
{
  if (mode != self->state.mode)
    g_settings_set_boolean (self->settings, "show-overlay", mode != GS_MODE_OFF);
  self->state.mode = mode;
  gs_workspace_set_probing (self, FALSE);
}

void
gs_workspace_set_probing (GsWorkspace *self, gboolean probing)
{
  self->state.probing = probing;
  if (!gs_workspace_paints (self))
    gs_workspace_select_none (self);
  g_signal_emit (self, signals[TOOL_CHANGED], 0);
}

gboolean
gs_workspace_paints (GsWorkspace *self)
{
  return self->state.mode != GS_MODE_ATTEMPT && !self->state.probing;
}

void
gs_workspace_activate_cell (GsWorkspace *self, guint cell)
{
  g_signal_emit (self, signals[CELL_ACTIVATED], 0, cell);
}

void
gs_workspace_set_cursor (GsWorkspace *self, GsPoint cursor)
{
  cursor = gs_board_clamp (gs_workspace_get_board (self), cursor);
  if (!gs_point_equal (cursor, self->state.cursor)) {
    self->state.cursor = cursor;
    g_signal_emit (self, signals[CURSOR_CHANGED], 0);
  }
}

guint
gs_workspace_get_cursor_cell (GsWorkspace *self)
{
  return gs_board_cell_at (gs_workspace_get_board (self), self->state.cursor);
}

void
gs_workspace_select (GsWorkspace *self, GsRect selection)
{
  selection = gs_board_clip (gs_workspace_get_board (self), selection);
  if (memcmp (&selection, &self->state.selection, sizeof selection) != 0) {
    self->state.selection = selection;
    g_signal_emit (self, signals[CURSOR_CHANGED], 0);
  }
}

void
gs_workspace_select_none (GsWorkspace *self)
{
  gs_workspace_select (self, (GsRect){ 0 });
}

gboolean
gs_workspace_has_selection (GsWorkspace *self)
{
  return self->state.selection.rows > 0;
}

GsRect
gs_workspace_get_target (GsWorkspace *self)
{
  return gs_workspace_has_selection (self)
             ? self->state.selection
             : gs_rect_from_corners (self->state.cursor, self->state.cursor);
}

void
gs_workspace_point_at (GsWorkspace *self, guint cell)
{
  if (cell != self->state.pointed) {
    self->state.pointed = cell;
    g_signal_emit (self, signals[POINTER_CHANGED], 0);
  }
}

void
gs_workspace_step (GsWorkspace *self, int direction)
{
  g_signal_emit (self, signals[STEP], 0, direction);
}

void
gs_workspace_say (GsWorkspace *self, const char *text)
{
  g_signal_emit (self, signals[MESSAGE], 0, text);
}

/* Keeps the cursor, selection and pointer on the board when another case or size is shown. */
static void
follow_editor (GsWorkspace *self)
{
  const GsBoard *board = gs_workspace_get_board (self);
  GsRect bounds = gs_board_bounds (board);

  if (self->shown_case == gs_editor_get_current (self->editor) &&
      memcmp (&bounds, &self->shown_bounds, sizeof bounds) == 0)
    return;

  self->shown_case = gs_editor_get_current (self->editor);
  self->shown_bounds = bounds;
  self->state.cursor = gs_board_clamp (board, self->state.cursor);
  self->state.selection = (GsRect){ 0 };
  self->state.pointed = GS_NO_CELL;
  g_signal_emit (self, signals[CURSOR_CHANGED], 0);
  g_signal_emit (self, signals[POINTER_CHANGED], 0);
}

static void
gs_workspace_finalize (GObject *object)
{
  GsWorkspace *self = GS_WORKSPACE (object);

  g_object_unref (self->scene);
  g_object_unref (self->answer);
  g_object_unref (self->settings);
  g_object_unref (self->scheduler);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (gs_workspace_parent_class)->finalize (object);
}

static void
gs_workspace_class_init (GsWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_workspace_finalize;
  signals[TOOL_CHANGED] = gs_signal_new ("tool-changed", GS_TYPE_WORKSPACE);
  signals[CURSOR_CHANGED] = gs_signal_new ("cursor-changed", GS_TYPE_WORKSPACE);
  signals[POINTER_CHANGED] = gs_signal_new ("pointer-changed", GS_TYPE_WORKSPACE);
  signals[CELL_ACTIVATED] = gs_signal_new_with ("cell-activated", GS_TYPE_WORKSPACE, G_TYPE_UINT);
  signals[STEP] = gs_signal_new_with ("step", GS_TYPE_WORKSPACE, G_TYPE_INT);
  signals[MESSAGE] = gs_signal_new_with ("message", GS_TYPE_WORKSPACE, G_TYPE_STRING);
}

static void
gs_workspace_init (GsWorkspace *self)
{
}

GsWorkspace *
gs_workspace_new (GsEditor *editor, GsScheduler *scheduler, GSettings *settings)
{
  GsWorkspace *self = g_object_new (GS_TYPE_WORKSPACE, NULL);

  self->editor = g_object_ref (editor);
  self->scheduler = g_object_ref (scheduler);
  self->settings = g_object_ref (settings);
  self->state.brush = gs_puzzle_get (gs_workspace_get_kind (self))->default_brush;
  self->state.mode =
      g_settings_get_boolean (settings, "show-overlay") ? GS_MODE_ANSWER : GS_MODE_OFF;
  follow_editor (self);

  /* The editor notifies of its current case after every change. Handlers run in the order they
   * were connected, so whoever follows the answer finds the state and the scene up to date. */
  self->scene = gs_live_scene_new (editor);
  gs_follow (editor, "notify::current", follow_editor, self);
  self->answer = gs_live_answer_new (editor, scheduler);
  return self;
}
