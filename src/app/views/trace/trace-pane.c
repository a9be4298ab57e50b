#include "app/views/trace/trace-pane.h"

#include "app/widgets/board-picture.h"
#include "app/widgets/helpers.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>

/* Enough for a contest board's eight cameras and the leaf. Of more, the innermost are shown. */
#define N_STACK_ROWS 9

#define PICTURE_WIDTH 290
#define PICTURE_HEIGHT 210

struct _GsTracePane {
  GtkBox parent_instance;

  GsTracePlayer *player;
  const GsTraceMethod *listed; /* the method whose listing is on show */

  GtkBox *methods;
  GtkBox *verdict_card;
  GtkLabel *verdict;
  GsBoardPicture *picture;
  GtkBox *listing;
  GtkLabel *leaves;
  GtkLabel *result_name;
  GtkLabel *result;
  GtkWidget *pruned_name;
  GtkLabel *pruned;
  GtkLabel *duration;
  GtkBox *stack;
};

G_DEFINE_FINAL_TYPE (GsTracePane, gs_trace_pane, GTK_TYPE_BOX)

static void
add_line (GtkBox *box, const char *text)
{
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL));
}

static void
update_listing (GsTracePane *self, const GsTrace *trace)
{
  GtkWidget *line;

  if (self->listed != trace->method) {
    self->listed = trace->method;
    while ((line = gtk_widget_get_first_child (GTK_WIDGET (self->listing))) != NULL)
      gtk_box_remove (self->listing, line);
    for (const GsTraceLine *source = trace->method->listing; source->code != NULL; source++)
      add_line (self->listing, source->code);
  }

  guint current = gs_trace_get_line (trace);

  line = gtk_widget_get_first_child (GTK_WIDGET (self->listing));
  for (guint i = 0; line != NULL; i++, line = gtk_widget_get_next_sibling (line))
    gs_widget_set_css_class (line, "current", i == current);

  /* A screen reader cannot see the highlight. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->listing),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  trace->method->listing[current].code, -1);
}

static void
update_counters (GsTracePane *self, const GsTracePlayerState *state)
{
  const GsTrace *trace = state->trace;
  guint64 value;
  g_autofree char *result =
      gs_trace_get_result (trace, &value) ? gs_number_format (value) : g_strdup ("–");
  g_autofree char *pruned = gs_number_format (trace->n_pruned);
  g_autofree char *so_far = gs_number_format (trace->n_leaves);

  /* Translators: the leaves of a search so far, and in all, as in "12 of at most 64". */
  g_autofree char *leaves = g_strdup_printf (C_ ("leaves", "%1$s of %2$s"), so_far,
                                             state->total != NULL ? state->total : "…");

  gtk_label_set_text (self->leaves, leaves);
  gtk_label_set_text (self->result_name, _ (trace->method->puzzle->result_name));
  gtk_label_set_text (self->result, result);
  gtk_widget_set_visible (self->pruned_name, trace->method->get_bound != NULL);
  gs_label_show_text (self->pruned, trace->method->get_bound != NULL ? pruned : NULL);
  gs_label_show_text (self->duration, state->duration);
}

/* As markup. Arrows are too small to read in a monospace font. */
static char *
describe_call (const GsTrace *trace, guint call)
{
  g_autofree char *code = gs_trace_describe_call (trace, call);
  g_autofree char *move = gs_trace_describe_move (trace, call);

  return g_markup_printf_escaped ("%s  <span face=\"sans\">%s</span>", code,
                                  move != NULL ? move : " ");
}

static void
update_stack (GsTracePane *self, const GsTrace *trace)
{
  guint n_calls = gs_trace_count_calls (trace);
  guint first = MAX (n_calls, N_STACK_ROWS) - N_STACK_ROWS;
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->stack));

  gtk_widget_set_visible (GTK_WIDGET (self->stack), n_calls > 0);
  for (guint call = first; row != NULL; call++, row = gtk_widget_get_next_sibling (row)) {
    g_autofree char *text = NULL;

    if (call == first && first > 0)
      text = g_strdup ("…");
    else if (call < n_calls)
      text = describe_call (trace, call);
    gtk_label_set_markup (GTK_LABEL (row), text != NULL ? text : "");
    gtk_widget_set_visible (row, text != NULL);
    gs_widget_set_css_class (row, "current", call + 1 == n_calls);
  }
}

static void
update (GsTracePane *self)
{
  const GsTracePlayerState *state = gs_trace_player_get_state (self->player);

  if (state->trace == NULL)
    return;
  update_listing (self, state->trace);
  update_counters (self, state);
  update_stack (self, state->trace);

  gtk_widget_set_visible (GTK_WIDGET (self->verdict_card), state->verdict != NULL);
  gs_widget_set_css_class (self->verdict_card, "wrong", state->correction != NULL);
  gtk_label_set_text (self->verdict, state->verdict);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), state->correction != NULL);
  gs_board_picture_show (self->picture, state->trace->board, state->correction);
}

static void
add_method (GsTracePane *self, const GsTraceMethod *method)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (_ (method->name));

  gtk_widget_set_tooltip_text (button, _ (method->summary));
  gtk_widget_set_hexpand (button, TRUE);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "trace.method");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", method->id);
  gtk_box_append (self->methods, button);
}

static void
gs_trace_pane_finalize (GObject *object)
{
  g_clear_object (&GS_TRACE_PANE (object)->player);
  G_OBJECT_CLASS (gs_trace_pane_parent_class)->finalize (object);
}

static void
gs_trace_pane_class_init (GsTracePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_trace_pane_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/trace/trace-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, GsTracePane, methods);
  gtk_widget_class_bind_template_child (widget_class, GsTracePane, verdict_card);
  gtk_widget_class_bind_template_child (widget_class, GsTracePane, verdict);
  gtk_widget_class_bind_template_child (widget_class, GsTracePane, listing);
  gtk_widget_class_bind_template_child (widget_class, GsTracePane, leaves);
  gtk_widget_class_bind_template_child (widget_class, GsTracePane, result_name);
  gtk_widget_class_bind_template_child (widget_class, GsTracePane, result);
  gtk_widget_class_bind_template_child (widget_class, GsTracePane, pruned_name);
  gtk_widget_class_bind_template_child (widget_class, GsTracePane, pruned);
  gtk_widget_class_bind_template_child (widget_class, GsTracePane, duration);
  gtk_widget_class_bind_template_child (widget_class, GsTracePane, stack);
}

static void
gs_trace_pane_init (GsTracePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->picture = gs_board_picture_new (PICTURE_WIDTH, PICTURE_HEIGHT, FALSE);
  gtk_box_append (self->verdict_card, GTK_WIDGET (self->picture));
  for (guint i = 0; i < N_STACK_ROWS; i++)
    add_line (self->stack, NULL);
}

GtkWidget *
gs_trace_pane_new (GsTracePlayer *player)
{
  GsTracePane *self = g_object_new (GS_TYPE_TRACE_PANE, NULL);
  GsKind kind = gs_workspace_get_kind (gs_trace_player_get_workspace (player));

  self->player = g_object_ref (player);
  for (const GsTraceMethod *const *method = gs_trace_list_methods (kind); *method; method++)
    add_method (self, *method);
  gs_follow (player, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
