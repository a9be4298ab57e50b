#include "app/dialogs/generate/generate-dialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/helpers.h"
#include "lib/setter/generate.h"
#include "lib/setter/test-set.h"

#include <glib/gi18n.h>

#define PREVIEW_WIDTH 330 /* shared among up to three thumbnails in a row */
#define MAX_PREVIEWED_CELLS (4 << 20)

/* One filling of the form, and what came of it. */
typedef struct {
  GsGeneratorOptions order;
  mpz_t answer;
  gboolean is_test_set;
  guint count;
  guint32 seed;

  GPtrArray *cases; /* after an error, the nearest one; or NULL */
  GError *error;
} Batch;

struct _GsGenerateDialog {
  AdwWindow parent_instance;

  GsWorkspace *workspace; /* NULL while the form is being filled in */
  GCancellable *job;
  GPtrArray *cases; /* on show, or NULL */
  gboolean adds_when_ready;

  GtkButton *add_button;
  GtkToggleButton *answer_mode;
  GtkToggleButton *test_set_mode;
  GtkWidget *board_rows;
  GtkWidget *test_set_note;
  GtkWidget *answer_row;
  GtkWidget *unique_row;
  GtkWidget *density_row;
  GtkWidget *cameras_row;
  GtkWidget *types_row;
  GtkWidget *count_row;
  GtkEditable *answer;
  GtkSwitch *unique;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkSpinButton *density;
  GtkSpinButton *cameras;
  GtkWidget *types;
  GtkSpinButton *count;
  GtkSpinButton *seed;
  GtkStack *pages;
  GtkLabel *notice;
  GtkFlowBox *thumbnails;
};

G_DEFINE_FINAL_TYPE (GsGenerateDialog, gs_generate_dialog, ADW_TYPE_WINDOW)

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  mpz_clear (batch->answer);
  g_clear_pointer (&batch->cases, g_ptr_array_unref);
  g_clear_error (&batch->error);
  g_free (batch);
}

static void
make_batch (gpointer data, GsBudget *budget)
{
  Batch *batch = data;
  const GsGeneratorOptions *order = &batch->order;
  GsCase *nearest = NULL;

  if (batch->error != NULL)
    return;
  budget->threads = 1;
  batch->cases =
      batch->is_test_set
          ? gs_generate_test_set (order->kind, order->rules, batch->seed, budget, &batch->error)
          : gs_generate (order, batch->count, batch->seed, budget, &nearest, &batch->error);
  if (nearest != NULL) {
    batch->cases = gs_cases_new ();
    g_ptr_array_add (batch->cases, nearest);
  }
}

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer board)
{
  gs_paint_fitted (cr, board, NULL, width, height);
}

static GtkWidget *
new_thumbnail (const GsCase *item, int side)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *drawing = gs_drawing_new (side, side, NULL, NULL);
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", item->name, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "justify",
                                     GTK_JUSTIFY_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (drawing), draw_thumbnail,
                                  gs_board_ref (item->board), (GDestroyNotify) gs_board_unref);
  gtk_widget_add_css_class (caption, "caption");
  gtk_box_append (GTK_BOX (box), drawing);
  gtk_box_append (GTK_BOX (box), caption);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE, NULL);
}

static void
show_thumbnails (GsGenerateDialog *self, guint n_cases)
{
  GtkFlowBoxChild *old;
  int side = PREVIEW_WIDTH / (n_cases == 1 ? 1 : n_cases <= 4 ? 2 : 3);
  guint n_cells = 0;

  while ((old = gtk_flow_box_get_child_at_index (self->thumbnails, 0)) != NULL)
    gtk_flow_box_remove (self->thumbnails, GTK_WIDGET (old));
  for (guint i = 0; i < MIN (n_cases, GS_TEST_SET_MAX_CASES) && n_cells < MAX_PREVIEWED_CELLS;
       i++) {
    const GsCase *item = self->cases->pdata[i];

    gtk_flow_box_append (self->thumbnails, new_thumbnail (item, side));
    n_cells += gs_board_area (item->board);
  }
}

