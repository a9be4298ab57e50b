#include "app/shell/editor-page.h"

#include "app/shell/application.h"
#include "app/views/canvas/canvas.h"
#include "app/views/canvas/legend.h"
#include "app/views/canvas/status-bar.h"
#include "app/views/canvas/toolbar.h"
#include "app/views/cases/case-list.h"
#include "app/views/design/design-pane.h"
#include "app/widgets/helpers.h"

struct _GsEditorPage {
  AdwBin parent_instance;

  GSettings *settings;
  GsCanvas *canvas;

  AdwFlap *cases_flap;
  AdwFlap *answer_flap;
  GtkBox *centre;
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

GActionGroup *
gs_editor_page_make_actions (GsEditorPage *self)
{
  static const GActionEntry entries[] = {
    { .name = "zoom-in", .activate = zoom_in },
    { .name = "zoom-out", .activate = zoom_out },
    { .name = "zoom-fit", .activate = zoom_to_fit },
  };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_autoptr (GPropertyAction) cases =
      g_property_action_new ("cases", self->cases_flap, "reveal-flap");
  g_autoptr (GPropertyAction) answer =
      g_property_action_new ("answer", self->answer_flap, "reveal-flap");

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self->canvas);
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

static gboolean
gs_editor_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GS_EDITOR_PAGE (widget)->canvas));
}

static void
gs_editor_page_class_init (GsEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = gs_editor_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "shell/editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GsEditorPage, cases_flap);
  gtk_widget_class_bind_template_child (widget_class, GsEditorPage, answer_flap);
  gtk_widget_class_bind_template_child (widget_class, GsEditorPage, centre);
  gtk_widget_class_bind_template_child (widget_class, GsEditorPage, scroller);
  gtk_widget_class_bind_template_callback (widget_class, restore_pane);
  gtk_widget_class_bind_template_callback (widget_class, remember_pane);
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
  g_autoptr (GsClickPreview) preview = gs_click_preview_new (workspace);

  self->settings = gs_keep (self, gs_workspace_get_settings (workspace));
  self->canvas = gs_canvas_new (workspace, preview);
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->canvas));
  gs_canvas_watch_space (self->canvas, GTK_WIDGET (self));
  gtk_box_prepend (self->centre, gs_toolbar_new (workspace));
  gtk_box_append (self->centre, gs_legend_new (workspace, preview));
  gtk_box_append (self->centre, gs_status_bar_new (workspace, preview));
  adw_flap_set_flap (self->cases_flap, gs_case_list_new (workspace));
  adw_flap_set_flap (self->answer_flap, gs_design_pane_new (workspace));
  restore_pane (self, NULL, self->cases_flap);
  restore_pane (self, NULL, self->answer_flap);
  gs_name_menu_buttons (GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
