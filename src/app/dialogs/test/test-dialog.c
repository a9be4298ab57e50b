#include "app/dialogs/test/test-dialog.h"

#include "app/dialogs/test/report-view.h"
#include "app/session/workspace-cases.h"
#include "app/widgets/controls.h"
#include "app/widgets/helpers.h"
#include "lib/base/signals.h"
#include "lib/formats/judge-text.h"
#include "lib/judge/languages.h"
#include "lib/judge/process.h"
#include "lib/setter/setter.h"
#include "lib/solve/solver.h"

#include <glib/gi18n.h>
#include <stdatomic.h>

#define PROGRESS_INTERVAL_MS 100
#define EXTRAS_SECONDS 2

/* One run of the test. It owns what its trial borrows. */
typedef struct {
  GsTrial trial;
  char *path;
  char **command;
  GsDocument *document;

  atomic_int phase;
  atomic_uint boards_tried;
  _Atomic gint64 search_start;

  GsReport *report;
  GsSolution *solution;
  GError *error;
} Test;

struct _GsTestDialog {
  AdwWindow parent_instance;

  GsWorkspace *workspace;
  GCancellable *job;
  const Test *test; /* the job's, while there is one */
  guint progress_timer;
  char *chosen_path; /* the entry shows its display name, which may not lead back to it */
  char *tested_text; /* of the entry, at the last run */
  GsCase *shown;     /* NULL unless a board is on show */

  GtkEditable *program;
  GtkWidget *form;
  GtkWidget *choices;
  GtkCheckButton *trust;
  GtkCheckButton *own_rules;
  GtkButton *run_button;
  GtkSpinButton *search_seconds;
  GtkSpinButton *time_limit;
  GtkSpinButton *seed;
  GtkStack *pages;
  AdwStatusPage *message;
  GtkWidget *trust_button;
  GtkLabel *activity;
  GtkProgressBar *progress;
  GsReportView *report_view;
  GtkWidget *board_actions;
  GtkLabel *footnote;
};

G_DEFINE_FINAL_TYPE (GsTestDialog, gs_test_dialog, ADW_TYPE_WINDOW)

static void
test_free (gpointer data)
{
  Test *test = data;

  g_free (test->path);
  g_strfreev (test->command);
  g_clear_pointer (&test->document, gs_document_free);
  g_clear_pointer (&test->report, gs_report_free);
  g_clear_pointer (&test->solution, gs_solution_unref);
  g_clear_error (&test->error);
  g_free (test);
}

static void
note_progress (GsPhase phase, guint boards_tried, gpointer data)
{
  Test *test = data;

  if (test->phase == GS_PHASE_BUILDING)
    test->search_start = g_get_monotonic_time ();
  test->phase = phase;
  test->boards_tried = boards_tried;
}

/* It cannot be cancelled, so that a stopped test still shows its board in full. */
static GsSolution *
solve_for_show (const GsReport *report)
{
  const GsBudget budget = { .deadline = gs_deadline_after (EXTRAS_SECONDS) };
  g_autoptr (GsSolution) plain = report->fault != NULL
                                     ? gs_solution_ref (report->fault->solution)
                                     : gs_solve (gs_report_get_board (report), report->rules, NULL);

  return gs_solve_extras (plain, &budget);
}

static void
run_test (gpointer data, GsBudget *budget)
{
  Test *test = data;

  if (test->error != NULL)
    return;
  test->trial.cancellable = budget->cancellable;
  test->report = gs_trial_run (&test->trial, &test->error);

  if (test->report != NULL && gs_report_get_board (test->report) != NULL)
    test->solution = solve_for_show (test->report);
}

