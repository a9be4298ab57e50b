#include "lib/judge/linux/usage.h"

#include <string.h>
#include <unistd.h>

#define MAX_PROCESSES 256 /* far past the cap, so there is no need to look further */

/* NULL if the process is gone. */
static char *
read_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static guint64
read_second_number (const char *folder, const char *name)
{
  g_autofree char *numbers = read_file (folder, name);

  return numbers != NULL ? g_ascii_strtoull (numbers + strcspn (numbers, " "), NULL, 10) : 0;
}

static void
append_children (GArray *processes, const char *thread)
{
  g_autofree char *list = read_file (thread, "children");
  pid_t child;

  for (char *at = list; at != NULL && (child = (pid_t) g_ascii_strtoll (at, &at, 10)) > 0;)
    g_array_append_val (processes, child);
}

/* A child is listed under the thread that started it. */
static void
visit_threads (const char *process, GArray *processes, GTimeSpan *delay)
{
  g_autofree char *path = g_build_filename (process, "task", NULL);
  g_autoptr (GDir) threads = g_dir_open (path, 0, NULL);

  for (const char *name; threads != NULL && (name = g_dir_read_name (threads)) != NULL;) {
    g_autofree char *thread = g_build_filename (path, name, NULL);

    append_children (processes, thread);
    if (delay != NULL) {
      GTimeSpan waited = (GTimeSpan) (read_second_number (thread, "schedstat") / 1000);

      *delay = MAX (*delay, waited);
    }
  }
}

GsProcessUsage
gs_usage_of_descendants (pid_t ancestor, guint n_skipped)
{
  g_autoptr (GArray) processes = g_array_new (FALSE, FALSE, sizeof (pid_t));
  GsProcessUsage usage = { 0 };

  g_array_append_val (processes, ancestor);
  for (guint i = 0; i < MIN (processes->len, MAX_PROCESSES); i++) {
    g_autofree char *process = g_strdup_printf ("/proc/%d", g_array_index (processes, pid_t, i));
    guint64 pages = i > n_skipped ? read_second_number (process, "statm") : 0;

    visit_threads (process, processes, i > n_skipped ? &usage.delay : NULL);
    usage.processes += pages > 0; /* One that has ended holds no memory. */
    usage.resident_bytes += pages * sysconf (_SC_PAGESIZE);
  }
  return usage;
}
