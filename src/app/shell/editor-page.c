#include "app/shell/editor-page.h"

#include "app/views/answer-line.h"
#include "app/views/canvas/canvas.h"
#include "app/views/canvas/legend.h"
#include "app/views/canvas/status-bar.h"
#include "app/views/canvas/toolbar.h"
#include "app/views/cases/case-list.h"
#include "app/views/contest/contest-pane.h"
#include "app/views/design/design-pane.h"
#include "app/views/design/walkthrough-bar.h"
#include "app/views/play/game-bar.h"
#include "app/views/play/goal-bar.h"
#include "app/views/play/play-pane.h"
#include "app/views/trace/trace-actions.h"
#include "app/views/trace/trace-bar.h"
#include "app/views/trace/trace-pane.h"
#include "app/widgets/helpers.h"
#include "lib/base/signals.h"

/* What a view puts around the canvas. Only the parts of the view on show are visible, so that
 * not even a screen reader finds the answer while playing. */
typedef struct {
  GtkWidget *top;
  GtkWidget *bottom;
  GtkWidget *pane;
} Parts;

/* While a search is watched, its parts stand in for those of the Contest view. */
#define TRACE_PARTS (GS_VIEW_CONTEST + 1)

/* The side panes fold before they leave a game less room than this. */
#define LEAST_PLAY_WIDTH 520

struct _GsEditorPage {
  AdwBin parent_instance;

  GsWorkspace *workspace;
  GSettings *settings;
  GsClickPreview *preview;
  GsWalkthrough *walkthrough;
  GsTracePlayer *player;
  Parts parts[TRACE_PARTS + 1]; /* made when first shown */
  const Parts *shown;
  GsCanvas *canvas;

  AdwFlap *cases_flap;
  AdwFlap *answer_flap;
  GtkBox *centre;
  GtkBox *top;
  GtkBox *bottom;
  GtkBox *pane;
  GtkWidget *answer_strip;
  AdwBin *answer;
  GtkScrolledWindow *scroller;
};

G_DEFINE_FINAL_TYPE (GsEditorPage, gs_editor_page, ADW_TYPE_BIN)

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  gs_canvas_zoom (canvas, GS_ZOOM_STEP);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  gs_canvas_zoom (canvas, 1 / GS_ZOOM_STEP);
}

static void
zoom_to_fit (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  gs_canvas_zoom_to_fit (canvas);
}

/* A folded pane lies over the board, which is what the user is about to look at. */
static gboolean
prepare_walkthrough (GsEditorPage *self)
{
  if (adw_flap_get_folded (self->answer_flap))
    adw_flap_set_reveal_flap (self->answer_flap, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  return !gs_workspace_is_playing (self->workspace);
}

static void
explain (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (prepare_walkthrough (self))
    gs_walkthrough_explain (GS_EDITOR_PAGE (self)->walkthrough);
}

static void
make_unique (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (prepare_walkthrough (self))
    gs_walkthrough_make_unique (GS_EDITOR_PAGE (self)->walkthrough);
}

static void
watch_search (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GsEditorPage *self = data;

  gs_trace_player_open (self->player, NULL);
  adw_flap_set_reveal_flap (self->answer_flap, !adw_flap_get_folded (self->answer_flap));
}

GActionGroup *
gs_editor_page_make_actions (GsEditorPage *self)
{
  static const GActionEntry entries[] = {
    { .name = "zoom-in", .activate = zoom_in },
    { .name = "zoom-out", .activate = zoom_out },
    { .name = "zoom-fit", .activate = zoom_to_fit },
  };
  static const GActionEntry walkthroughs[] = {
    { .name = "explain", .activate = explain },
    { .name = "make-unique", .activate = make_unique },
    { .name = "watch-search", .activate = watch_search },
  };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_autoptr (GPropertyAction) cases =
      g_property_action_new ("cases", self->cases_flap, "reveal-flap");
  g_autoptr (GPropertyAction) answer =
      g_property_action_new ("answer", self->answer_flap, "reveal-flap");

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self->canvas);
  g_action_map_add_action_entries (actions, walkthroughs, G_N_ELEMENTS (walkthroughs), self);
  g_action_map_add_action (actions, G_ACTION (cases));
  g_action_map_add_action (actions, G_ACTION (answer));
  return G_ACTION_GROUP (actions);
}

static const char *
get_setting_of (GsEditorPage *self, AdwFlap *flap)
{
  return flap == self->cases_flap ? "show-cases" : "show-answer";
}

/* A pane folds away when there is no room; when there is, it is as the user last left it. */
static void
restore_pane (GsEditorPage *self, GParamSpec *pspec, AdwFlap *flap)
{
  if (self->settings != NULL)
    adw_flap_set_reveal_flap (
        flap, !adw_flap_get_folded (flap) &&
                  g_settings_get_boolean (self->settings, get_setting_of (self, flap)));
}

static void
remember_pane (GsEditorPage *self, GParamSpec *pspec, AdwFlap *flap)
{
  if (self->settings != NULL && !adw_flap_get_folded (flap))
    g_settings_set_boolean (self->settings, get_setting_of (self, flap),
                            adw_flap_get_reveal_flap (flap));
}

/* The answer never leaves the screen with its pane. */
static void
update_answer_strip (GsEditorPage *self)
{
  gboolean wanted =
      self->workspace != NULL && !gs_workspace_is_playing (self->workspace) &&
      (adw_flap_get_folded (self->answer_flap) || !adw_flap_get_reveal_flap (self->answer_flap));

  gtk_widget_set_visible (self->answer_strip, wanted);
}

