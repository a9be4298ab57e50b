#include "app/puzzles/princesses/group-browser.h"

#include "lib/base/signals.h"
#include "lib/princesses/groups.h"

#define GROUPS_PER_FETCH 32
#define MOST_CACHED 4096

/* Numbers the groups if that has not been done, and then lists a run of them. */
typedef struct {
  GsSolution *proven;
  guint filter;
  GsGroups *groups;
  mpz_t first;
  guint position;
  guint n_groups;
  guint *cells;
  GError *error;
} Fetch;

struct _GsGroupBrowser {
  GObject parent_instance;

  GsWorkspace *workspace;
  GsSolution *proven; /* NULL while there is nothing to browse */
  GsGroups *groups;   /* only main-lane jobs use it, and they run one at a time */
  GHashTable *cache;  /* from a position to its cells */
  GCancellable *job;
  GError *error;
  GsBrowsing state;
  gboolean has_news;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (GsGroupBrowser, gs_group_browser, G_TYPE_OBJECT)

static void
fetch_free (gpointer data)
{
  Fetch *fetch = data;

  gs_solution_unref (fetch->proven);
  g_clear_pointer (&fetch->groups, gs_groups_unref);
  g_clear_error (&fetch->error);
  mpz_clear (fetch->first);
  g_free (fetch->cells);
  g_free (fetch);
}

static void
run_fetch (gpointer data, GsBudget *budget)
{
  Fetch *fetch = data;

  g_clear_error (&fetch->error);
  if (fetch->groups == NULL)
    fetch->groups = gs_groups_new (fetch->proven, fetch->filter, budget, &fetch->error);
  if (fetch->n_groups > 0)
    gs_groups_get (fetch->groups, fetch->first, fetch->n_groups, fetch->cells, budget,
                   &fetch->error);
}

/* Turns to the page of the selected group. */
static void
turn_page (GsGroupBrowser *self)
{
  GsBrowsing *state = &self->state;
  g_auto (GsCount) start = GS_COUNT_INIT (start);
  g_auto (GsCount) rest = GS_COUNT_INIT (rest);

  state->selected_position = mpz_fdiv_ui (state->selected, GS_GROUPS_PER_PAGE);
  mpz_sub_ui (start, state->selected, state->selected_position);
  mpz_sub (rest, state->count, start);
  state->page_length =
      mpz_cmp_ui (rest, GS_GROUPS_PER_PAGE) < 0 ? mpz_get_ui (rest) : GS_GROUPS_PER_PAGE;
  if (mpz_cmp (start, state->page_start) != 0) {
    mpz_swap (start, state->page_start);
    gs_cancellable_clear (&self->job);
    g_hash_table_remove_all (self->cache);
  }
}

static void
finish_fetch (GObject *source, GAsyncResult *result, gpointer owner)
{
  Fetch *fetch = gs_scheduler_run_finish (result);

  if (fetch == NULL)
    return;

  GsGroupBrowser *self = owner;
  guint size = gs_group_size (fetch->proven->rules);

  g_clear_object (&self->job);
  if (fetch->error != NULL) {
    self->error = g_steal_pointer (&fetch->error);
    self->state.error = self->error->message;
    self->state.ready = FALSE;
  } else if (self->groups == NULL) {
    self->groups = gs_groups_ref (fetch->groups);
    self->state.ready = TRUE;
    gs_groups_count (self->groups, self->state.count);
    if (mpz_cmp (self->state.selected, self->state.count) >= 0)
      mpz_set_ui (self->state.selected, 0);
    turn_page (self);
  } else {
    if (g_hash_table_size (self->cache) > MOST_CACHED)
      g_hash_table_remove_all (self->cache);
    for (guint i = 0; i < fetch->n_groups; i++) {
      GArray *group = g_array_sized_new (FALSE, FALSE, sizeof (guint), size);

      g_hash_table_insert (self->cache, GUINT_TO_POINTER (fetch->position + i),
                           g_array_append_vals (group, &fetch->cells[i * size], size));
    }
  }
  g_signal_emit (self, changed_signal, 0);
}

static void
start_fetch (GsGroupBrowser *self, guint position, guint n_groups)
{
  static const GsJobType fetch_job = { GS_PRIORITY_VISIBLE, run_fetch, fetch_free };
  Fetch *fetch = g_new0 (Fetch, 1);

  fetch->proven = gs_solution_ref (self->proven);
  fetch->filter = self->state.filter;
  fetch->groups = self->groups != NULL ? gs_groups_ref (self->groups) : NULL;
  fetch->position = position;
  fetch->n_groups = n_groups;
  fetch->cells = g_new (guint, n_groups * gs_group_size (self->proven->rules));
  mpz_init (fetch->first);
  mpz_add_ui (fetch->first, self->state.page_start, position);
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), &fetch_job, fetch,
                          gs_cancellable_renew (&self->job), finish_fetch, self);
}

