#include "app/views/canvas/status-bar.h"

#include "app/views/puzzle-view.h"
#include "app/widgets/helpers.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>

struct _GsStatusBar {
  GtkBox parent_instance;

  GsWorkspace *workspace;
  GsClickPreview *preview;

  GtkLabel *cell;
  GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE (GsStatusBar, gs_status_bar, GTK_TYPE_BOX)

static const char *
get_hint (GsWorkspace *workspace)
{
  static const char *const tool_hints[] = {
    [GS_TOOL_BRUSH] = N_ ("Drag paints · right-drag erases"),
    [GS_TOOL_RECTANGLE] = N_ ("Drag paints a rectangle"),
    [GS_TOOL_FILL] = N_ ("Click fills an area"),
    [GS_TOOL_SELECT] = N_ ("Drag selects, or moves the selection"),
  };
  const GsInteraction *state = gs_workspace_get_state (workspace);

  if (gs_workspace_is_playing (workspace))
    return "";
  return state->probing ? _ ("Click chooses the cell to filter by") : _ (tool_hints[state->tool]);
}

static char *
describe_click (const GsSolution *now, const GsSolution *after)
{
  if (!after->proven)
    return g_strdup (_ ("After a click: too slow to tell"));

  g_auto (GsCount) change = GS_COUNT_INIT (change);

  mpz_sub (change, after->answer, now->answer);

  g_autofree char *answer = gs_count_format (after->answer);
  int sign = mpz_sgn (change);

  if (sign == 0)
    return g_strdup_printf (_ ("After a click: %s (no change)"), answer);
  mpz_abs (change, change);

  g_autofree char *amount = gs_count_format (change);

  /* Translators: the new answer, a plus or minus sign, and the size of the change. */
  return g_strdup_printf (_ ("After a click: %1$s (%2$s%3$s)"), answer, sign > 0 ? "+" : "−",
                          amount);
}

static void
update (GsStatusBar *self)
{
  guint pointed = gs_workspace_get_state (self->workspace)->pointed;
  const GsSolution *now = gs_live_answer_get_proven (gs_workspace_get_answer (self->workspace));
  const GsSolution *after = gs_click_preview_get_click (self->preview);
  g_autofree char *cell = gs_describe_cell (
      self->workspace,
      pointed != GS_NO_CELL ? pointed : gs_workspace_get_cursor_cell (self->workspace));
  g_autofree char *click = now != NULL && after != NULL ? describe_click (now, after) : NULL;

  gtk_label_set_text (self->cell, cell);
  gtk_label_set_text (self->hint, click != NULL ? click : get_hint (self->workspace));
  gs_widget_set_css_class (self->hint, "preview", click != NULL);
}

static void
gs_status_bar_finalize (GObject *object)
{
  GsStatusBar *self = GS_STATUS_BAR (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->preview);
  G_OBJECT_CLASS (gs_status_bar_parent_class)->finalize (object);
}

static void
gs_status_bar_class_init (GsStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_status_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/canvas/status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GsStatusBar, cell);
  gtk_widget_class_bind_template_child (widget_class, GsStatusBar, hint);
}

static void
gs_status_bar_init (GsStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_status_bar_new (GsWorkspace *workspace, GsClickPreview *preview)
{
  GsStatusBar *self = g_object_new (GS_TYPE_STATUS_BAR, NULL);

  self->workspace = g_object_ref (workspace);
  self->preview = g_object_ref (preview);
  gs_workspace_follow (workspace, GS_CHANGED_SCENE | GS_CHANGED_CURSOR, G_CALLBACK (update), self);
  gs_follow (preview, "changed", update, self);
  return GTK_WIDGET (self);
}
