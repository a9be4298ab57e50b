#include "app/dialogs/generate/generate-dialog.h"

#include "app/dialogs/generate/generate-form.h"
#include "app/session/workspace-cases.h"
#include "app/widgets/board-picture.h"
#include "app/widgets/helpers.h"
#include "lib/setter/generate.h"
#include "lib/setter/test-set.h"

#include <glib/gi18n.h>

#define PREVIEW_WIDTH 330 /* shared among up to three thumbnails in a row */
#define MAX_PREVIEWED_CASES 48
#define MAX_PREVIEWED_CELLS (4 << 20)
#define PROGRESS_INTERVAL_MS 100

/* One filling of the form, and what came of it. */
typedef struct {
  GsGenerateRequest *request;
  GPtrArray *cases; /* after an error, the nearest one; or NULL */
  GError *error;
} Batch;

struct _GsGenerateDialog {
  AdwWindow parent_instance;

  GsWorkspace *workspace;
  GsGenerateForm *form;
  GCancellable *job;
  guint n_wanted; /* by the job; 0 if that is not known */
  guint progress_timer;
  GPtrArray *cases; /* on show, or NULL */
  gboolean adds_when_ready;

  GtkButton *add_button;
  GtkScrolledWindow *form_holder;
  GtkStack *pages;
  GtkProgressBar *progress;
  GtkLabel *progress_label;
  GtkLabel *notice;
  GtkFlowBox *thumbnails;
};

G_DEFINE_FINAL_TYPE (GsGenerateDialog, gs_generate_dialog, ADW_TYPE_WINDOW)

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  gs_generate_request_free (batch->request);
  g_clear_pointer (&batch->cases, g_ptr_array_unref);
  g_clear_error (&batch->error);
  g_free (batch);
}

static void
make_batch (gpointer data, GsBudget *budget)
{
  Batch *batch = data;
  const GsGenerateRequest *request = batch->request;
  const GsGeneratorOptions *options = &request->options;
  GsCase *nearest = NULL;

  budget->threads = 1;
  batch->cases = request->is_test_set ? gs_generate_test_set (options->kind, options->rules,
                                                              request->seed, budget, &batch->error)
                                      : gs_generate (options, request->count, request->seed, budget,
                                                     &nearest, &batch->error);
  if (nearest != NULL) {
    batch->cases = gs_cases_new ();
    g_ptr_array_add (batch->cases, nearest);
  }
}

/* A test case's purpose, or a puzzle's level. */
static char *
make_caption (const GsGenerateRequest *request, const GsCase *item, guint index)
{
  GsDifficulty level = gs_generate_get_difficulty (&request->options, index, request->count);
  guint n_changed = 0;

  if (level == GS_DIFFICULTY_NONE)
    return g_strdup (item->name);
  if (request->from == NULL)
    return g_strdup (gs_difficulty_get_name (level));
  for (guint cell = 0; cell < gs_board_area (item->board); cell++)
    n_changed += item->board->cells[cell] != request->from->cells[cell];
  /* Translators: %1$s is a difficulty. */
  return g_strdup_printf (
      ngettext ("%1$s, %2$u cell changed", "%1$s, %2$u cells changed", n_changed),
      gs_difficulty_get_name (level), n_changed);
}

static GtkWidget *
new_thumbnail (const GsBoard *board, const char *text, int side)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GsBoardPicture *picture = gs_board_picture_new (side, side, FALSE);
  GtkWidget *caption =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER, NULL);

  gs_board_picture_show (picture, board, NULL);
  gtk_widget_add_css_class (caption, "caption");
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (picture));
  gtk_box_append (GTK_BOX (box), caption);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE, NULL);
}

static void
show_thumbnails (GsGenerateDialog *self, const GsGenerateRequest *request, guint n_cases)
{
  GtkFlowBoxChild *old;
  int side = PREVIEW_WIDTH / (n_cases == 1 ? 1 : n_cases <= 4 ? 2 : 3);
  guint n_cells = 0;

  while ((old = gtk_flow_box_get_child_at_index (self->thumbnails, 0)) != NULL)
    gtk_flow_box_remove (self->thumbnails, GTK_WIDGET (old));
  for (guint i = 0; i < MIN (n_cases, MAX_PREVIEWED_CASES) && n_cells < MAX_PREVIEWED_CELLS; i++) {
    const GsCase *item = self->cases->pdata[i];
    g_autofree char *caption = make_caption (request, item, i);

    gtk_flow_box_append (self->thumbnails, new_thumbnail (item->board, caption, side));
    n_cells += gs_board_area (item->board);
  }
}

