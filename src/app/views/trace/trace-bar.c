#include "app/views/trace/trace-bar.h"

#include "app/widgets/helpers.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>

struct _GsTraceBar {
  GtkBox parent_instance;

  GsTracePlayer *player;

  GtkLabel *sentence;
  GtkButton *play_button;
  GtkButton *previous_button;
  GtkButton *next_button;
  GtkAdjustment *speed;
  GtkLabel *speed_label;
};

G_DEFINE_FINAL_TYPE (GsTraceBar, gs_trace_bar, GTK_TYPE_BOX)

static void
name_button (GtkButton *button, const char *name)
{
  if (g_strcmp0 (name, gtk_widget_get_tooltip_text (GTK_WIDGET (button))) != 0) {
    gtk_widget_set_tooltip_text (GTK_WIDGET (button), name);
    gs_widget_set_accessible_name (button, name);
  }
}

static void
update (GsTraceBar *self)
{
  const GsTracePlayerState *state = gs_trace_player_get_state (self->player);

  if (state->trace == NULL)
    return;

  const GsTracePuzzle *puzzle = state->trace->method->puzzle;
  guint rate = gs_trace_player_get_steps_per_second (self->player);
  g_autofree char *number = gs_number_format (rate);
  g_autofree char *speed = g_strdup_printf (ngettext ("%s step/s", "%s steps/s", rate), number);
  g_autofree char *sentence = gs_trace_describe (state->trace);

  gtk_label_set_text (self->sentence, sentence);
  gs_widget_set_css_class (self, "find", state->trace->event == GS_TRACE_FIND);
  gtk_button_set_icon_name (self->play_button, state->running ? "media-playback-pause-symbolic"
                                                              : "media-playback-start-symbolic");
  name_button (self->play_button, state->running ? _ ("Pause") : _ ("Run"));
  name_button (self->previous_button, _ (puzzle->previous_find_name));
  name_button (self->next_button, _ (puzzle->next_find_name));
  gtk_adjustment_set_value (self->speed, state->speed);
  gtk_label_set_text (self->speed_label, speed);
}

static void
speed_changed (GsTraceBar *self)
{
  gs_trace_player_set_speed (self->player, (guint) gtk_adjustment_get_value (self->speed));
}

static void
gs_trace_bar_finalize (GObject *object)
{
  g_clear_object (&GS_TRACE_BAR (object)->player);
  G_OBJECT_CLASS (gs_trace_bar_parent_class)->finalize (object);
}

static void
gs_trace_bar_class_init (GsTraceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_trace_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/trace/trace-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GsTraceBar, sentence);
  gtk_widget_class_bind_template_child (widget_class, GsTraceBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, GsTraceBar, previous_button);
  gtk_widget_class_bind_template_child (widget_class, GsTraceBar, next_button);
  gtk_widget_class_bind_template_child (widget_class, GsTraceBar, speed);
  gtk_widget_class_bind_template_child (widget_class, GsTraceBar, speed_label);
  gtk_widget_class_bind_template_callback (widget_class, speed_changed);
}

static void
gs_trace_bar_init (GsTraceBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (self->speed, GS_N_TRACE_SPEEDS - 1);
}

GtkWidget *
gs_trace_bar_new (GsTracePlayer *player)
{
  GsTraceBar *self = g_object_new (GS_TYPE_TRACE_BAR, NULL);

  self->player = g_object_ref (player);
  gs_follow (player, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
