#include "app/views/contest/audit-panel.h"

#include "app/session/workspace-cases.h"
#include "app/views/contest/audit-row.h"
#include "app/views/contest/wrong-solution.h"
#include "app/widgets/controls.h"
#include "app/widgets/helpers.h"
#include "lib/base/signals.h"
#include "lib/judge/audit.h"
#include "lib/setter/setter.h"

#include <glib/gi18n.h>

#define SETTLING_MS 250 /* so that a stroke is audited once */

/* An audit of a snapshot, or a search for the cases that one found lacking. */
typedef struct {
  GsDocument *document;
  GArray *findings;
  const GsMistake *to_catch; /* NULL for all */
  GPtrArray *catches;
  GError *error;
} Audit;

struct _GsAuditPanel {
  GtkBox parent_instance;

  GsWorkspace *workspace;
  GPtrArray *mistake_rows; /* borrowed, in the order of the puzzle's mistakes */
  GsRevision revision;     /* that is audited, or will be */
  guint settling_timer;
  GCancellable *job;
  GCancellable *catching;

  GtkLabel *summary;
  GtkBox *rows;
  GtkWidget *catch_all_button;
};

G_DEFINE_FINAL_TYPE (GsAuditPanel, gs_audit_panel, GTK_TYPE_BOX)

static Audit *
audit_new (GsAuditPanel *self)
{
  Audit *audit = g_new0 (Audit, 1);

  audit->document =
      gs_document_copy (gs_editor_get_document (gs_workspace_get_editor (self->workspace)));
  audit->catches = gs_cases_new ();
  return audit;
}

static void
audit_free (gpointer data)
{
  Audit *audit = data;

  gs_document_free (audit->document);
  g_clear_pointer (&audit->findings, g_array_unref);
  g_ptr_array_unref (audit->catches);
  g_clear_error (&audit->error);
  g_free (audit);
}

static void
run_audit (gpointer data, GsBudget *budget)
{
  Audit *audit = data;

  g_clear_pointer (&audit->findings, g_array_unref);
  audit->findings = gs_audit_mistakes (audit->document, budget, NULL);
}

static void
show_audit (GObject *source, GAsyncResult *result, gpointer owner)
{
  const Audit *audit = gs_scheduler_run_finish (result);

  if (audit == NULL)
    return;

  GsAuditPanel *self = owner;
  guint n_caught = 0;

  g_clear_object (&self->job);
  for (guint i = 0; i < audit->findings->len; i++) {
    const GsFinding *finding = &g_array_index (audit->findings, GsFinding, i);
    g_autofree char *remark = gs_finding_dup_remark (finding);
    GsAuditRow *row = self->mistake_rows->pdata[i];

    if (finding->first_case != GS_NO_CASE)
      gs_audit_row_show_caught (row, audit->document, finding->first_case);
    else
      gs_audit_row_show (row, GS_AUDIT_MISSED, remark);
    n_caught += finding->first_case != GS_NO_CASE;
  }

  g_autofree char *summary = g_strdup_printf (_ ("These cases expose %1$u of %2$u common bugs"),
                                              n_caught, audit->findings->len);

  gtk_label_set_text (self->summary,
                      gs_document_is_blank (audit->document)
                          ? _ ("Paint or generate some cases, to see which common bugs they expose")
                          : summary);
  gtk_widget_set_visible (self->catch_all_button, n_caught < audit->findings->len);
}

static void
start_audit (gpointer data)
{
  static const GsJobType type = { GS_PRIORITY_OTHER_CASE, run_audit, audit_free };
  GsAuditPanel *self = data;

  self->settling_timer = 0;
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), &type, audit_new (self),
                          gs_cancellable_renew (&self->job), show_audit, self);
}

static void
stop_auditing (GsAuditPanel *self)
{
  gs_cancellable_clear (&self->job);
  g_clear_handle_id (&self->settling_timer, g_source_remove);
}

/* Only while someone can see it, and only if the cases have changed. */
static void
queue_audit (GsAuditPanel *self)
{
  GsRevision revision = gs_editor_get_revision (gs_workspace_get_editor (self->workspace));

  if (gs_workspace_get_state (self->workspace)->view != GS_VIEW_CONTEST) {
    stop_auditing (self);
    self->revision = 0;
  } else if (revision != self->revision) {
    stop_auditing (self);
    self->revision = revision;
    self->settling_timer = g_timeout_add_once (SETTLING_MS, start_audit, self);
  }
}

