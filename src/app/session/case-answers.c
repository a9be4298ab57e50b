#include "app/session/case-answers.h"

#include "app/widgets/helpers.h"
#include "draw/painter.h"
#include "lib/base/signals.h"
#include "lib/solve/solver.h"

/* Every case gets a short try first, so that a hard one does not hold up the rest. */
#define SHORT_TRY_SECONDS 0.1
#define LONG_TRY_SECONDS 30

/* Older requests come from rows that have been scrolled away. */
#define MOST_REQUESTS 500

#define SHORT_DIGITS 6

typedef struct {
  GsCaseAnswers *owner;
  GsBoard *board; /* the revision that the answer is for */
  GsRules rules;
  GsCaseAnswer answer;
  GsJob *job;
} Entry;

typedef struct {
  GsBoard *board;
  GsRules rules;
  double seconds;
  GsSolution *solution;
} Try;

struct _GsCaseAnswers {
  GObject parent_instance;

  GsWorkspace *workspace;
  GPtrArray *entries; /* an Entry or NULL for each case */
  GQueue requests;    /* the entries with a job, the oldest first */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (GsCaseAnswers, gs_case_answers, G_TYPE_OBJECT)

static void start_try (Entry *entry, double seconds);

static void
cancel_try (Entry *entry)
{
  if (entry->job != NULL)
    g_queue_remove (&entry->owner->requests, entry);
  gs_job_cancel (&entry->job);
}

static void
clear_answer (GsCaseAnswer *answer)
{
  g_clear_pointer (&answer->text, g_free);
  g_clear_pointer (&answer->short_text, g_free);
  g_clear_pointer (&answer->overlay, gs_overlay_unref);
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  if (entry == NULL)
    return;
  cancel_try (entry);
  clear_answer (&entry->answer);
  gs_board_unref (entry->board);
  g_free (entry);
}

/* Keeps only what the row shows; whole solutions of many large boards would fill the memory. */
static void
record (Entry *entry, const GsSolution *solution)
{
  clear_answer (&entry->answer);
  entry->answer.text = solution->proven ? gs_count_format (solution->answer) : g_strdup ("?");
  entry->answer.short_text =
      solution->proven ? gs_count_format_short (solution->answer, SHORT_DIGITS) : g_strdup ("?");
  entry->answer.overlay = gs_overlay_new_for_solution (solution, FALSE);
}

static void
try_free (gpointer data)
{
  Try *try = data;

  gs_board_unref (try->board);
  g_clear_pointer (&try->solution, gs_solution_unref);
  g_free (try);
}

static void
run_try (gpointer data, GsBudget *budget)
{
  Try *try = data;

  g_clear_pointer (&try->solution, gs_solution_unref);
  budget->deadline = gs_deadline_after (try->seconds);
  try->solution = gs_solve (try->board, try->rules, budget);
}

static void
finish_try (gpointer owner, gpointer data)
{
  Entry *entry = owner;
  Try *try = data;
  guint index = 0;

  g_queue_remove (&entry->owner->requests, entry);
  if (try->seconds < LONG_TRY_SECONDS &&
      g_error_matches (try->solution->stopped, GS_ERROR, GS_ERROR_TIME_LIMIT)) {
    start_try (entry, LONG_TRY_SECONDS);
    return;
  }
  record (entry, try->solution);
  g_ptr_array_find (entry->owner->entries, entry, &index);
  g_signal_emit (entry->owner, changed_signal, 0, index);
}

static void
start_try (Entry *entry, double seconds)
{
  static const GsJobType short_try = { GS_PRIORITY_OTHER_CASE, run_try, finish_try, try_free };
  static const GsJobType long_try = { GS_PRIORITY_SLOW_CASE, run_try, finish_try, try_free };
  GsCaseAnswers *self = entry->owner;
  Try try = { gs_board_ref (entry->board), entry->rules, seconds, NULL };

  if (self->requests.length == MOST_REQUESTS)
    cancel_try (g_queue_peek_head (&self->requests));
  g_queue_push_tail (&self->requests, entry);
  gs_scheduler_start (gs_workspace_get_scheduler (self->workspace), &entry->job,
                      seconds < LONG_TRY_SECONDS ? &short_try : &long_try,
                      g_memdup2 (&try, sizeof try), entry);
}

/* The entry for the case as it is now. */
static Entry *
get_entry (GsCaseAnswers *self, guint index)
{
  const GsDocument *document = gs_editor_get_document (gs_workspace_get_editor (self->workspace));
  const GsBoard *board = gs_document_get_case (document, index)->board;
  Entry *entry = self->entries->pdata[index];

  if (entry == NULL || entry->board != board ||
      !gs_rules_equal (entry->rules, gs_document_get_rules (document, index))) {
    entry_free (entry);
    entry = self->entries->pdata[index] = g_new (Entry, 1);
    *entry = (Entry){ .owner = self,
                      .board = gs_board_ref (board),
                      .rules = gs_document_get_rules (document, index) };
  }
  return entry;
}

static gboolean
record_live_answer (GsCaseAnswers *self, Entry *entry)
{
  GsLiveAnswer *live = gs_workspace_get_answer (self->workspace);
  const GsSolution *solution = gs_live_answer_get_solution (live);

  cancel_try (entry);
  if (solution == NULL || (!solution->proven && gs_live_answer_is_working (live)))
    return FALSE;
  record (entry, solution);
  return TRUE;
}

const GsCaseAnswer *
gs_case_answers_get (GsCaseAnswers *self, guint index)
{
  Entry *entry = get_entry (self, index);

  if (entry->answer.text != NULL)
    return &entry->answer;
  if (index == gs_editor_get_current (gs_workspace_get_editor (self->workspace)))
    record_live_answer (self, entry);
  else if (entry->job == NULL)
    start_try (entry, SHORT_TRY_SECONDS);
  return &entry->answer;
}

static void
follow_live_answer (GsCaseAnswers *self)
{
  guint index = gs_editor_get_current (gs_workspace_get_editor (self->workspace));

  if (record_live_answer (self, get_entry (self, index)))
    g_signal_emit (self, changed_signal, 0, index);
}

static void
splice_entries (GsCaseAnswers *self, guint position, guint removed, guint added)
{
  g_ptr_array_remove_range (self->entries, position, removed);
  for (guint i = 0; i < added; i++)
    g_ptr_array_insert (self->entries, (int) (position + i), NULL);
}

static void
gs_case_answers_dispose (GObject *object)
{
  g_clear_pointer (&GS_CASE_ANSWERS (object)->entries, g_ptr_array_unref);
  G_OBJECT_CLASS (gs_case_answers_parent_class)->dispose (object);
}

static void
gs_case_answers_class_init (GsCaseAnswersClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gs_case_answers_dispose;
  changed_signal = gs_signal_new_with ("changed", GS_TYPE_CASE_ANSWERS, G_TYPE_UINT);
}

static void
gs_case_answers_init (GsCaseAnswers *self)
{
  self->entries = g_ptr_array_new_with_free_func (entry_free);
}

GsCaseAnswers *
gs_case_answers_new (GsWorkspace *workspace)
{
  GsCaseAnswers *self = g_object_new (GS_TYPE_CASE_ANSWERS, NULL);
  GsEditor *editor = gs_workspace_get_editor (workspace);

  self->workspace = gs_keep (self, workspace);
  splice_entries (self, 0, 0, gs_editor_get_document (editor)->cases->len);
  gs_follow (editor, "list-changed", splice_entries, self);
  gs_follow (gs_workspace_get_answer (workspace), "changed", follow_live_answer, self);
  return self;
}