static void
update_controls (GsTestDialog *self)
{
  const char *text = gtk_editable_get_text (self->program);
  gboolean is_running = self->job != NULL;
  gboolean is_repeat = g_strcmp0 (text, self->tested_text) == 0;

  gtk_button_set_label (self->run_button, is_running  ? _ ("_Stop")
                                          : is_repeat ? _ ("_Run Again")
                                                      : _ ("_Run"));
  gs_widget_set_css_class (self->run_button, "suggested-action", !is_running);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "test.run",
                                 text[strspn (text, " \t\n\v\f\r")] != '\0');
  gtk_widget_set_sensitive (self->form, !is_running);
  gtk_widget_set_sensitive (self->choices, !is_running);
  gtk_widget_set_visible (self->board_actions, self->shown != NULL);
}

static const GsCase *
get_current_case (GsTestDialog *self)
{
  return gs_editor_get_case (gs_workspace_get_editor (self->workspace));
}

/* The choice is offered only where it makes a difference. */
static void
update_rules_choice (GsTestDialog *self)
{
  const GsCase *item = get_current_case (self);
  GsKind kind = item->board->kind;
  gboolean differs = !gs_rules_equal (item->rules, gs_contest_rules (kind));
  g_autofree char *summary = differs ? gs_puzzle_get (kind)->summarize_rules (item->rules) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->own_rules), differs);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->own_rules), summary);
}

static void
show_message (GsTestDialog *self, const char *icon_name, const char *title, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  gtk_widget_hide (self->trust_button);
  adw_status_page_set_icon_name (self->message, icon_name);
  adw_status_page_set_title (self->message, title);
  adw_status_page_set_description (self->message, markup);
  gtk_stack_set_visible_child_name (self->pages, "message");
}

static void
show_report (GsTestDialog *self, const Test *test)
{
  const GsReport *report = test->report;
  g_autofree char *title = gs_report_dup_title (report);
  g_autofree char *summary = gs_report_dup_summary (report);
  g_autofree char *rules = gs_report_dup_rules (report);
  g_autofree char *notes = gs_report_dup_judge_notes (report);
  g_autofree char *tried = gs_phase_describe (GS_PHASE_SEARCHING, report->boards_tried);
  /* Translators: "12 boards tried", and the number that repeats them. */
  g_autofree char *footnote = g_strdup_printf (_ ("%1$s · seed %2$u"), tried, test->trial.seed);

  if (report->verdict == GS_VERDICT_NO_FAULT && test->solution == NULL && notes[0] == '\0') {
    g_autofree char *text = g_strjoin ("\n", summary, rules, NULL);

    show_message (self, "system-search-symbolic", title, text);
    return;
  }
  self->shown = test->solution != NULL ? gs_report_new_case (report) : NULL;
  gtk_label_set_text (self->footnote, footnote);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "test.keep", TRUE);
  gs_report_view_show (self->report_view, report, test->solution);
  gtk_stack_set_visible_child_name (self->pages, "report");
}

static void
show_error (GsTestDialog *self, const GError *error)
{
  if (error->domain != GS_CONTAINMENT_ERROR) {
    show_message (self, "dialog-warning-symbolic", _ ("The program could not be run"),
                  error->message);
    return;
  }
  show_message (self, "security-low-symbolic", _ ("Do you trust this program?"), error->message);
  gtk_widget_show (self->trust_button);
}