static void
run_catching (gpointer data, GsBudget *budget)
{
  Audit *audit = data;

  gs_audit_catch_mistakes (audit->document, audit->to_catch, audit->catches, budget->cancellable,
                           &audit->error);
}

static void
add_catches (GObject *source, GAsyncResult *result, gpointer owner)
{
  const Audit *audit = gs_scheduler_run_finish (result);

  if (audit == NULL)
    return;

  GsAuditPanel *self = owner;

  g_clear_object (&self->catching);
  if (audit->catches->len > 0)
    gs_workspace_add_cases (self->workspace, audit->catches);
  if (audit->error != NULL)
    gs_workspace_say (self->workspace, audit->error->message);
}

static void
start_catching (GsAuditPanel *self, const GsMistake *mistake)
{
  static const GsJobType type = { GS_PRIORITY_IMMEDIATE, run_catching, audit_free };
  Audit *audit = audit_new (self);

  audit->to_catch = mistake;
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), &type, audit,
                          gs_cancellable_renew (&self->catching), add_catches, self);
}

static const GsMistake *
get_mistakes (GsAuditPanel *self)
{
  return gs_setter_get (gs_workspace_get_kind (self->workspace))->mistakes;
}

static void
row_activated (GsAuditPanel *self, GsAuditRow *row)
{
  guint index;

  if (g_ptr_array_find (self->mistake_rows, row, &index))
    start_catching (self, &get_mistakes (self)[index]);
}

static void
catch_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start_catching (GS_AUDIT_PANEL (widget), NULL);
}

static void
add_wrong_solution (GObject *source, GAsyncResult *result, gpointer data)
{
  g_auto (GStrv) paths = gs_chooser_run_finish (result);
  GsAuditPanel *self = GS_AUDIT_PANEL (source);

  if (paths != NULL)
    gtk_box_append (self->rows, gs_wrong_solution_new (self->workspace, paths[0]));
}

static void
choose_wrong_solution (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gs_choose_source_async (widget, add_wrong_solution);
}

/* That happens as the window closes, even while something still refers to it. */
static void
gs_audit_panel_unrealize (GtkWidget *widget)
{
  gs_cancellable_clear (&GS_AUDIT_PANEL (widget)->catching);
  GTK_WIDGET_CLASS (gs_audit_panel_parent_class)->unrealize (widget);
}

static void
gs_audit_panel_dispose (GObject *object)
{
  GsAuditPanel *self = GS_AUDIT_PANEL (object);

  stop_auditing (self);
  gs_cancellable_clear (&self->catching);
  g_clear_pointer (&self->mistake_rows, g_ptr_array_unref);
  G_OBJECT_CLASS (gs_audit_panel_parent_class)->dispose (object);
}

static void
gs_audit_panel_finalize (GObject *object)
{
  GsAuditPanel *self = GS_AUDIT_PANEL (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_audit_panel_parent_class)->finalize (object);
}

static void
gs_audit_panel_class_init (GsAuditPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_audit_panel_finalize;
  G_OBJECT_CLASS (klass)->dispose = gs_audit_panel_dispose;
  widget_class->unrealize = gs_audit_panel_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/contest/audit-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GsAuditPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, GsAuditPanel, rows);
  gtk_widget_class_bind_template_child (widget_class, GsAuditPanel, catch_all_button);

  gtk_widget_class_install_action (widget_class, "audit.catch-all", NULL, catch_all);
  gtk_widget_class_install_action (widget_class, "audit.add-solution", NULL, choose_wrong_solution);
}

static void
gs_audit_panel_init (GsAuditPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->mistake_rows = g_ptr_array_new ();
}

GtkWidget *
gs_audit_panel_new (GsWorkspace *workspace)
{
  GsAuditPanel *self = g_object_new (GS_TYPE_AUDIT_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  for (const GsMistake *mistake = get_mistakes (self); mistake->id != NULL; mistake++) {
    GsAuditRow *row = gs_audit_row_new (_ (mistake->name), FALSE);

    gs_follow (row, "activated", row_activated, self);
    g_ptr_array_add (self->mistake_rows, row);
    gtk_box_append (self->rows, GTK_WIDGET (row));
  }
  gs_workspace_follow (workspace, GS_CHANGED_DOCUMENT | GS_CHANGED_TOOL, G_CALLBACK (queue_audit),
                       self);
  return GTK_WIDGET (self);
}
