#include "lib/base/parallel.h"

#include <stdatomic.h>

typedef struct {
  gsize n_items;
  GsParallelFunc func;
  gpointer user_data;
  atomic_size_t next_item;
  atomic_uint next_worker;
  atomic_bool stopped;
} Loop;

static gpointer
work (gpointer data)
{
  Loop *loop = data;
  guint worker = atomic_fetch_add (&loop->next_worker, 1);

  while (!atomic_load (&loop->stopped)) {
    gsize item = atomic_fetch_add (&loop->next_item, 1);

    if (item >= loop->n_items)
      break;
    if (!loop->func (item, worker, loop->user_data))
      atomic_store (&loop->stopped, TRUE);
  }
  return NULL;
}

gboolean
gs_parallel_for (gsize n_items, guint threads, GsParallelFunc func, gpointer user_data)
{
  Loop loop = { .n_items = n_items, .func = func, .user_data = user_data };
  GSList *others = NULL;

  for (gsize i = 1; i < MIN (n_items, threads); i++) {
    GThread *thread = g_thread_try_new ("gs-worker", work, &loop, NULL);

    if (thread == NULL)
      break; /* The threads that did start do all the work. */
    others = g_slist_prepend (others, thread);
  }
  work (&loop);
  for (GSList *link = others; link != NULL; link = link->next)
    g_thread_join (link->data);
  g_slist_free (others);
  return !atomic_load (&loop.stopped);
}
