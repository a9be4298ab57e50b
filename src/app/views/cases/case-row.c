#include "app/views/cases/case-row.h"

#include "app/widgets/board-picture.h"
#include "app/widgets/helpers.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIDE 50

struct _GsCaseRow {
  GtkBox parent_instance;

  guint index;
  char *description; /* its accessible name */
  char *answer_text;

  GsBoardPicture *thumbnail;
  GtkWidget *solved;
  GtkLabel *name;
  GtkLabel *summary;
  GtkLabel *answer;
};

G_DEFINE_FINAL_TYPE (GsCaseRow, gs_case_row, GTK_TYPE_BOX)

static char *
summarize (const GsCase *shown, GsDifficulty difficulty)
{
  g_autofree char *size = g_strdup_printf ("%u × %u", shown->board->rows, shown->board->columns);
  gboolean graded = difficulty != GS_DIFFICULTY_NONE && !gs_board_is_blank (shown->board);

  return g_strjoin (" · ", size, graded ? gs_difficulty_get_name (difficulty) : NULL, NULL);
}

/* Takes @description, and returns a copy if it is news. */
static char *
set_description (GsCaseRow *self, char *description)
{
  g_autofree char *old = self->description;

  self->description = description;
  return g_strcmp0 (old, description) != 0 ? g_strdup (description) : NULL;
}

static void
set_texts (GsCaseRow *self, const char *name, const char *summary, const char *answer)
{
  GtkLabel *labels[] = { self->name, self->summary, self->answer };
  const char *texts[] = { name, summary, answer };

  /* Every row is shown again at every stroke, and setting a label lays it out afresh. */
  for (guint i = 0; i < G_N_ELEMENTS (labels); i++) {
    if (!g_str_equal (gtk_label_get_text (labels[i]), texts[i]))
      gtk_label_set_text (labels[i], texts[i]);
  }
}

char *
gs_case_row_show (GsCaseRow *self, const GsCase *shown, guint index, const GsCaseAnswer *answer)
{
  g_autofree char *name = shown->name[0] != '\0'
                              ? g_strdup_printf ("%u. %s", index + 1, shown->name)
                              : gs_case_dup_label (shown, index);
  g_autofree char *size = summarize (shown, answer->difficulty);
  g_autofree char *summary =
      shown->sample ? g_strdup_printf (_ ("%s · sample"), size) : g_strdup (size);

  self->index = index;
  gs_set_text (&self->answer_text, answer->text != NULL ? answer->text : "…");
  gs_board_picture_show (self->thumbnail, shown->board, answer->overlay);
  set_texts (self, name, summary, answer->text != NULL ? answer->short_text : self->answer_text);
  gtk_widget_set_visible (self->solved, FALSE);
  /* Translators: a case's name, size and answer, read out by screen readers. */
  return set_description (
      self, g_strdup_printf (_ ("%1$s, %2$s, answer %3$s"), name, summary, self->answer_text));
}

char *
gs_case_row_show_puzzle (GsCaseRow *self, const GsCase *shown, guint index, GsDifficulty difficulty,
                         gboolean solved)
{
  g_autofree char *name = g_strdup_printf (_ ("Puzzle %u"), index + 1);
  g_autofree char *summary = summarize (shown, difficulty);

  self->index = index;
  gs_set_text (&self->answer_text, "");
  gs_board_picture_show (self->thumbnail, shown->board, NULL);
  set_texts (self, name, summary, "");
  gtk_widget_set_visible (self->solved, solved);
  return set_description (self, g_strjoin (", ", name, summary, solved ? _ ("done") : NULL, NULL));
}

static gboolean
query_tooltip (GsCaseRow *self, int x, int y, gboolean from_keyboard, GtkTooltip *tooltip)
{
  if (!pango_layout_is_ellipsized (gtk_label_get_layout (self->name)) &&
      g_str_equal (gtk_label_get_text (self->answer), self->answer_text))
    return FALSE;

  g_autofree char *text =
      g_strjoin ("\n", gtk_label_get_text (self->name), self->answer_text, NULL);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static GdkContentProvider *
prepare_drag (GsCaseRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (GTK_WIDGET (self));

  gtk_drag_source_set_icon (source, picture, (int) x, (int) y);
  return gdk_content_provider_new_typed (GS_TYPE_CASE_ROW, self);
}

static gboolean
dropped (GsCaseRow *self, const GValue *value)
{
  GtkWidget *dragged = g_value_get_object (value);

  /* A drag that scrolls the list may leave its row showing another case, so the list selects the
   * case when the drag begins, and it is the selected cases that move. */
  return gtk_widget_get_root (dragged) == gtk_widget_get_root (GTK_WIDGET (self)) &&
         gtk_widget_activate_action (GTK_WIDGET (self), "case.move-to", "u", self->index);
}

void
gs_case_row_select (GsCaseRow *self)
{
  if (!(gtk_widget_get_state_flags (gtk_widget_get_parent (GTK_WIDGET (self))) &
        GTK_STATE_FLAG_SELECTED))
    gtk_widget_activate_action (GTK_WIDGET (self), "list.select-item", "(ubb)", self->index, FALSE,
                                FALSE);
}

static void
gs_case_row_finalize (GObject *object)
{
  GsCaseRow *self = GS_CASE_ROW (object);

  g_free (self->description);
  g_free (self->answer_text);
  G_OBJECT_CLASS (gs_case_row_parent_class)->finalize (object);
}

static void
gs_case_row_class_init (GsCaseRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_case_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/cases/case-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GsCaseRow, solved);
  gtk_widget_class_bind_template_child (widget_class, GsCaseRow, name);
  gtk_widget_class_bind_template_child (widget_class, GsCaseRow, summary);
  gtk_widget_class_bind_template_child (widget_class, GsCaseRow, answer);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip);
  gtk_widget_class_bind_template_callback (widget_class, prepare_drag);
  gtk_widget_class_bind_template_callback (widget_class, gs_case_row_select);
}

static void
gs_case_row_init (GsCaseRow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GS_TYPE_CASE_ROW, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->thumbnail = gs_board_picture_new (THUMBNAIL_SIDE, THUMBNAIL_SIDE, TRUE);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->thumbnail));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