GArray *
gs_group_browser_look_up (GsGroupBrowser *self, guint position)
{
  const GsBrowsing *state = gs_group_browser_get_state (self);

  if (!state->ready || position >= state->page_length)
    return NULL;

  GArray *group = g_hash_table_lookup (self->cache, GUINT_TO_POINTER (position));
  guint run_start = position - position % GROUPS_PER_FETCH;

  if (group != NULL || self->job != NULL)
    return group;

  /* The selected group is drawn on the canvas, so it comes first and does not wait for a run. */
  if (!g_hash_table_contains (self->cache, GUINT_TO_POINTER (state->selected_position)))
    start_fetch (self, state->selected_position, 1);
  else
    start_fetch (self, run_start, MIN (GROUPS_PER_FETCH, state->page_length - run_start));
  return NULL;
}

gboolean
gs_group_browser_select (GsGroupBrowser *self, const mpz_t base, long offset)
{
  g_auto (GsCount) index = GS_COUNT_INIT (index);

  mpz_set (index, base);
  if (!self->state.ready || !gs_count_step (index, offset, self->state.count))
    return FALSE;
  mpz_swap (index, self->state.selected);
  turn_page (self);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

static void
forget_groups (GsGroupBrowser *self)
{
  gs_cancellable_clear (&self->job);
  g_clear_pointer (&self->proven, gs_solution_unref);
  g_clear_pointer (&self->groups, gs_groups_unref);
  g_clear_error (&self->error);
  g_hash_table_remove_all (self->cache);
  self->state.ready = FALSE;
  self->state.error = NULL;
}

static void
update (GsGroupBrowser *self)
{
  GsLiveAnswer *live = gs_workspace_get_answer (self->workspace);
  const GsSolution *proven =
      gs_live_answer_is_working (live) ? NULL : gs_live_answer_get_proven (live);
  guint filter = gs_workspace_get_state (self->workspace)->probing
                     ? gs_workspace_get_cursor_cell (self->workspace)
                     : GS_NO_CELL;

  if (proven == self->proven && filter == self->state.filter)
    return;

  forget_groups (self);
  if (filter != self->state.filter)
    mpz_set_ui (self->state.selected, 0);
  self->state.filter = filter;
  if (proven != NULL) {
    self->proven = gs_solution_ref (proven);
    start_fetch (self, 0, 0);
  }
  self->has_news = TRUE;
}

const GsBrowsing *
gs_group_browser_get_state (GsGroupBrowser *self)
{
  /* Another follower of the workspace may ask before the browser has had its call. */
  update (self);
  return &self->state;
}

static void
follow_workspace (GsGroupBrowser *self)
{
  update (self);
  if (self->has_news) {
    self->has_news = FALSE;
    g_signal_emit (self, changed_signal, 0);
  }
}

static void
gs_group_browser_finalize (GObject *object)
{
  GsGroupBrowser *self = GS_GROUP_BROWSER (object);

  forget_groups (self);
  g_hash_table_unref (self->cache);
  mpz_clears (self->state.count, self->state.selected, self->state.page_start, NULL);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_group_browser_parent_class)->finalize (object);
}

static void
gs_group_browser_class_init (GsGroupBrowserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_group_browser_finalize;
  changed_signal = gs_signal_new ("changed", GS_TYPE_GROUP_BROWSER);
}

static void
gs_group_browser_init (GsGroupBrowser *self)
{
  self->cache = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  self->state.filter = GS_NO_CELL;
  mpz_inits (self->state.count, self->state.selected, self->state.page_start, NULL);
}

GsGroupBrowser *
gs_group_browser_new (GsWorkspace *workspace)
{
  GsGroupBrowser *self = g_object_new (GS_TYPE_GROUP_BROWSER, NULL);

  self->workspace = g_object_ref (workspace);
  gs_workspace_follow (workspace, GS_CHANGED_ANSWER | GS_CHANGED_TOOL | GS_CHANGED_CURSOR,
                       G_CALLBACK (follow_workspace), self);
  return self;
}
