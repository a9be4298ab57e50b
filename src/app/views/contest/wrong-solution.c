#include "app/views/contest/wrong-solution.h"

#include "app/session/workspace-cases.h"
#include "app/views/contest/audit-row.h"
#include "app/widgets/controls.h"
#include "app/widgets/helpers.h"
#include "lib/base/signals.h"
#include "lib/judge/audit.h"

#include <glib/gi18n.h>

/* A run on the cases, or a search for a case to add. */
typedef struct {
  char *path;
  GsDocument *document;
  GsRevision revision;
  gboolean trusted;
  gboolean wants_catch;

  GsFinding finding;
  GPtrArray *catches;
  GError *error;
} Check;

struct _GsWrongSolution {
  AdwBin parent_instance;

  GsWorkspace *workspace;
  GsEditor *editor;
  char *path;
  gboolean trusted;
  GsAuditRow *row;
  GCancellable *job;

  /* What the last run showed. A catch holds for as long as the document has that board; a miss
   * only for the revision that was run. */
  GsBoard *catching_board;
  GsRules catching_rules;
  gboolean has_missed;
  GsRevision missed_revision;
  char *remark;
};

G_DEFINE_FINAL_TYPE (GsWrongSolution, gs_wrong_solution, ADW_TYPE_BIN)

static void
check_free (gpointer data)
{
  Check *check = data;

  g_free (check->path);
  gs_document_free (check->document);
  g_ptr_array_unref (check->catches);
  g_clear_error (&check->error);
  g_free (check);
}

static void
run_check (gpointer data, GsBudget *budget)
{
  Check *check = data;

  if (check->wants_catch)
    gs_audit_catch_program (check->document, check->path, check->trusted, check->catches,
                            budget->cancellable, &check->error);
  else
    gs_audit_program (check->document, check->path, check->trusted, 0,
                      &(GsBudget){ .cancellable = budget->cancellable }, &check->finding,
                      &check->error);
}

static guint
find_catching_case (GsWrongSolution *self, const GsDocument *document)
{
  if (self->catching_board == NULL)
    return GS_NO_CASE;
  for (guint i = 0; i < document->cases->len; i++) {
    if (gs_board_equal (gs_document_get_case (document, i)->board, self->catching_board) &&
        gs_rules_equal (gs_document_get_rules (document, i), self->catching_rules))
      return i;
  }
  return GS_NO_CASE;
}

static void
update_row (GsWrongSolution *self)
{
  const GsDocument *document = gs_editor_get_document (self->editor);
  guint catching_case = find_catching_case (self, document);

  if (self->job != NULL)
    gs_audit_row_show (self->row, GS_AUDIT_BUSY, _ ("Running…"));
  else if (catching_case != GS_NO_CASE)
    gs_audit_row_show_caught (self->row, document, catching_case);
  else if (self->has_missed && self->missed_revision == gs_editor_get_revision (self->editor))
    gs_audit_row_show (self->row, GS_AUDIT_MISSED, self->remark);
  else
    gs_audit_row_show (self->row, GS_AUDIT_UNKNOWN, _ ("Not run on these cases"));
}

static void
note_catch (GsWrongSolution *self, const GsCase *item)
{
  g_clear_pointer (&self->catching_board, gs_board_unref);
  self->catching_board = gs_board_ref (item->board);
  self->catching_rules = item->rules;
}

static void row_activated (GsWrongSolution *self);

static void
trust_and_run (GsWrongSolution *self)
{
  self->trusted = TRUE;
  if (self->job == NULL)
    row_activated (self);
}

static void
ask_for_trust (GsWrongSolution *self, const GError *error)
{
  GtkWidget *widget = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                              _ ("Do you trust this program?"), error->message);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (widget);

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "trust", _ ("Trust and R_un"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "trust", ADW_RESPONSE_DESTRUCTIVE);
  gs_follow (dialog, "response::trust", trust_and_run, self);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
