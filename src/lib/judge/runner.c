#include "lib/judge/runner.h"

#include "lib/judge/process.h"
#include "lib/judge/scratch.h"
#include "lib/platform/environment.h"

#include <glib/gi18n-lib.h>

#define KEPT_BYTES ((gsize) 4096) /* from each end of a stream */
#define CHECK_INTERVAL_MS 20

G_DEFINE_QUARK (gs - containment - error - quark, gs_containment_error)

struct GsRunner {
  char *name;
  GsScratch *scratch; /* NULL for a build */
  GsProcess *process;
};

typedef struct {
  GString *kept;
  gsize n_dropped; /* from the middle */
} Capture;

/* A run under way. */
typedef struct {
  gint64 start;
  GTimeSpan delay;
  guint64 peak_bytes;
  Capture output;
  Capture errors;
} Watch;

void
gs_execution_clear (GsExecution *self)
{
  g_clear_pointer (&self->output, g_free);
  g_clear_pointer (&self->errors, g_free);
  g_clear_pointer (&self->answer_file, g_free);
}

static gboolean
fail_to_start (const GsRunner *self, const GError *cause, GError **error)
{
  g_set_error (error, cause->domain, cause->code, _ ("Could not run “%1$s”: %2$s"), self->name,
               cause->message);
  return FALSE;
}

static char **
make_environment (const GsLaunch *launch, const char *temporary)
{
  /* Java cannot name a class file in Hangul under any other locale. */
  const char *const common[][2] = {
    { "LC_ALL", "C.UTF-8" },   { "NO_COLOR", "1" },
    { "TMPDIR", temporary },   { "TMP", temporary },
    { "TEMP", temporary },     { "PYTHONUTF8", "1" },
    { "CCACHE_DISABLE", "1" }, { "PYTHONDONTWRITEBYTECODE", "1" },
  };
  char **envp = g_environ_unsetenv (gs_environment_dup_original (), "PYTHONUNBUFFERED");

  for (guint i = 0; i < G_N_ELEMENTS (common); i++)
    envp = g_environ_setenv (envp, common[i][0], common[i][1], TRUE);
  for (const char *const *pair = launch->variables; pair != NULL && *pair != NULL; pair += 2)
    envp = g_environ_setenv (envp, pair[0], pair[1], TRUE);
  return envp;
}

static gboolean
set_up (GsRunner *self, const GsLaunch *launch, GError **error)
{
  g_autofree char *current = launch->run_in == GS_RUN_IN_CURRENT ? g_get_current_dir () : NULL;

  if (launch->run_in != GS_RUN_IN_BUILD &&
      !(self->scratch = gs_scratch_new (launch->folder, launch->trusted ? NULL : current, error)))
    return FALSE;

  const char *own = self->scratch != NULL ? gs_scratch_get_path (self->scratch) : launch->folder;
  g_auto (GStrv) envp = make_environment (launch, own);
  const GsProcessSetup setup = {
    .argv = launch->argv,
    .envp = envp,
    .directory = launch->trusted && current != NULL ? current : own,
    .folder = launch->folder,
    .address_space = launch->address_space,
    .trusted = launch->trusted,
    .writable = (const char *const[]){ own, launch->cache, NULL },
  };

  self->process = gs_process_new (&setup, error);
  return self->process != NULL;
}

