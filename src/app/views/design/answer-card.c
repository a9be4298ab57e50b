#include "app/views/design/answer-card.h"

#include "app/widgets/helpers.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>
#include <string.h>

/* The most characters that fit at the two larger sizes of the number. */
#define SHORT_NUMBER 6
#define MEDIUM_NUMBER 17

/* What the number and the total may take side by side, with a gap, in the narrowest pane. */
#define RESULT_WIDTH 244

struct _GsAnswerCard {
  GtkBox parent_instance;

  GsWorkspace *workspace;
  GsLiveAnswer *live;

  GtkLabel *heading;
  GtkWidget *result;
  GtkLabel *number;
  GtkLabel *total;
  GtkLabel *remark;
  GtkStack *footer;
  GtkLabel *position;
  GtkWidget *previous;
  GtkWidget *next;
  GtkSpinner *spinner;
  GtkLabel *activity;
};

G_DEFINE_FINAL_TYPE (GsAnswerCard, gs_answer_card, GTK_TYPE_BOX)

static int
measure_text (GtkLabel *label)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (GTK_WIDGET (label), gtk_label_get_text (label));
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

static void
place_total (GsAnswerCard *self)
{
  gboolean is_below = strlen (gtk_label_get_text (self->number)) > SHORT_NUMBER ||
                      measure_text (self->number) + measure_text (self->total) > RESULT_WIDTH;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->result),
                                  is_below ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_xalign (self->total, is_below ? 0 : 1);
}

static void
show_number (GsAnswerCard *self, const char *text)
{
  gsize length = strlen (text);
  g_auto (GStrv) groups = g_strsplit (text, ",", -1);
  g_autofree char *breakable = g_strjoinv (",\u200b", groups);

  gtk_label_set_text (self->number, length > MEDIUM_NUMBER ? breakable : text);
  gs_widget_set_css_class (self->number, "medium",
                           length > SHORT_NUMBER && length <= MEDIUM_NUMBER);
  gs_widget_set_css_class (self->number, "long", length > MEDIUM_NUMBER);
  place_total (self);
}

/* Only a proven answer is announced as a bare number, in plain digits. */
static void
announce (GsAnswerCard *self, const GsSolution *solution, const char *bounds)
{
  g_autofree char *digits =
      solution != NULL && solution->proven ? gs_count_to_string (solution->answer) : NULL;
  g_autofree char *unproven = bounds != NULL ? g_strdup_printf (_ ("not proven, %s"), bounds)
                                             : g_strdup (_ ("not known yet"));
  g_autofree char *name = g_strdup_printf ("%s: %s", gtk_label_get_text (self->heading),
                                           digits != NULL ? digits : unproven);

  gs_widget_set_accessible_name (self->number, name);
}

static char *
describe_bounds (const GsSolution *solution)
{
  g_autofree char *found = gs_count_format (solution->answer);
  g_autofree char *bound = gs_count_format (solution->lower_bound);

  return g_strdup_printf (_ ("best so far %1$s, at least %2$s"), found, bound);
}

static void
update_answer (GsAnswerCard *self, const GsSolution *solution)
{
  gboolean known = solution != NULL && solution->has_answer;
  gboolean is_bounded = known && !solution->proven;
  gboolean expected_soon =
      gs_live_answer_is_working (self->live) && !gs_live_answer_is_slow (self->live);
  g_autofree char *number = known ? gs_count_format (solution->answer) : NULL;
  g_autofree char *bounds = is_bounded ? describe_bounds (solution) : NULL;
  g_autofree char *at_most = is_bounded ? g_strconcat ("≤ ", number, NULL) : NULL;
  g_autofree char *conflict =
      solution != NULL ? gs_rules_find_conflict (solution->board->kind, solution->rules) : NULL;
  const char *reason =
      solution != NULL && solution->stopped != NULL ? solution->stopped->message : conflict;
  g_autofree char *remark =
      g_strjoin ("\n", bounds != NULL ? bounds : reason, bounds != NULL ? reason : NULL, NULL);

  /* For the moment until a quick answer arrives, the old one fades instead of blinking. */
  gs_widget_set_css_class (self->result, "outdated", !known);
  if (known || !expected_soon) {
    show_number (self, is_bounded                               ? at_most
                       : known                                  ? number
                       : gs_live_answer_is_working (self->live) ? "…"
                                                                : "?");
    gs_label_show_text (self->remark, remark);
  }
  gs_widget_set_css_class (self->remark, "warning", conflict != NULL);
  gs_widget_set_css_class (self->number, "dim-label",
                           solution != NULL && gs_board_is_blank (solution->board));
  announce (self, solution, bounds);
}