static void
add_cases (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GsGenerateDialog *self = GS_GENERATE_DIALOG (widget);

  /* The click itself may have committed a number that was being typed. */
  if (self->job != NULL)
    self->adds_when_ready = TRUE;
  else if (gs_workspace_add_cases (self->workspace, self->cases))
    gtk_window_close (GTK_WINDOW (self));
}

static void
show_batch (GObject *source, GAsyncResult *result, gpointer owner)
{
  Batch *batch = gs_scheduler_run_finish (result);

  if (batch == NULL)
    return;

  GsGenerateDialog *self = owner;
  guint n_cases = batch->cases != NULL ? batch->cases->len : 0;
  g_autofree char *label =
      g_strdup_printf (ngettext ("_Add %u Case", "_Add %u Cases", n_cases), n_cases);

  g_clear_object (&self->job);
  self->cases = g_steal_pointer (&batch->cases);
  show_thumbnails (self, n_cases);
  gs_label_show_text (self->notice, batch->error != NULL ? batch->error->message : NULL);
  gtk_stack_set_visible_child_name (self->pages, "boards");
  gtk_button_set_label (self->add_button, n_cases == 0           ? _ ("_Add")
                                          : batch->error != NULL ? _ ("_Add the Nearest")
                                                                 : label);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "generate.add", n_cases > 0);
  if (self->adds_when_ready && batch->error == NULL)
    add_cases (GTK_WIDGET (self), NULL, NULL);
}

static void
refuse (Batch *batch, const char *reason)
{
  if (batch->error == NULL)
    g_set_error_literal (&batch->error, GS_ERROR, GS_ERROR_INVALID, reason);
}

static void
read_types (GsGenerateDialog *self, Batch *batch, GsGeneratorValue *value)
{
  char *type = value->cells;

  for (GtkWidget *toggle = gtk_widget_get_first_child (self->types); toggle != NULL;
       toggle = gtk_widget_get_next_sibling (toggle)) {
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (toggle)))
      *type++ = gtk_button_get_label (GTK_BUTTON (toggle))[0];
  }
  *type = '\0';
  if (type == value->cells)
    refuse (batch, _ ("Choose at least one camera type"));
}

static void
read_parameters (GsGenerateDialog *self, Batch *batch)
{
  const GsSetter *setter = gs_setter_get (batch->order.kind);

  for (guint i = 0; i < setter->n_parameters; i++) {
    GsGeneratorValue *value = &batch->order.values[i];

    if (setter->parameters[i].type == GS_GENERATOR_CELLS)
      read_types (self, batch, value);
    else if (setter->parameters[i].type == GS_GENERATOR_NUMBER)
      value->number = gtk_spin_button_get_value_as_int (self->cameras);
    else
      value->on = gtk_switch_get_active (self->unique);
  }
}

static void
read_order (GsGenerateDialog *self, Batch *batch)
{
  GsGeneratorOptions *order = &batch->order;
  int percent = gtk_spin_button_get_value_as_int (self->density);

  order->rows = gtk_spin_button_get_value_as_int (self->rows);
  order->columns = gtk_spin_button_get_value_as_int (self->columns);
  read_parameters (self, batch);
  if (!gtk_toggle_button_get_active (self->answer_mode)) {
    order->density = percent != GS_ANY ? percent / 100.0 : GS_ANY;
    return;
  }
  order->answer = batch->answer;
  if (!gs_count_parse (batch->answer, gtk_editable_get_text (self->answer)))
    refuse (batch, _ ("Type the answer as a whole number"));
}

static void
show_mode (GsGenerateDialog *self)
{
  gboolean has_answer = gtk_toggle_button_get_active (self->answer_mode);
  gboolean is_test_set = gtk_toggle_button_get_active (self->test_set_mode);

  gtk_widget_set_visible (self->board_rows, !is_test_set);
  gtk_widget_set_visible (self->count_row, !is_test_set);
  gtk_widget_set_visible (self->test_set_note, is_test_set);
  gtk_widget_set_visible (self->answer_row, has_answer);
  gtk_widget_set_visible (self->density_row, !has_answer);
}

