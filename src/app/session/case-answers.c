#include "app/session/case-answers.h"

#include "draw/painter.h"
#include "lib/base/signals.h"
#include "lib/reason/reasoner.h"
#include "lib/solve/solver.h"

#define MOST_SECONDS 30
#define GRADING_SECONDS 2

/* Older requests come from rows that have been scrolled away. */
#define MOST_REQUESTS 500

#define SHORT_DIGITS 6

typedef struct {
  GsCaseAnswers *owner;
  guint id;
  GsBoard *board; /* the revision that the answer is for */
  GsRules rules;
  GsCaseAnswer answer;
  gboolean lacks_grade; /* the case left the screen before it was graded */
  GCancellable *job;
} Entry;

typedef struct {
  GsBoard *board;
  GsRules rules;
  GsSolution *solution;
  GsDifficulty difficulty;
} Request;

struct _GsCaseAnswers {
  GObject parent_instance;

  GsWorkspace *workspace;
  GHashTable *entries; /* by the id of the case */
  GQueue requests;     /* the entries with a job, the oldest first */
  guint n_cases;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (GsCaseAnswers, gs_case_answers, G_TYPE_OBJECT)

static GsEditor *
get_editor (GsCaseAnswers *self)
{
  return gs_workspace_get_editor (self->workspace);
}

static void
end_request (Entry *entry)
{
  if (entry->job != NULL)
    g_queue_remove (&entry->owner->requests, entry);
  gs_cancellable_clear (&entry->job);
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

  end_request (entry);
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
request_free (gpointer data)
{
  Request *request = data;

  gs_board_unref (request->board);
  g_clear_pointer (&request->solution, gs_solution_unref);
  g_free (request);
}

static void
solve (gpointer data, GsBudget *budget)
{
  Request *request = data;

  g_clear_pointer (&request->solution, gs_solution_unref);
  budget->deadline = gs_deadline_after (MOST_SECONDS);
  request->solution = gs_solve (request->board, request->rules, budget);
  budget->deadline = gs_deadline_after (GRADING_SECONDS);
  if (!request->solution->proven ||
      !gs_grade (request->board, request->rules, budget, &request->difficulty, NULL))
    request->difficulty = GS_DIFFICULTY_NONE;
}

static void
solved (GObject *source, GAsyncResult *result, gpointer owner)
{
  const Request *request = gs_scheduler_run_finish (result);
  Entry *entry = owner;
  guint index;

  if (request == NULL)
    return;
  end_request (entry);
  record (entry, request->solution);
  entry->answer.difficulty = request->difficulty;
  entry->lacks_grade = FALSE;
  if (gs_editor_find_case (get_editor (entry->owner), entry->id, &index))
    g_signal_emit (entry->owner, changed_signal, 0, index);
}

static void
start_request (Entry *entry)
{
  static const GsJobType type = { GS_PRIORITY_OTHER_CASE, solve, request_free };
  GsCaseAnswers *self = entry->owner;
  Request request = { .board = gs_board_ref (entry->board), .rules = entry->rules };

  if (self->requests.length == MOST_REQUESTS)
    end_request (g_queue_peek_head (&self->requests));
  g_queue_push_tail (&self->requests, entry);
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), &type,
                          g_memdup2 (&request, sizeof request), gs_cancellable_renew (&entry->job),
                          solved, entry);
}

/* The entry for the case as it is now. */
static Entry *
get_entry (GsCaseAnswers *self, guint index)
{
  const GsCase *item = gs_document_get_case (gs_editor_get_document (get_editor (self)), index);
  Entry *entry = g_hash_table_lookup (self->entries, GUINT_TO_POINTER (item->id));

  if (entry == NULL || entry->board != item->board || !gs_rules_equal (entry->rules, item->rules)) {
    entry = g_new (Entry, 1);
    *entry = (Entry){
      .owner = self, .id = item->id, .board = gs_board_ref (item->board), .rules = item->rules
    };
    g_hash_table_insert (self->entries, GUINT_TO_POINTER (item->id), entry);
  }
  return entry;
}

static gboolean
record_live_answer (GsCaseAnswers *self, Entry *entry)
{
  GsLiveAnswer *live = gs_workspace_get_answer (self->workspace);
  const GsSolution *solution = gs_live_answer_get_solution (live);
  const GsGrade *grade = gs_workspace_get_grade (self->workspace);

  end_request (entry);
  if (solution == NULL || (!solution->proven && gs_live_answer_is_working (live)))
    return FALSE;
  record (entry, solution);
  if (grade->known)
    entry->answer.difficulty = grade->difficulty;
  entry->lacks_grade = grade->working;
  return TRUE;
}

const GsCaseAnswer *
gs_case_answers_get (GsCaseAnswers *self, guint index)
{
  Entry *entry = get_entry (self, index);

  if (entry->answer.text != NULL && !entry->lacks_grade)
    return &entry->answer;
  if (index == gs_editor_get_current (get_editor (self)))
    record_live_answer (self, entry);
  else if (entry->job == NULL)
    start_request (entry);
  return &entry->answer;
}

static void
follow_live_answer (GsCaseAnswers *self)
{
  guint index = gs_editor_get_current (get_editor (self));

  if (record_live_answer (self, get_entry (self, index)))
    g_signal_emit (self, changed_signal, 0, index);
}

static gboolean
is_gone (gpointer id, gpointer entry, gpointer ids)
{
  return !g_hash_table_contains (ids, id);
}

static void
forget_removed_cases (GsCaseAnswers *self)
{
  const GsDocument *document = gs_editor_get_document (get_editor (self));

  if (document->cases->len < self->n_cases) {
    g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);

    for (guint i = 0; i < document->cases->len; i++)
      g_hash_table_add (ids, GUINT_TO_POINTER (gs_document_get_case (document, i)->id));
    g_hash_table_foreach_remove (self->entries, is_gone, ids);
  }
  self->n_cases = document->cases->len;
}

static void
gs_case_answers_finalize (GObject *object)
{
  GsCaseAnswers *self = GS_CASE_ANSWERS (object);

  g_hash_table_unref (self->entries);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (gs_case_answers_parent_class)->finalize (object);
}

static void
gs_case_answers_class_init (GsCaseAnswersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_case_answers_finalize;
  changed_signal = gs_signal_new_with ("changed", GS_TYPE_CASE_ANSWERS, G_TYPE_UINT);
}

static void
gs_case_answers_init (GsCaseAnswers *self)
{
  self->entries = g_hash_table_new_full (NULL, NULL, NULL, entry_free);
}

GsCaseAnswers *
gs_case_answers_new (GsWorkspace *workspace)
{
  GsCaseAnswers *self = g_object_new (GS_TYPE_CASE_ANSWERS, NULL);

  self->workspace = g_object_ref (workspace);
  gs_workspace_follow (workspace, GS_CHANGED_DOCUMENT, G_CALLBACK (forget_removed_cases), self);
  gs_workspace_follow (workspace, GS_CHANGED_ANSWER | GS_CHANGED_GRADE,
                       G_CALLBACK (follow_live_answer), self);
  return self;
}