static void
finish_test (GObject *source, GAsyncResult *result, gpointer owner)
{
  const Test *test = gs_scheduler_run_finish (result);

  if (test == NULL)
    return;

  GsTestDialog *self = owner;

  g_clear_object (&self->job);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  if (test->report != NULL)
    show_report (self, test);
  else if (g_error_matches (test->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gtk_stack_set_visible_child_name (self->pages, "welcome");
  else
    show_error (self, test->error);
  update_controls (self);
}

static gboolean
show_progress (gpointer data)
{
  GsTestDialog *self = data;
  const Test *test = self->test;
  GsPhase phase = test->phase;
  g_autofree char *activity = gs_phase_describe (phase, test->boards_tried);
  double seconds = (double) (g_get_monotonic_time () - test->search_start) / G_USEC_PER_SEC;

  gtk_label_set_text (self->activity, activity);
  if (phase == GS_PHASE_SEARCHING && seconds < test->trial.search_seconds)
    gtk_progress_bar_set_fraction (self->progress, seconds / test->trial.search_seconds);
  else
    gtk_progress_bar_pulse (self->progress);
  return G_SOURCE_CONTINUE;
}

static char *
expand_home (const char *word)
{
  return g_str_has_prefix (word, "~/") ? g_build_filename (g_get_home_dir (), word + 1, NULL)
                                       : g_strdup (word);
}

/* The entry holds a path, spaces and all, or a command quoted as for a shell. */
static void
read_program (GsTestDialog *self, Test *test)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->program)));
  g_autofree char *path =
      self->chosen_path != NULL ? g_strdup (self->chosen_path) : expand_home (text);

  if (self->chosen_path != NULL || g_file_test (path, G_FILE_TEST_IS_REGULAR)) {
    test->path = g_steal_pointer (&path);
  } else if ((test->command = gs_process_split_command (text, &test->error)) != NULL) {
    for (char **word = test->command; *word != NULL; word++) {
      g_autofree char *typed = *word;

      *word = expand_home (typed);
    }
    if (test->command[1] == NULL && gs_language_for_name (test->command[0]) != NULL)
      test->path = g_strdup (test->command[0]);
  }
}

static void
start_test (GsTestDialog *self)
{
  static const GsJobType type = { GS_PRIORITY_IMMEDIATE, run_test, test_free };
  Test *test = g_new0 (Test, 1);
  double seed = gtk_spin_button_get_value (self->seed);

  read_program (self, test);
  test->document =
      gs_document_copy (gs_editor_get_document (gs_workspace_get_editor (self->workspace)));
  test->trial = (GsTrial){
    .path = test->path,
    .command = (const char *const *) test->command,
    .kind = test->document->kind,
    .trusted = gtk_check_button_get_active (self->trust),
    .rules = gtk_check_button_get_active (self->own_rules)
                 ? get_current_case (self)->rules
                 : gs_contest_rules (test->document->kind),
    .cases = test->document->cases,
    .seed = seed >= 0 ? (guint32) seed : gs_new_seed (),
    .search_seconds = gtk_spin_button_get_value (self->search_seconds),
    .time_limit = gtk_spin_button_get_value (self->time_limit),
    .progress = note_progress,
    .progress_data = test,
  };
  self->test = test;
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), &type, test,
                          gs_cancellable_renew (&self->job), finish_test, self);

  g_clear_pointer (&self->shown, gs_case_free);
  gs_set_text (&self->tested_text, gtk_editable_get_text (self->program));
  self->progress_timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
  show_progress (self);
  gtk_stack_set_visible_child_name (self->pages, "running");
  gtk_widget_grab_focus (GTK_WIDGET (self->run_button));
  update_controls (self);
}

static void
run_or_stop (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GsTestDialog *self = GS_TEST_DIALOG (widget);

  if (self->job != NULL)
    gs_scheduler_stop (gs_workspace_get_scheduler (self->workspace), self->job);
  else
    start_test (self);
}

static void
trust_and_run (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GsTestDialog *self = GS_TEST_DIALOG (widget);

  if (self->job != NULL)
    return;
  gtk_check_button_set_active (self->trust, TRUE);
  start_test (self);
}

/* Trust is given to one program, and the next does not inherit it. */
static void
program_typed (GsTestDialog *self)
{
  gtk_check_button_set_active (self->trust, FALSE);
  gtk_widget_hide (self->trust_button);
  g_clear_pointer (&self->chosen_path, g_free);
  update_controls (self);
}

static void
take_path (GsTestDialog *self, const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);

  gtk_editable_set_text (self->program, shown);
  gtk_editable_set_position (self->program, -1);
  gs_set_text (&self->chosen_path, path);
  gtk_widget_grab_focus (GTK_WIDGET (self->run_button));
}

static void
file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_auto (GStrv) paths = gs_chooser_run_finish (result);

  if (paths != NULL)
    take_path (GS_TEST_DIALOG (source), paths[0]);
}

