#include "lib/judge/usage.h"

#include "lib/judge/keeper.h"

#include <string.h>
#include <unistd.h>

/* A child is listed under the thread that started it. */
static void
append_children (GArray *processes, pid_t parent)
{
  g_autofree char *folder = g_strdup_printf ("/proc/%d/task", parent);
  g_autoptr (GDir) threads = g_dir_open (folder, 0, NULL);
  const char *thread;

  while (threads != NULL && (thread = g_dir_read_name (threads)) != NULL) {
    g_autofree char *path = g_build_filename (folder, thread, "children", NULL);
    pid_t children[256];
    guint n_children = gs_read_children (path, children, G_N_ELEMENTS (children));

    g_array_append_vals (processes, children, n_children);
  }
}

static gsize
read_resident_bytes (pid_t process)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/statm", process);
  g_autofree char *fields = NULL;

  if (!g_file_get_contents (path, &fields, NULL, NULL))
    return 0;
  return g_ascii_strtoull (fields + strcspn (fields, " "), NULL, 10) * sysconf (_SC_PAGESIZE);
}

GsUsage
gs_usage_of_descendants (pid_t ancestor, guint max_processes)
{
  g_autoptr (GArray) processes = g_array_new (FALSE, FALSE, sizeof (pid_t));
  GsUsage usage = { 0 };

  append_children (processes, ancestor);
  for (guint i = 0; i < processes->len && usage.processes <= max_processes; i++) {
    pid_t process = g_array_index (processes, pid_t, i);
    gsize bytes = read_resident_bytes (process);

    usage.processes += bytes > 0; /* One that has ended holds no memory. */
    usage.resident_bytes += bytes;
    append_children (processes, process);
  }
  return usage;
}
