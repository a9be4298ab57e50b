#include "app/views/answer-line.h"

#include "app/widgets/helpers.h"

#include <glib/gi18n.h>

struct _GsAnswerLine {
  AdwBin parent_instance;

  GsWorkspace *workspace;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (GsAnswerLine, gs_answer_line, ADW_TYPE_BIN)

static void
update (GsAnswerLine *self)
{
  GsLiveAnswer *live = gs_workspace_get_answer (self->workspace);
  const GsSolution *solution = gs_live_answer_get_solution (live);
  gboolean known = solution != NULL && solution->has_answer;
  const char *name = _ (gs_puzzle_get (gs_workspace_get_kind (self->workspace))->answer_name);
  g_autofree char *number = known ? gs_count_to_string (solution->answer)
                                  : g_strdup (gs_live_answer_is_working (live) ? "…" : "?");
  g_autofree char *text =
      g_strconcat (name, ": ", known && !solution->proven ? "≤ " : "", number, NULL);

  /* For the moment until a quick answer arrives, the old one fades instead of blinking. */
  gs_widget_set_css_class (self->label, "outdated", !known);
  if (known || !gs_live_answer_is_working (live) || gs_live_answer_is_slow (live))
    gtk_label_set_text (self->label, text);
}

static void
gs_answer_line_finalize (GObject *object)
{
  GsAnswerLine *self = GS_ANSWER_LINE (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_answer_line_parent_class)->finalize (object);
}

static void
gs_answer_line_class_init (GsAnswerLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_answer_line_finalize;
}

static void
gs_answer_line_init (GsAnswerLine *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_END, "max-width-chars", 1, "css-classes",
                              (const char *[]){ "title-4", "numeric", "fades", NULL }, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));
}

GtkWidget *
gs_answer_line_new (GsWorkspace *workspace)
{
  GsAnswerLine *self = g_object_new (GS_TYPE_ANSWER_LINE, NULL);

  self->workspace = g_object_ref (workspace);
  gs_workspace_follow (workspace, GS_CHANGED_ANSWER, G_CALLBACK (update), self);
  return GTK_WIDGET (self);
}