static void
forget_batch (GsGenerateDialog *self)
{
  gs_cancellable_clear (&self->job);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_pointer (&self->cases, g_ptr_array_unref);
}

/* @request may be NULL if there are no cases. */
static void
show_outcome (GsGenerateDialog *self, const GsGenerateRequest *request, const GError *error)
{
  guint n_cases = self->cases != NULL ? self->cases->len : 0;
  g_autofree char *label =
      g_strdup_printf (ngettext ("_Add %u Case", "_Add %u Cases", n_cases), n_cases);

  show_thumbnails (self, request, n_cases);
  gs_label_show_text (self->notice, error != NULL ? error->message : NULL);
  gtk_stack_set_visible_child_name (self->pages, "boards");
  gtk_button_set_label (self->add_button, n_cases == 0    ? _ ("_Add")
                                          : error != NULL ? _ ("_Add the Nearest")
                                                          : label);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "generate.add", n_cases > 0);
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
finish_batch (GObject *source, GAsyncResult *result, gpointer owner)
{
  Batch *batch = gs_scheduler_run_finish (result);

  if (batch == NULL)
    return;

  GsGenerateDialog *self = owner;

  g_clear_object (&self->job);
  forget_batch (self);
  self->cases = g_steal_pointer (&batch->cases);
  show_outcome (self, batch->request, batch->error);
  if (self->adds_when_ready && batch->error == NULL)
    add_cases (GTK_WIDGET (self), NULL, NULL);
}

/* There is no telling how near the search for one board is to its end. */
static gboolean
show_progress (gpointer data)
{
  GsGenerateDialog *self = data;
  double fraction =
      gs_scheduler_get_progress (gs_workspace_get_scheduler (self->workspace), self->job);
  g_autofree char *count = g_strdup_printf (
      _ ("Made %1$u of %2$u"), (guint) (fraction * self->n_wanted + 0.5), self->n_wanted);

  gtk_label_set_text (self->progress_label, self->n_wanted > 1 ? count : _ ("Searching…"));
  if (self->n_wanted > 1)
    gtk_progress_bar_set_fraction (self->progress, fraction);
  else
    gtk_progress_bar_pulse (self->progress);
  return G_SOURCE_CONTINUE;
}

static void
start_batch (GsGenerateDialog *self)
{
  static const GsJobType type = { GS_PRIORITY_IMMEDIATE, make_batch, batch_free };
  g_autoptr (GError) error = NULL;

  if (self->workspace == NULL)
    return;

  GsGenerateRequest *request = gs_generate_form_read (self->form, &error);

  forget_batch (self);
  self->adds_when_ready = FALSE;
  if (request == NULL) {
    show_outcome (self, NULL, error);
    return;
  }

  Batch *batch = g_new0 (Batch, 1);

  batch->request = request;
  self->n_wanted = request->is_test_set ? 0 : request->count;
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), &type, batch,
                          gs_cancellable_renew (&self->job), finish_batch, self);
  self->progress_timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
  show_progress (self);
  gtk_stack_set_visible_child_name (self->pages, "searching");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "generate.add", TRUE);
}

static void
change_seed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gs_generate_form_change_seed (GS_GENERATE_DIALOG (widget)->form);
}

/* A window is unrealized as it closes, even while something still refers to it. */
static void
gs_generate_dialog_unrealize (GtkWidget *widget)
{
  GsGenerateDialog *self = GS_GENERATE_DIALOG (widget);

  gs_generate_form_remember (self->form);
  forget_batch (self);
  g_clear_object (&self->workspace);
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
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, form_holder);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, progress_label);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, GsGenerateDialog, thumbnails);

  gtk_widget_class_install_action (widget_class, "generate.add", NULL, add_cases);
  gtk_widget_class_install_action (widget_class, "generate.reseed", NULL, change_seed);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gs_generate_dialog_init (GsGenerateDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gs_show_generate_dialog (GtkWindow *window, GsWorkspace *workspace)
{
  GsGenerateDialog *self = g_object_new (GS_TYPE_GENERATE_DIALOG, "transient-for", window, NULL);

  self->workspace = g_object_ref (workspace);
  self->form = gs_generate_form_new (workspace);
  gtk_scrolled_window_set_child (self->form_holder, GTK_WIDGET (self->form));
  g_signal_connect_object (self->form, "changed", G_CALLBACK (start_batch), self,
                           G_CONNECT_SWAPPED);
  start_batch (self);
  gtk_window_present (GTK_WINDOW (self));
}