static GtkWidget *
add_part (GtkBox *place, GtkWidget *part)
{
  gs_name_menu_buttons (part);
  gtk_widget_set_visible (part, FALSE);
  gtk_box_append (place, part);
  return part;
}

static void
show_parts (const Parts *parts, gboolean visible)
{
  gtk_widget_set_visible (parts->top, visible);
  gtk_widget_set_visible (parts->bottom, visible);
  gtk_widget_set_visible (parts->pane, visible);
}

/* A walkthrough has words of its own, which take the place of the legend. */
static GtkWidget *
new_design_bottom (GsEditorPage *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *legend = gs_legend_new (self->workspace, self->preview);
  GtkWidget *bar = gs_walkthrough_bar_new (self->workspace, self->walkthrough);

  gtk_box_append (GTK_BOX (box), legend);
  gtk_box_append (GTK_BOX (box), bar);
  g_object_bind_property (bar, "visible", legend, "visible", G_BINDING_INVERT_BOOLEAN);
  return box;
}

static void
make_parts (GsEditorPage *self, guint view)
{
  Parts *parts = &self->parts[view];

  if (view == GS_VIEW_DESIGN) {
    parts->top = add_part (self->top, gs_toolbar_new (self->workspace));
    parts->bottom = add_part (self->bottom, new_design_bottom (self));
    parts->pane = add_part (self->pane, gs_design_pane_new (self->workspace));
  } else if (view == GS_VIEW_PLAY) {
    parts->top = add_part (self->top, gs_goal_bar_new (self->workspace));
    parts->bottom = add_part (self->bottom, gs_game_bar_new (self->workspace));
    parts->pane = add_part (self->pane, gs_play_pane_new (self->workspace));
    gtk_widget_set_size_request (parts->top, LEAST_PLAY_WIDTH, -1);
  } else if (view == TRACE_PARTS) {
    parts->top = self->parts[GS_VIEW_DESIGN].top;
    parts->bottom = add_part (self->bottom, gs_trace_bar_new (self->player));
    parts->pane = add_part (self->pane, gs_trace_pane_new (self->player));
  } else {
    *parts = self->parts[GS_VIEW_DESIGN];
    parts->pane = add_part (self->pane, gs_contest_pane_new (self->workspace));
  }
}

static void
show_view (GsEditorPage *self)
{
  guint view = gs_trace_player_get_state (self->player)->trace != NULL
                   ? TRACE_PARTS
                   : gs_workspace_get_state (self->workspace)->view;
  const Parts *parts = &self->parts[view];

  if (parts->pane == NULL)
    make_parts (self, view);
  if (parts == self->shown)
    return;

  /* The focus must not be left in a part that goes. */
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  if (self->shown != NULL)
    show_parts (self->shown, FALSE);
  show_parts (self->shown = parts, TRUE);
  update_answer_strip (self);
}

static void
gs_editor_page_finalize (GObject *object)
{
  GsEditorPage *self = GS_EDITOR_PAGE (object);

  g_clear_object (&self->preview);
  g_clear_object (&self->walkthrough);
  g_clear_object (&self->player);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_editor_page_parent_class)->finalize (object);
}

static gboolean
gs_editor_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GS_EDITOR_PAGE (widget)->canvas));
}

static void
gs_editor_page_class_init (GsEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_editor_page_finalize;
  widget_class->grab_focus = gs_editor_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "shell/editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GsEditorPage, cases_flap);
  gtk_widget_class_bind_template_child (widget_class, GsEditorPage, answer_flap);
  gtk_widget_class_bind_template_child (widget_class, GsEditorPage, centre);
  gtk_widget_class_bind_template_child (widget_class, GsEditorPage, top);
  gtk_widget_class_bind_template_child (widget_class, GsEditorPage, bottom);
  gtk_widget_class_bind_template_child (widget_class, GsEditorPage, pane);
  gtk_widget_class_bind_template_child (widget_class, GsEditorPage, answer_strip);
  gtk_widget_class_bind_template_child (widget_class, GsEditorPage, answer);
  gtk_widget_class_bind_template_child (widget_class, GsEditorPage, scroller);
  gtk_widget_class_bind_template_callback (widget_class, restore_pane);
  gtk_widget_class_bind_template_callback (widget_class, remember_pane);
  gtk_widget_class_bind_template_callback (widget_class, update_answer_strip);
}

static void
gs_editor_page_init (GsEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_editor_page_new (GsWorkspace *workspace)
{
  GsEditorPage *self = g_object_new (GS_TYPE_EDITOR_PAGE, NULL);

  self->workspace = g_object_ref (workspace);
  self->settings = gs_workspace_get_settings (workspace);
  self->preview = gs_click_preview_new (workspace);
  adw_bin_set_child (self->answer, gs_answer_line_new (workspace));
  self->walkthrough = gs_walkthrough_new (workspace);
  self->player = gs_trace_player_new (workspace);
  self->canvas = gs_canvas_new (workspace, self->preview);
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->canvas));
  gs_canvas_watch_space (self->canvas, GTK_WIDGET (self));
  gs_trace_actions_install (self->player, GTK_WIDGET (self), GTK_WIDGET (self->scroller));
  gtk_box_append (self->centre, gs_status_bar_new (workspace, self->preview));
  adw_flap_set_flap (self->cases_flap, gs_case_list_new (workspace));

  /* The Design pane offers the overlay, which the Contest view shows too. */
  make_parts (self, GS_VIEW_DESIGN);
  gs_workspace_follow (workspace, GS_CHANGED_TOOL, G_CALLBACK (show_view), self);
  gs_follow (self->player, "changed", show_view, self);
  restore_pane (self, NULL, self->cases_flap);
  restore_pane (self, NULL, self->answer_flap);
  gs_name_menu_buttons (GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