GsRunner *
gs_runner_new (const GsLaunch *launch, GError **error)
{
  g_autoptr (GsRunner) self = g_new0 (GsRunner, 1);
  g_autoptr (GError) cause = NULL;

  self->name = g_filename_display_basename (launch->argv[0]);
  if (set_up (self, launch, &cause))
    return g_steal_pointer (&self);

  if (!launch->trusted && g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    g_set_error (
        error, GS_CONTAINMENT_ERROR, 0,
        /* Translators: %s is a sentence that gives the reason. */
        _ ("The program was not run, because it cannot be kept away from your files and the network.\n%s"),
        cause->message);
  else
    fail_to_start (self, cause, error);
  return NULL;
}

void
gs_runner_free (GsRunner *self)
{
  g_clear_pointer (&self->process, gs_process_free);
  g_clear_pointer (&self->scratch, gs_scratch_free);
  g_free (self->name);
  g_free (self);
}

static void
capture_trim (Capture *self)
{
  if (self->kept->len > 2 * KEPT_BYTES) {
    gsize excess = self->kept->len - 2 * KEPT_BYTES;

    self->n_dropped += excess;
    g_string_erase (self->kept, KEPT_BYTES, (gssize) excess);
  }
}

static char *
capture_finish (Capture *self)
{
  capture_trim (self);

  g_autoptr (GString) kept = self->kept;

  if (self->n_dropped > 0)
    g_string_insert (kept, KEPT_BYTES, "\n…\n");

  g_autofree char *valid = g_utf8_make_valid (kept->str, (gssize) kept->len);
  GString *text = g_string_new (valid);

  g_string_replace (text, "\r\n", "\n", 0);
  return g_string_free (text, FALSE);
}

/* A busy machine must not make a program look slow, so time spent waiting for a core is given
 * back. Threads wait for each other too, which is why a run ends at twice the limit regardless. */
static GsEnding
check_usage (const GsRunner *self, Watch *watch, double time_limit)
{
  GsProcessUsage usage = gs_process_get_usage (self->process);
  GTimeSpan elapsed = g_get_monotonic_time () - watch->start;
  double limit = time_limit * G_USEC_PER_SEC;

  watch->delay = MAX (watch->delay, usage.delay);
  watch->peak_bytes = MAX (watch->peak_bytes, usage.resident_bytes);
  if (elapsed - watch->delay >= limit || elapsed >= 2 * limit)
    return GS_ENDING_TIME_LIMIT;
  if (usage.processes > GS_RUN_MAX_PROCESSES)
    return GS_ENDING_PROCESS_LIMIT;
  return usage.resident_bytes > GS_RUN_MAX_MEMORY ? GS_ENDING_MEMORY_LIMIT : GS_ENDING_EXIT;
}

/* Returns the cap that the run broke, or GS_ENDING_EXIT when it is over or cancelled. */
static GsEnding
watch_run (const GsRunner *self, Watch *watch, double time_limit, GCancellable *cancellable)
{
  gint64 last_check = watch->start;
  GsEnding ending = GS_ENDING_EXIT;

  while (
      ending == GS_ENDING_EXIT && !g_cancellable_is_cancelled (cancellable) &&
      !gs_process_wait (self->process, CHECK_INTERVAL_MS, watch->output.kept, watch->errors.kept)) {
    gint64 now = g_get_monotonic_time ();

    capture_trim (&watch->output);
    capture_trim (&watch->errors);
    if (watch->output.n_dropped > GS_RUN_MAX_OUTPUT) {
      ending = GS_ENDING_OUTPUT_LIMIT;
    } else if (now - last_check >= CHECK_INTERVAL_MS * G_TIME_SPAN_MILLISECOND) {
      last_check = now;
      ending = check_usage (self, watch, time_limit);
    }
  }
  return ending;
}

gboolean
gs_runner_run (GsRunner *self, const char *input, double time_limit, GCancellable *cancellable,
               GsExecution *run, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GsProcessExit result = { 0 };
  gint64 start = g_get_monotonic_time ();

  if (!gs_process_start (self->process, input, &cause))
    return fail_to_start (self, cause, error);

  Watch watch = { start, .output.kept = g_string_new (NULL), .errors.kept = g_string_new (NULL) };

  run->ending = watch_run (self, &watch, time_limit, cancellable);
  run->seconds = (double) (g_get_monotonic_time () - start - watch.delay) / G_USEC_PER_SEC;
  gs_process_finish (self->process, watch.output.kept, watch.errors.kept, &result, &cause);

  run->output = capture_finish (&watch.output);
  run->errors = capture_finish (&watch.errors);
  run->code = result.code;
  run->read_input = result.read_input;
  run->peak_bytes = MAX (result.peak_bytes, watch.peak_bytes);
  if (run->ending == GS_ENDING_TIME_LIMIT)
    run->seconds = MAX (run->seconds, time_limit);
  if (run->ending == GS_ENDING_EXIT && result.crashed)
    run->ending = GS_ENDING_CRASH;
  if (self->scratch != NULL) {
    run->answer_file = run->output[0] == '\0' ? gs_scratch_find_answer_file (self->scratch) : NULL;
    gs_scratch_reset (self->scratch);
  }

  if (cause != NULL)
    return fail_to_start (self, cause, error);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