static void
update_footer (GsAnswerCard *self)
{
  GsLiveState state = gs_live_answer_get_state (self->live);
  gboolean slow = gs_live_answer_is_slow (self->live);
  int percent = (int) (100 * gs_live_answer_get_progress (self->live));
  const char *activity = state == GS_LIVE_SOLVING ? _ ("Solving…") : _ ("Adding details…");
  g_autofree char *with_progress = g_strdup_printf ("%s %d%%", activity, percent);

  gtk_spinner_set_spinning (self->spinner, slow);
  if (slow)
    gtk_label_set_text (self->activity, percent > 0 ? with_progress : activity);
  gtk_stack_set_visible_child_name (self->footer, slow                       ? "working"
                                                  : state == GS_LIVE_STOPPED ? "stopped"
                                                                             : "position");
}

static void
update (GsAnswerCard *self)
{
  update_answer (self, gs_live_answer_get_solution (self->live));
  update_footer (self);
}

static void
stop (GsAnswerCard *self)
{
  gs_live_answer_stop (self->live);
}

static void
resume (GsAnswerCard *self)
{
  gs_live_answer_resume (self->live);
}

static void
step (GsAnswerCard *self, GtkWidget *button)
{
  gs_workspace_step (self->workspace, button == self->next ? 1 : -1);
}

void
gs_answer_card_set_total (GsAnswerCard *self, const char *text)
{
  gs_label_show_text (self->total, text);
  place_total (self);
}

void
gs_answer_card_set_position (GsAnswerCard *self, const char *text, gboolean has_previous,
                             gboolean has_next)
{
  gtk_label_set_text (self->position, text);
  gtk_widget_set_sensitive (self->previous, has_previous);
  gtk_widget_set_sensitive (self->next, has_next);
}

static void
gs_answer_card_finalize (GObject *object)
{
  GsAnswerCard *self = GS_ANSWER_CARD (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_answer_card_parent_class)->finalize (object);
}

static void
gs_answer_card_class_init (GsAnswerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_answer_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/design/answer-card.ui");
  gtk_widget_class_bind_template_child (widget_class, GsAnswerCard, heading);
  gtk_widget_class_bind_template_child (widget_class, GsAnswerCard, result);
  gtk_widget_class_bind_template_child (widget_class, GsAnswerCard, number);
  gtk_widget_class_bind_template_child (widget_class, GsAnswerCard, total);
  gtk_widget_class_bind_template_child (widget_class, GsAnswerCard, remark);
  gtk_widget_class_bind_template_child (widget_class, GsAnswerCard, footer);
  gtk_widget_class_bind_template_child (widget_class, GsAnswerCard, position);
  gtk_widget_class_bind_template_child (widget_class, GsAnswerCard, previous);
  gtk_widget_class_bind_template_child (widget_class, GsAnswerCard, next);
  gtk_widget_class_bind_template_child (widget_class, GsAnswerCard, spinner);
  gtk_widget_class_bind_template_child (widget_class, GsAnswerCard, activity);
  gtk_widget_class_bind_template_callback (widget_class, stop);
  gtk_widget_class_bind_template_callback (widget_class, resume);
  gtk_widget_class_bind_template_callback (widget_class, step);
}

static void
gs_answer_card_init (GsAnswerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GsAnswerCard *
gs_answer_card_new (GsWorkspace *workspace)
{
  GsAnswerCard *self = g_object_new (GS_TYPE_ANSWER_CARD, NULL);

  self->workspace = g_object_ref (workspace);
  self->live = gs_workspace_get_answer (workspace);
  gtk_label_set_text (self->heading,
                      _ (gs_puzzle_get (gs_workspace_get_kind (workspace))->answer_name));
  gs_workspace_follow (workspace, GS_CHANGED_ANSWER, G_CALLBACK (update), self);
  return self;
}
