#include "app/session/workspace.h"

#include "lib/base/signals.h"
#include "lib/model/commands.h"
#include "lib/model/floating.h"

#include <glib/gi18n.h>

struct _GsWorkspace {
  GObject parent_instance;

  GsEditor *editor;
  GsScheduler *scheduler;
  GSettings *settings;
  GsLiveAnswer *answer;
  GsLiveGrade *grade;
  GsLiveScene *scene;
  GsGame *game;

  GsInteraction state;
  GsFloating floating;
  GHashTable *selected_cases; /* their ids */
  GsBoard *illustrated_board;
  GsOverlay *illustration;

  /* What the parts were last brought up to date with. */
  guint case_id;
  GsBoard *board;
  GsRules rules;

  GsChanges pending;
  guint freezes;
};

enum {
  CHANGED,
  STEP,
  MESSAGE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (GsWorkspace, gs_workspace, G_TYPE_OBJECT)

/* Announcing changes */

static void
end_illustration (GsWorkspace *self)
{
  if (self->illustrated_board != NULL)
    self->pending |= GS_CHANGED_SCENE;
  g_clear_pointer (&self->illustrated_board, gs_board_unref);
  g_clear_pointer (&self->illustration, gs_overlay_unref);
}

static void
follow_editor (GsWorkspace *self)
{
  const GsCase *shown = gs_editor_get_case (self->editor);
  const GsBoard *board = shown->board;

  if (!g_hash_table_contains (self->selected_cases, GUINT_TO_POINTER (shown->id))) {
    g_hash_table_remove_all (self->selected_cases);
    g_hash_table_add (self->selected_cases, GUINT_TO_POINTER (shown->id));
  }
  if (shown->id != self->case_id || board->rows != self->board->rows ||
      board->columns != self->board->columns) {
    self->state.cursor = gs_board_clamp (board, self->state.cursor);
    self->state.selection = (GsRect){ 0 };
    self->state.pointed = GS_NO_CELL;
    gs_floating_drop (&self->floating);
    self->pending |= GS_CHANGED_CURSOR | GS_CHANGED_POINTER;
  }
  if (board != self->board || !gs_rules_equal (shown->rules, self->rules))
    end_illustration (self);

  g_autoptr (GsBoard) before = self->board;

  self->case_id = shown->id;
  self->board = gs_board_ref (board);
  self->rules = shown->rules;
  gs_live_scene_set_board (self->scene, board, shown->rules, shown->id);
  gs_live_answer_set_board (self->answer, board, shown->rules);
}

static void
update_parts (GsWorkspace *self)
{
  if (self->pending & GS_CHANGED_DOCUMENT)
    follow_editor (self);
  if (self->pending & (GS_CHANGED_DOCUMENT | GS_CHANGED_ANSWER | GS_CHANGED_TOOL)) {
    gboolean plays = gs_workspace_is_playing (self) && !gs_board_is_blank (self->board) &&
                     gs_puzzle_get (self->board->kind)->play != NULL;

    gs_live_grade_set_solution (self->grade, gs_live_answer_get_proven (self->answer));
    gs_game_set_board (self->game, plays ? self->board : NULL, self->rules,
                       gs_live_answer_get_proven (self->answer));
  }
}

void
gs_workspace_freeze (GsWorkspace *self)
{
  self->freezes++;
}

void
gs_workspace_thaw (GsWorkspace *self)
{
  g_autoptr (GsWorkspace) alive = g_object_ref (self);

  /* The last freeze lasts while followers are called, so what they change waits its turn. */
  while (alive->freezes == 1 && self->pending != 0) {
    update_parts (self);

    GsChanges changes = self->pending;

    self->pending = 0;
    g_signal_emit (self, signals[CHANGED], 0, changes);
  }
  self->freezes--;
}

static void
announce (GsWorkspace *self, GsChanges changes)
{
  gs_workspace_freeze (self);
  self->pending |= changes;
  gs_workspace_thaw (self);
}

static void
editor_changed (GsWorkspace *self)
{
  announce (self, GS_CHANGED_DOCUMENT);
}

static void
answer_changed (GsWorkspace *self)
{
  announce (self, GS_CHANGED_ANSWER);
}

static void
grade_changed (GsWorkspace *self)
{
  announce (self, GS_CHANGED_GRADE);
}

static void
scene_changed (GsWorkspace *self)
{
  announce (self, GS_CHANGED_SCENE);
}

static void
game_changed (GsWorkspace *self)
{
  announce (self, GS_CHANGED_GAME | GS_CHANGED_SCENE);
}

/* A closure that GObject disconnects once its data, the follower, is disposed. */
typedef struct {
  GClosure closure;
  GsChanges changes;
  void (*callback) (gpointer follower);
} Following;

static void
call_follower (GClosure *closure, GValue *result, guint n_arguments, const GValue *arguments,
               gpointer hint, gpointer data)
{
  const Following *following = (const Following *) closure;

  if (g_value_get_uint (&arguments[1]) & following->changes)
    following->callback (closure->data);
}

void
gs_workspace_follow (GsWorkspace *self, GsChanges changes, GCallback callback, gpointer follower)
{
  Following *following = (Following *) g_closure_new_object (sizeof *following, follower);

  following->changes = changes;
  following->callback = (void (*) (gpointer)) callback;
  g_closure_set_marshal (&following->closure, call_follower);
  g_signal_connect_closure_by_id (self, signals[CHANGED], 0, &following->closure, FALSE);
  following->callback (follower);
}

/* Parts */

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

const GsGrade *
gs_workspace_get_grade (GsWorkspace *self)
{
  return gs_live_grade_get (self->grade);
}

GsGame *
gs_workspace_get_game (GsWorkspace *self)
{
  return self->game;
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

/* The scene */

GsScene
gs_workspace_make_scene (GsWorkspace *self)
{
  GsScene scene = gs_live_scene_get (self->scene);

  if (gs_workspace_is_playing (self))
    scene = (GsScene){ .board = self->board, .overlay = gs_game_get_state (self->game)->overlay };
  else if (self->illustrated_board != NULL)
    scene = (GsScene){ .board = self->illustrated_board, .overlay = self->illustration };
  scene.has_pointer = self->state.pointed != GS_NO_CELL;
  scene.pointed_cell = self->state.pointed;
  return scene;
}

const GsOverlay *
gs_workspace_get_overlay (GsWorkspace *self)
{
  if (gs_workspace_is_playing (self))
    return gs_game_get_state (self->game)->overlay;
  if (self->illustrated_board != NULL)
    return self->illustrated_board == self->board ? self->illustration : NULL;
  return gs_live_scene_get_overlay (self->scene);
}

void
gs_workspace_offer_overlay (GsWorkspace *self, const GsOverlay *overlay, gboolean complete)
{
  gs_live_scene_offer (self->scene, overlay, complete);
}

void
gs_workspace_illustrate (GsWorkspace *self, const GsBoard *board, const GsOverlay *overlay)
{
  g_autoptr (GsBoard) old_board = self->illustrated_board;
  g_autoptr (GsOverlay) old_overlay = self->illustration;

  self->illustrated_board = board != NULL ? gs_board_ref (board) : NULL;
  self->illustration = board != NULL ? gs_overlay_ref (overlay) : NULL;
  if (self->illustrated_board != old_board || self->illustration != old_overlay)
    announce (self, GS_CHANGED_SCENE);
}

gboolean
gs_workspace_is_illustrating (GsWorkspace *self)
{
  return self->illustrated_board != NULL;
}

/* Views and tools */

void
gs_workspace_set_view (GsWorkspace *self, GsView view)
{
  if (view == self->state.view)
    return;
  self->state.view = view;
  self->pending |= GS_CHANGED_SCENE;
  end_illustration (self);
  gs_workspace_set_probing (self, FALSE);
}

gboolean
gs_workspace_is_playing (GsWorkspace *self)
{
  return self->state.view == GS_VIEW_PLAY;
}

void
gs_workspace_set_tool (GsWorkspace *self, GsTool tool)
{
  self->state.tool = tool;
  gs_workspace_set_probing (self, FALSE);
}

void
gs_workspace_set_brush (GsWorkspace *self, char brush)
{
  self->state.brush = brush;
  gs_workspace_set_probing (self, FALSE);
}

void
gs_workspace_set_symmetry (GsWorkspace *self, GsSymmetry symmetry)
{
  self->state.symmetry = symmetry;
  gs_workspace_set_probing (self, FALSE);
}

void
gs_workspace_set_mode (GsWorkspace *self, GsMode mode)
{
  if (mode != self->state.mode)
    g_settings_set_boolean (self->settings, "show-overlay", mode != GS_MODE_OFF);
  self->state.mode = mode;
  gs_workspace_freeze (self);
  end_illustration (self);
  gs_workspace_set_view (self, GS_VIEW_DESIGN);
  gs_workspace_set_probing (self, FALSE);
  gs_workspace_thaw (self);
}

void
gs_workspace_set_probing (GsWorkspace *self, gboolean probing)
{
  self->state.probing = probing;
  gs_workspace_freeze (self);
  if (!gs_workspace_paints (self))
    gs_workspace_select_none (self);
  announce (self, GS_CHANGED_TOOL);
  gs_workspace_thaw (self);
}

gboolean
gs_workspace_paints (GsWorkspace *self)
{
  return !gs_workspace_is_playing (self) && !self->state.probing;
}

/* Cells */

void
gs_workspace_set_cursor (GsWorkspace *self, GsPoint cursor)
{
  cursor = gs_board_clamp (gs_workspace_get_board (self), cursor);
  if (!gs_point_equal (cursor, self->state.cursor)) {
    self->state.cursor = cursor;
    announce (self, GS_CHANGED_CURSOR);
  }
}

guint
gs_workspace_get_cursor_cell (GsWorkspace *self)
{
  return gs_board_cell_at (gs_workspace_get_board (self), self->state.cursor);
}

void
gs_workspace_point_at (GsWorkspace *self, guint cell)
{
  if (cell != self->state.pointed) {
    self->state.pointed = cell;
    announce (self, GS_CHANGED_POINTER);
  }
}

void
gs_workspace_select (GsWorkspace *self, GsRect selection)
{
  selection = gs_board_clip (gs_workspace_get_board (self), selection);
  if (!gs_floating_is_at (&self->floating, self->editor, selection))
    gs_floating_drop (&self->floating);
  if (!gs_rect_equal (selection, self->state.selection)) {
    self->state.selection = selection;
    announce (self, GS_CHANGED_CURSOR);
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

GsPoint
gs_workspace_get_image (GsWorkspace *self, GsPoint point)
{
  const GsBoard *board = gs_workspace_get_board (self);

  if (self->state.symmetry != GS_SYMMETRY_NONE)
    point.column = (int) board->columns - 1 - point.column;
  if (self->state.symmetry == GS_SYMMETRY_ROTATE)
    point.row = (int) board->rows - 1 - point.row;
  return point;
}

void
gs_workspace_fill_rect (GsWorkspace *self, GsStep step, GsRect rect, char value)
{
  g_autoptr (GsBoard) after = gs_board_copy (gs_workspace_get_board (self));
  GsPoint first = { rect.row, rect.column };
  GsPoint last = { rect.row + rect.rows - 1, rect.column + rect.columns - 1 };
  GsRect image = gs_rect_from_corners (gs_workspace_get_image (self, first),
                                       gs_workspace_get_image (self, last));

  gs_board_fill_rect (after, rect, value);
  gs_board_fill_rect (after, image, value);
  gs_editor_set_cells (self->editor, step, after);
}

void
gs_workspace_move_selection (GsWorkspace *self, GsPoint corner)
{
  gs_workspace_freeze (self);
  gs_floating_lift (&self->floating, self->editor, gs_workspace_get_target (self));
  gs_floating_move (&self->floating, self->editor, corner);
  gs_workspace_select (self, self->floating.place);
  gs_workspace_thaw (self);
}

void
gs_workspace_transform_selection (GsWorkspace *self, GsTransform transform)
{
  g_autoptr (GError) error = NULL;

  gs_workspace_freeze (self);
  gs_floating_lift (&self->floating, self->editor, gs_workspace_get_target (self));
  if (!gs_floating_transform (&self->floating, self->editor, transform, &error))
    gs_workspace_say (self, error->message);
  gs_workspace_select (self, self->floating.place);
  gs_workspace_thaw (self);
}

void
gs_workspace_paste (GsWorkspace *self, const GsBoard *block)
{
  gs_workspace_freeze (self);
  gs_floating_paste (&self->floating, self->editor, block, self->state.cursor);
  if (gs_board_area (self->floating.block) < gs_board_area (block))
    gs_workspace_say (self, _ ("Part of the block did not fit on the board"));
  gs_workspace_select (self, self->floating.place);
  gs_workspace_thaw (self);
}

void
gs_workspace_erase (GsWorkspace *self)
{
  gs_workspace_freeze (self);
  gs_floating_lift (&self->floating, self->editor, gs_workspace_get_target (self));
  gs_floating_erase (&self->floating, self->editor);
  gs_workspace_thaw (self);
}

/* Cases */

GArray *
gs_workspace_dup_selected_cases (GsWorkspace *self)
{
  const GsDocument *document = gs_editor_get_document (self->editor);
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < document->cases->len; i++) {
    if (g_hash_table_contains (self->selected_cases,
                               GUINT_TO_POINTER (gs_document_get_case (document, i)->id)))
      g_array_append_val (indices, i);
  }
  return indices;
}

void
gs_workspace_select_cases (GsWorkspace *self, const GArray *indices)
{
  const GsDocument *document = gs_editor_get_document (self->editor);

  gs_workspace_freeze (self);
  g_hash_table_remove_all (self->selected_cases);
  for (guint i = 0; i < indices->len; i++)
    g_hash_table_add (
        self->selected_cases,
        GUINT_TO_POINTER (gs_document_get_case (document, g_array_index (indices, guint, i))->id));
  if (indices->len > 0 &&
      !g_hash_table_contains (self->selected_cases,
                              GUINT_TO_POINTER (gs_editor_get_case (self->editor)->id)))
    gs_editor_set_current (self->editor, g_array_index (indices, guint, 0));
  announce (self, GS_CHANGED_DOCUMENT);
  gs_workspace_thaw (self);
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

static void
gs_workspace_finalize (GObject *object)
{
  GsWorkspace *self = GS_WORKSPACE (object);

  end_illustration (self);
  gs_floating_drop (&self->floating);
  gs_board_unref (self->board);
  g_hash_table_unref (self->selected_cases);
  g_object_unref (self->game);
  g_object_unref (self->grade);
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
  signals[CHANGED] = gs_signal_new_with ("changed", GS_TYPE_WORKSPACE, G_TYPE_UINT);
  signals[STEP] = gs_signal_new_with ("step", GS_TYPE_WORKSPACE, G_TYPE_INT);
  signals[MESSAGE] = gs_signal_new_with ("message", GS_TYPE_WORKSPACE, G_TYPE_STRING);
}

static void
gs_workspace_init (GsWorkspace *self)
{
  self->selected_cases = g_hash_table_new (NULL, NULL);
  self->scene = gs_live_scene_new ();
}

GsWorkspace *
gs_workspace_new (GsEditor *editor, GsScheduler *scheduler, GSettings *settings)
{
  GsWorkspace *self = g_object_new (GS_TYPE_WORKSPACE, NULL);
  GsKind kind = gs_editor_get_document (editor)->kind;

  self->editor = g_object_ref (editor);
  self->scheduler = g_object_ref (scheduler);
  self->settings = g_object_ref (settings);
  self->answer = gs_live_answer_new (kind, scheduler);
  self->grade = gs_live_grade_new (scheduler);
  self->game = gs_game_new (scheduler);
  self->state.brush = gs_puzzle_get (kind)->default_brush;
  self->state.mode =
      g_settings_get_boolean (settings, "show-overlay") ? GS_MODE_ANSWER : GS_MODE_OFF;
  gs_follow (editor, "changed", editor_changed, self);
  gs_follow (editor, "refused", gs_workspace_say, self);
  gs_follow (self->answer, "changed", answer_changed, self);
  gs_follow (self->grade, "changed", grade_changed, self);
  gs_follow (self->scene, "changed", scene_changed, self);
  gs_follow (self->game, "changed", game_changed, self);
  gs_follow (self->game, "message", gs_workspace_say, self);
  editor_changed (self);
  return self;
}