static void
choose_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gs_choose_source_async (widget, file_chosen);
}

static gboolean
file_dropped (GsTestDialog *self, const GValue *value)
{
  const char *path = g_file_peek_path (g_value_get_object (value));

  if (path == NULL || self->job != NULL)
    return FALSE;
  take_path (self, path);
  return TRUE;
}

static void
keep_case (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GsTestDialog *self = GS_TEST_DIALOG (widget);
  g_autoptr (GPtrArray) cases = g_ptr_array_new ();

  g_ptr_array_add (cases, self->shown);
  if (gs_workspace_add_cases (self->workspace, cases)) {
    gtk_widget_grab_focus (GTK_WIDGET (self->run_button));
    gtk_widget_action_set_enabled (widget, "test.keep", FALSE);
  }
}

static void
copy_input (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *text = gs_judge_text_write (GS_TEST_DIALOG (widget)->shown->board);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
}

/* No program runs on out of sight. */
static void
gs_test_dialog_unmap (GtkWidget *widget)
{
  GsTestDialog *self = GS_TEST_DIALOG (widget);

  if (self->job != NULL)
    gs_scheduler_stop (gs_workspace_get_scheduler (self->workspace), self->job);
  GTK_WIDGET_CLASS (gs_test_dialog_parent_class)->unmap (widget);
}

static void
gs_test_dialog_dispose (GObject *object)
{
  GsTestDialog *self = GS_TEST_DIALOG (object);

  gs_cancellable_clear (&self->job);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  G_OBJECT_CLASS (gs_test_dialog_parent_class)->dispose (object);
  g_clear_pointer (&self->chosen_path, g_free);
  g_clear_pointer (&self->tested_text, g_free);
  g_clear_pointer (&self->shown, gs_case_free);
}

static void
gs_test_dialog_finalize (GObject *object)
{
  GsTestDialog *self = GS_TEST_DIALOG (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_test_dialog_parent_class)->finalize (object);
}

static void
gs_test_dialog_class_init (GsTestDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_test_dialog_finalize;
  G_OBJECT_CLASS (klass)->dispose = gs_test_dialog_dispose;
  widget_class->unmap = gs_test_dialog_unmap;

  g_type_ensure (GS_TYPE_REPORT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "dialogs/test/test-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, program);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, form);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, trust);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, own_rules);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, trust_button);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, run_button);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, search_seconds);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, time_limit);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, message);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, activity);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, report_view);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, board_actions);
  gtk_widget_class_bind_template_child (widget_class, GsTestDialog, footnote);
  gtk_widget_class_bind_template_callback (widget_class, program_typed);

  gtk_widget_class_install_action (widget_class, "test.choose", NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "test.run", NULL, run_or_stop);
  gtk_widget_class_install_action (widget_class, "test.trust", NULL, trust_and_run);
  gtk_widget_class_install_action (widget_class, "test.keep", NULL, keep_case);
  gtk_widget_class_install_action (widget_class, "test.copy", NULL, copy_input);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "test.run", NULL);
}

static void
gs_test_dialog_init (GsTestDialog *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  gs_follow (drop, "drop", file_dropped, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  gtk_spin_button_set_value (self->search_seconds, GS_DEFAULT_TRIAL_SECONDS);
  gs_spin_button_name_lowest (self->time_limit, _ ("Automatic"));
  gs_spin_button_name_lowest (self->seed, _ ("Any"));
  gs_name_menu_buttons (GTK_WIDGET (self));
  update_controls (self);
}

GtkWindow *
gs_test_dialog_new (GtkWindow *window, GsWorkspace *workspace)
{
  GsTestDialog *self = g_object_new (GS_TYPE_TEST_DIALOG, "transient-for", window, NULL);

  self->workspace = g_object_ref (workspace);
  gs_workspace_follow (workspace, GS_CHANGED_DOCUMENT, G_CALLBACK (update_rules_choice), self);
  return GTK_WINDOW (self);
}