static void
form_changed (GsGenerateDialog *self)
{
  static const GsJobType type = { GS_PRIORITY_IMMEDIATE, make_batch, batch_free };

  if (self->workspace == NULL)
    return;

  const GsDocument *document = gs_editor_get_document (gs_workspace_get_editor (self->workspace));
  Batch *batch = g_new0 (Batch, 1);

  mpz_init (batch->answer);
  batch->order = gs_generator_options_new (
      document->kind, gs_editor_get_rules (gs_workspace_get_editor (self->workspace)));
  batch->is_test_set = gtk_toggle_button_get_active (self->test_set_mode);
  batch->count = gtk_spin_button_get_value_as_int (self->count);
  batch->seed = (guint32) gtk_spin_button_get_value (self->seed);
  if (!batch->is_test_set)
    read_order (self, batch);
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), &type, batch,
                          gs_cancellable_renew (&self->job), show_batch, self);

  g_clear_pointer (&self->cases, g_ptr_array_unref);
  self->adds_when_ready = FALSE;
  show_mode (self);
  gtk_stack_set_visible_child_name (self->pages, "searching");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "generate.add", TRUE);
}

static void
change_seed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_spin_button_set_value (GS_GENERATE_DIALOG (widget)->seed, gs_new_seed ());
}

/* A window is unrealized as it closes, even while something still refers to it. */
static void
gs_generate_dialog_unrealize (GtkWidget *widget)
{
  GsGenerateDialog *self = GS_GENERATE_DIALOG (widget);

  g_clear_object (&self->workspace);
  gs_cancellable_clear (&self->job);
  g_clear_pointer (&self->cases, g_ptr_array_unref);
  GTK_WIDGET_CLASS (gs_generate_dialog_parent_class)->unrealize (widget);
}

static void
gs_generate_dialog_class_init (GsGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = gs_generate_dialog_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH
                                               "dialogs/generate/generate-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, add_button);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, answer_mode);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, test_set_mode);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, board_rows);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, test_set_note);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, answer_row);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, unique_row);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, density_row);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, cameras_row);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, types_row);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, count_row);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, answer);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, unique);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, density);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, cameras);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, types);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, count);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, thumbnails);
  gtk_widget_class_bind_template_callback (widget_class, form_changed);

  gtk_widget_class_install_action (widget_class, "generate.add", NULL, add_cases);
  gtk_widget_class_install_action (widget_class, "generate.reseed", NULL, change_seed);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gs_generate_dialog_init (GsGenerateDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_spin_button_name_lowest (self->density, _ ("Any"));
  gs_spin_button_name_lowest (self->cameras, _ ("Any"));
  gtk_spin_button_set_range (self->rows, 1, GS_MAX_SIDE);
  gtk_spin_button_set_range (self->columns, 1, GS_MAX_SIDE);
  gtk_spin_button_set_range (self->count, 1, GS_MAX_CASES);
  gtk_spin_button_set_value (self->seed, gs_new_seed ());
}

void
gs_show_generate_dialog (GtkWindow *window, GsWorkspace *workspace)
{
  GsGenerateDialog *self = g_object_new (GS_TYPE_GENERATE_DIALOG, "transient-for", window, NULL);
  GsKind kind = gs_workspace_get_kind (workspace);
  const GsSetter *setter = gs_setter_get (kind);

  gtk_spin_button_set_value (self->rows, gs_puzzle_get (kind)->contest_side);
  gtk_spin_button_set_value (self->columns, gs_puzzle_get (kind)->contest_side);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->density_row), _ (setter->density_name));
  gs_widget_set_accessible_name (self->density, _ (setter->density_name));
  gtk_widget_set_visible (self->cameras_row, setter->n_parameters > 0);
  gtk_widget_set_visible (self->types_row, setter->n_parameters > 0);
  gtk_widget_set_visible (self->unique_row, setter->n_parameters > 0);

  self->workspace = g_object_ref (workspace);
  form_changed (self);
  gtk_window_present (GTK_WINDOW (self));
}
