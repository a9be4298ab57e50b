#include "app/puzzles/princesses/group-panel.h"

#include "app/puzzles/princesses/gallery.h"
#include "app/widgets/helpers.h"
#include "draw/princesses/overlay.h"
#include "lib/base/signals.h"
#include "lib/princesses/rules.h"
#include "lib/princesses/solver.h"

#include <glib/gi18n.h>

/* The number of all connected sets is a nicety, so it gets only a moment. */
#define TOTAL_SECONDS 0.2

struct _GsGroupPanel {
  GtkBox parent_instance;

  GsWorkspace *workspace;
  GsLiveAnswer *live;
  GsAnswerCard *card;
  GsGroupBrowser *browser;
  GtkWidget *gallery;
  GCancellable *total_job;

  GtkWidget *heat_row;
  GtkSwitch *heat_switch;
};

typedef struct {
  GsSolution *valid;
  GsSolution *connected;
} Total;

G_DEFINE_FINAL_TYPE (GsGroupPanel, gs_group_panel, GTK_TYPE_BOX)

static void
total_free (gpointer data)
{
  Total *total = data;

  gs_solution_unref (total->valid);
  g_clear_pointer (&total->connected, gs_solution_unref);
  g_free (total);
}

static void
count_total (gpointer data, GsBudget *budget)
{
  Total *total = data;

  g_clear_pointer (&total->connected, gs_solution_unref);
  budget->deadline = gs_deadline_after (TOTAL_SECONDS);
  total->connected = gs_solve (total->valid->board,
                               gs_group_rules (gs_group_size (total->valid->rules), 0), budget);
}

static void
show_total (GObject *source, GAsyncResult *result, gpointer owner)
{
  const Total *total = gs_scheduler_run_finish (result);

  if (total == NULL)
    return;

  GsGroupPanel *self = owner;
  const GsSolution *connected = total->connected;
  g_autofree char *count = gs_count_format_short (connected->answer, GS_ASIDE_DIGITS);
  g_autofree char *text = g_strdup_printf (_ ("of %s possible groups"), count);

  g_clear_object (&self->total_job);
  gs_answer_card_set_total (self->card, connected->proven ? text : NULL);
}

static void
update_total (GsGroupPanel *self)
{
  static const GsJobType total_job = { GS_PRIORITY_OVERLAY, count_total, total_free };
  const GsSolution *proven = gs_live_answer_get_proven (self->live);
  gboolean working = gs_live_answer_is_working (self->live);

  gs_cancellable_clear (&self->total_job);
  if (proven != NULL && !working) {
    Total total = { gs_solution_ref (proven), NULL };

    gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), &total_job,
                            g_memdup2 (&total, sizeof total),
                            gs_cancellable_renew (&self->total_job), show_total, self);
  } else if (!working || gs_live_answer_is_slow (self->live)) {
    gs_answer_card_set_total (self->card, NULL);
  }
}

static void
show_position (GsGroupPanel *self, const GArray *group, gboolean can_step)
{
  const GsBrowsing *state = gs_group_browser_get_state (self->browser);
  const GsBoard *board = gs_workspace_get_board (self->workspace);
  g_auto (GsCount) number = GS_COUNT_INIT (number);
  guint allies = 0;

  if (group == NULL) {
    gs_answer_card_set_position (self->card, "", FALSE, FALSE);
    return;
  }
  for (guint i = 0; i < group->len; i++)
    allies += board->cells[g_array_index (group, guint, i)] == GS_SEAT_S;
  mpz_add_ui (number, state->selected, 1);

  g_autofree char *number_text = gs_count_format (number);
  g_autofree char *text =
      g_strdup_printf (_ ("Group %1$s · %2$u S, %3$u Y"), number_text, allies, group->len - allies);

  gs_answer_card_set_position (self->card, text, can_step && mpz_sgn (state->selected) > 0,
                               can_step && mpz_cmp (number, state->count) < 0);
}

static void
update (GsGroupPanel *self)
{
  const GsBrowsing *browsing = gs_group_browser_get_state (self->browser);
  const GsSolution *proven = gs_live_answer_get_proven (self->live);
  GsMode mode = gs_workspace_get_state (self->workspace)->mode;
  gboolean explains = mode != GS_MODE_OFF;
  GArray *group = gs_group_browser_look_up (self->browser, browsing->selected_position);
  gboolean has_no_group =
      proven == NULL || browsing->error != NULL || (browsing->ready && browsing->page_length == 0);
  gboolean settled = !gs_live_answer_is_working (self->live) && (group != NULL || has_no_group);
  const GsHeat *heat = NULL;
  const GArray *outlined = NULL;

  if (explains && proven != NULL) {
    heat = gtk_switch_get_active (self->heat_switch) ? gs_princesses_solution (proven)->heat : NULL;
    outlined = mode == GS_MODE_ANSWER ? group : NULL;
  }

  g_autoptr (GsOverlay) overlay =
      heat != NULL || outlined != NULL ? &gs_seat_overlay_new (heat, outlined)->base : NULL;

  gs_workspace_offer_overlay (self->workspace, overlay, !explains || settled);

  /* While the work is quick, the words wait for it rather than flicker. */
  if (settled || gs_live_answer_is_slow (self->live))
    show_position (self, group, mode == GS_MODE_ANSWER);
  gtk_widget_set_visible (self->heat_row, explains);
  gtk_widget_set_visible (self->gallery, mode == GS_MODE_ANSWER);
}

static void
step (GsGroupPanel *self, int direction)
{
  if (!gs_workspace_is_illustrating (self->workspace))
    gs_group_browser_select (self->browser, gs_group_browser_get_state (self->browser)->selected,
                             direction);
}

static void
gs_group_panel_dispose (GObject *object)
{
  GsGroupPanel *self = GS_GROUP_PANEL (object);

  gs_cancellable_clear (&self->total_job);
  G_OBJECT_CLASS (gs_group_panel_parent_class)->dispose (object);
}

static void
gs_group_panel_finalize (GObject *object)
{
  GsGroupPanel *self = GS_GROUP_PANEL (object);

  g_clear_object (&self->browser);
  G_OBJECT_CLASS (gs_group_panel_parent_class)->finalize (object);
}

static void
gs_group_panel_class_init (GsGroupPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_group_panel_finalize;
  G_OBJECT_CLASS (klass)->dispose = gs_group_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH
                                               "puzzles/princesses/group-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GsGroupPanel, heat_row);
  gtk_widget_class_bind_template_child (widget_class, GsGroupPanel, heat_switch);
}

static void
gs_group_panel_init (GsGroupPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_group_panel_new (GsWorkspace *workspace, GsAnswerCard *card)
{
  GsGroupPanel *self = g_object_new (GS_TYPE_GROUP_PANEL, NULL);

  self->workspace = workspace;
  self->live = gs_workspace_get_answer (workspace);
  self->card = card;
  self->browser = gs_group_browser_new (workspace);
  self->gallery = gs_gallery_new (workspace, self->browser);
  gtk_box_append (GTK_BOX (self), self->gallery);
  g_settings_bind (gs_workspace_get_settings (workspace), "show-heat", self->heat_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);

  gs_follow (self->browser, "changed", update, self);
  gs_follow (self->heat_switch, "notify::active", update, self);
  gs_follow (workspace, "step", step, self);
  gs_workspace_follow (workspace, GS_CHANGED_ANSWER | GS_CHANGED_TOOL, G_CALLBACK (update), self);
  gs_workspace_follow (workspace, GS_CHANGED_ANSWER, G_CALLBACK (update_total), self);
  return GTK_WIDGET (self);
}
