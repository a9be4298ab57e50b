#include "app/views/canvas/legend.h"

#include "app/views/puzzle-view.h"
#include "app/widgets/helpers.h"
#include "draw/painter.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>

#define SWATCH_HEIGHT 20
#define UNUSED_OPACITY 0.4

struct _GsLegend {
  AdwBin parent_instance;

  GsWorkspace *workspace;
  GsClickPreview *preview;
  GtkStack *pages;
  GtkWidget *entries; /* a child for each GsLegendEntry */
  GtkWidget *words;   /* in their place; it holds the next two */
  GtkLabel *sentence;
  GtkWidget *uniqueness;
};

G_DEFINE_FINAL_TYPE (GsLegend, gs_legend, ADW_TYPE_BIN)

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GsLegendEntry *entry = data;
  GsLegend *self = GS_LEGEND (gtk_widget_get_ancestor (GTK_WIDGET (area), GS_TYPE_LEGEND));
  GsScene scene = gs_workspace_make_scene (self->workspace);

  scene.style = gs_desktop_style ();
  entry->paint (cr, &scene, height);
}

/* Entries fade rather than leave, so that nothing moves as the pointer does. */
static void
update (GsLegend *self)
{
  GsScene scene = gs_workspace_make_scene (self->workspace);
  const GsLegendEntry *entry = gs_legend_get (scene.board->kind);
  const GsInteraction *state = gs_workspace_get_state (self->workspace);
  gboolean is_blank = gs_board_is_blank (scene.board);
  gboolean asks_what_if = state->mode == GS_MODE_WHAT_IF && state->view == GS_VIEW_DESIGN;
  g_autofree char *status = asks_what_if
                                ? gs_click_preview_dup_status (self->preview)
                                : g_strdup (_ (gs_puzzle_view_get (scene.board->kind)->invitation));
  gboolean any_applies = FALSE;

  gtk_stack_set_visible_child (self->pages, asks_what_if || is_blank ? self->words : self->entries);
  gtk_label_set_text (self->sentence, status);
  gs_widget_update_tooltip (self->sentence, asks_what_if ? status : NULL);
  gtk_widget_set_visible (self->uniqueness, asks_what_if);
  gs_widget_set_css_class (self->sentence, "invitation", !asks_what_if);
  if (scene.outdated)
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (self->entries); child != NULL;
       child = gtk_widget_get_next_sibling (child), entry++) {
    any_applies |= entry->applies (&scene);
    gtk_widget_set_opacity (child, entry->applies (&scene) ? 1 : UNUSED_OPACITY);
  }
  gtk_widget_set_opacity (self->entries, any_applies);
}

static GtkWidget *
new_entry (GsLegend *self, const GsLegendEntry *entry)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *swatch = gs_drawing_new ((int) (entry->aspect * SWATCH_HEIGHT), SWATCH_HEIGHT,
                                      draw_swatch, (gpointer) entry);

  gs_workspace_follow (self->workspace, GS_CHANGED_SCENE, G_CALLBACK (gtk_widget_queue_draw),
                       swatch);
  gtk_box_append (GTK_BOX (box), swatch);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (entry->label),
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  return box;
}

static void
uniqueness_toggled (GsLegend *self, GtkCheckButton *button)
{
  gs_click_preview_set_uniqueness (self->preview, gtk_check_button_get_active (button));
}

static void
gs_legend_finalize (GObject *object)
{
  GsLegend *self = GS_LEGEND (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->preview);
  G_OBJECT_CLASS (gs_legend_parent_class)->finalize (object);
}

static void
gs_legend_class_init (GsLegendClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_legend_finalize;
}

static void
gs_legend_init (GsLegend *self)
{
  self->entries = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18);
  self->words = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  self->sentence =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, NULL);
  self->uniqueness =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Uniqueness"), "focus-on-click", FALSE,
                    "tooltip-text", _ ("Mark the clicks that leave just one solution"), NULL);
  gs_follow (self->uniqueness, "toggled", uniqueness_toggled, self);
  gtk_box_append (GTK_BOX (self->words), GTK_WIDGET (self->sentence));
  gtk_box_append (GTK_BOX (self->words), self->uniqueness);
  self->pages = GTK_STACK (gtk_stack_new ());
  gtk_widget_set_halign (self->entries, GTK_ALIGN_CENTER);
  gtk_stack_add_child (self->pages, self->entries);
  gtk_stack_add_child (self->pages, self->words);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->pages));
  gtk_widget_add_css_class (GTK_WIDGET (self), "legend");
}

GtkWidget *
gs_legend_new (GsWorkspace *workspace, GsClickPreview *preview)
{
  GsLegend *self = g_object_new (GS_TYPE_LEGEND, NULL);

  self->workspace = g_object_ref (workspace);
  self->preview = g_object_ref (preview);
  for (const GsLegendEntry *entry = gs_legend_get (gs_workspace_get_kind (workspace));
       entry->label != NULL; entry++)
    gtk_box_append (GTK_BOX (self->entries), new_entry (self, entry));
  gs_workspace_follow (workspace, GS_CHANGED_SCENE, G_CALLBACK (update), self);
  gs_follow (preview, "changed", update, self);
  return GTK_WIDGET (self);
}
