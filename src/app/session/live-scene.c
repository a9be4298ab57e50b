#include "app/session/live-scene.h"

#include "lib/base/signals.h"

#define GRACE_MS 30

struct _GsLiveScene {
  GObject parent_instance;

  /* What was given last. */
  GsBoard *board;
  GsRules rules;
  guint case_id;
  GsOverlay *offered;

  /* What the screen has. */
  GsBoard *shown_board;
  GsOverlay *shown;
  gboolean outdated;
  guint grace;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (GsLiveScene, gs_live_scene, G_TYPE_OBJECT)

static void
set_board (GsBoard **field, const GsBoard *board)
{
  g_autoptr (GsBoard) old = *field;

  *field = gs_board_ref (board);
}

static void
set_overlay (GsOverlay **field, const GsOverlay *overlay)
{
  g_autoptr (GsOverlay) old = *field;

  *field = gs_overlay_ref (overlay);
}

static void
publish (GsLiveScene *self, gboolean keep_old_overlay)
{
  g_clear_handle_id (&self->grace, g_source_remove);
  set_board (&self->shown_board, self->board);
  self->outdated = keep_old_overlay;
  if (!keep_old_overlay)
    set_overlay (&self->shown, self->offered);
  g_signal_emit (self, changed_signal, 0);
}

static void
end_grace (gpointer data)
{
  GsLiveScene *self = data;

  self->grace = 0;
  publish (self, self->offered == NULL && self->shown != NULL);
}

static void
begin_grace (GsLiveScene *self)
{
  if (self->grace == 0)
    self->grace = g_timeout_add_once (GRACE_MS, end_grace, self);
}

void
gs_live_scene_set_board (GsLiveScene *self, const GsBoard *board, GsRules rules, guint case_id)
{
  if (board == self->board && gs_rules_equal (rules, self->rules)) {
    self->case_id = case_id;
    return;
  }

  gboolean continues = self->board != NULL && self->case_id == case_id &&
                       board->rows == self->board->rows && board->columns == self->board->columns;

  set_board (&self->board, board);
  set_overlay (&self->offered, NULL);
  self->rules = rules;
  self->case_id = case_id;

  /* With nothing worth keeping on screen, the new board need not wait. */
  if (continues && !self->outdated && self->shown != NULL)
    begin_grace (self);
  else
    publish (self, continues && self->outdated);
}

void
gs_live_scene_offer (GsLiveScene *self, const GsOverlay *overlay, gboolean complete)
{
  set_overlay (&self->offered, overlay);
  if (complete)
    publish (self, FALSE);
  else if (overlay != NULL)
    begin_grace (self);
}

GsScene
gs_live_scene_get (GsLiveScene *self)
{
  return (
      GsScene){ .board = self->shown_board, .overlay = self->shown, .outdated = self->outdated };
}

const GsOverlay *
gs_live_scene_get_overlay (GsLiveScene *self)
{
  return self->outdated || self->shown_board != self->board ? NULL : self->shown;
}

static void
gs_live_scene_finalize (GObject *object)
{
  GsLiveScene *self = GS_LIVE_SCENE (object);

  g_clear_handle_id (&self->grace, g_source_remove);
  gs_overlay_unref (self->offered);
  gs_overlay_unref (self->shown);
  gs_board_unref (self->board);
  gs_board_unref (self->shown_board);
  G_OBJECT_CLASS (gs_live_scene_parent_class)->finalize (object);
}

static void
gs_live_scene_class_init (GsLiveSceneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_live_scene_finalize;
  changed_signal = gs_signal_new ("changed", GS_TYPE_LIVE_SCENE);
}

static void
gs_live_scene_init (GsLiveScene *self)
{
}

GsLiveScene *
gs_live_scene_new (void)
{
  return g_object_new (GS_TYPE_LIVE_SCENE, NULL);
}
