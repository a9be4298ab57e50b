#include "lib/judge/usage.h"

#include "lib/judge/keeper.h"

#include <string.h>
#include <unistd.h>

#define MAX_LISTED 256

/* The folders of a process's threads. */
static GPtrArray *
list_threads (pid_t process)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/task", process);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *threads = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    g_ptr_array_add (threads, g_build_filename (path, name, NULL));
  return threads;
}

/* A child is listed under the thread that started it. */
static void
append_children (GArray *processes, pid_t parent)
{
  g_autoptr (GPtrArray) threads = list_threads (parent);

  for (guint i = 0; i < threads->len; i++) {
    g_autofree char *path = g_build_filename (threads->pdata[i], "children", NULL);
    pid_t children[MAX_LISTED];
    guint n_children = gs_read_children (path, children, MAX_LISTED);

    g_array_append_vals (processes, children, n_children);
  }
}

static GArray *
list_descendants (pid_t ancestor)
{
  GArray *processes = g_array_new (FALSE, FALSE, sizeof (pid_t));

  append_children (processes, ancestor);
  for (guint i = 0; i < processes->len && processes->len < MAX_LISTED; i++)
    append_children (processes, g_array_index (processes, pid_t, i));
  return processes;
}

/* 0 if the file is gone. */
static guint64
read_second_number (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *numbers = NULL;

  if (!g_file_get_contents (path, &numbers, NULL, NULL))
    return 0;
  return g_ascii_strtoull (numbers + strcspn (numbers, " "), NULL, 10);
}

GsUsage
gs_usage_of_descendants (pid_t ancestor)
{
  g_autoptr (GArray) processes = list_descendants (ancestor);
  GsUsage usage = { 0 };

  for (guint i = 0; i < processes->len; i++) {
    g_autofree char *folder = g_strdup_printf ("/proc/%d", g_array_index (processes, pid_t, i));
    guint64 pages = read_second_number (folder, "statm");

    usage.processes += pages > 0; /* One that has ended holds no memory. */
    usage.resident_bytes += pages * sysconf (_SC_PAGESIZE);
  }
  return usage;
}

GTimeSpan
gs_delay_of_descendants (pid_t ancestor)
{
  g_autoptr (GArray) processes = list_descendants (ancestor);
  guint64 longest = 0;

  for (guint i = 0; i < processes->len; i++) {
    g_autoptr (GPtrArray) threads = list_threads (g_array_index (processes, pid_t, i));

    for (guint t = 0; t < threads->len; t++) {
      guint64 nanoseconds = read_second_number (threads->pdata[t], "schedstat");

      longest = MAX (longest, nanoseconds);
    }
  }
  return (GTimeSpan) (longest / 1000);
}