show_failure (GsWrongSolution *self, const GError *error)
{
  if (error->domain == GS_CONTAINMENT_ERROR)
    ask_for_trust (self, error);
  else if (error->domain == GS_BUILD_ERROR)
    gs_show_error (self, _ ("Compile error"),
                   _ ("This solution does not compile. Open it with Test a Solution to see why."));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gs_show_error (self, _ ("The solution was not checked"), error->message);
}

static void
finish_check (GObject *source, GAsyncResult *result, gpointer owner)
{
  const Check *check = gs_scheduler_run_finish (result);

  if (check == NULL)
    return;

  GsWrongSolution *self = owner;
  const GsDocument *document = check->document;

  g_clear_object (&self->job);
  if (check->error != NULL) {
    show_failure (self, check->error);
  } else if (check->wants_catch) {
    note_catch (self, check->catches->pdata[0]);
    gs_workspace_add_cases (self->workspace, check->catches);
  } else if (check->finding.first_case != GS_NO_CASE) {
    note_catch (self, gs_document_get_case (document, check->finding.first_case));
  } else {
    self->has_missed = TRUE;
    self->missed_revision = check->revision;
    g_free (self->remark);
    self->remark = gs_finding_dup_remark (&check->finding);
  }
  update_row (self);
}

static void
row_activated (GsWrongSolution *self)
{
  static const GsJobType type = { GS_PRIORITY_IMMEDIATE, run_check, check_free };

  if (self->job != NULL) {
    gs_scheduler_stop (gs_workspace_get_scheduler (self->workspace), self->job);
    return;
  }

  Check *check = g_new0 (Check, 1);

  check->path = g_strdup (self->path);
  check->document = gs_document_copy (gs_editor_get_document (self->editor));
  check->revision = gs_editor_get_revision (self->editor);
  check->trusted = self->trusted;
  check->wants_catch = gs_audit_row_get_state (self->row) == GS_AUDIT_MISSED;
  check->catches = gs_cases_new ();
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), &type, check,
                          gs_cancellable_renew (&self->job), finish_check, self);
  update_row (self);
}

static void
row_dismissed (GtkWidget *self)
{
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (self)), self);
}

/* No program runs on out of sight. */
static void
gs_wrong_solution_unrealize (GtkWidget *widget)
{
  GsWrongSolution *self = GS_WRONG_SOLUTION (widget);

  gs_cancellable_clear (&self->job);
  update_row (self);
  GTK_WIDGET_CLASS (gs_wrong_solution_parent_class)->unrealize (widget);
}

static void
gs_wrong_solution_dispose (GObject *object)
{
  GsWrongSolution *self = GS_WRONG_SOLUTION (object);

  gs_cancellable_clear (&self->job);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->catching_board, gs_board_unref);
  g_clear_pointer (&self->remark, g_free);
  G_OBJECT_CLASS (gs_wrong_solution_parent_class)->dispose (object);
}

static void
gs_wrong_solution_finalize (GObject *object)
{
  GsWrongSolution *self = GS_WRONG_SOLUTION (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_wrong_solution_parent_class)->finalize (object);
}

static void
gs_wrong_solution_class_init (GsWrongSolutionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_wrong_solution_finalize;
  G_OBJECT_CLASS (klass)->dispose = gs_wrong_solution_dispose;
  GTK_WIDGET_CLASS (klass)->unrealize = gs_wrong_solution_unrealize;
}

static void
gs_wrong_solution_init (GsWrongSolution *self)
{
}

GtkWidget *
gs_wrong_solution_new (GsWorkspace *workspace, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  GsAuditRow *row = gs_audit_row_new (name, TRUE);
  GsWrongSolution *self = g_object_new (GS_TYPE_WRONG_SOLUTION, "child", row, NULL);

  self->workspace = g_object_ref (workspace);
  self->editor = gs_workspace_get_editor (workspace);
  self->path = g_strdup (path);
  self->row = row;
  gs_follow (row, "activated", row_activated, self);
  gs_follow (row, "dismissed", row_dismissed, self);
  gs_workspace_follow (workspace, GS_CHANGED_DOCUMENT, G_CALLBACK (update_row), self);
  row_activated (self);
  return GTK_WIDGET (self);
}
