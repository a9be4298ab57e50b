#include "lib/judge/runner.h"

#include "lib/judge/keeper.h"
#include "lib/judge/usage.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define KEPT_BYTES ((gsize) 4096) /* from each end of a stream */
#define CHECK_INTERVAL_MS 20

struct GsRunner {
  char *name;
  pid_t keeper;
  int control;
  int input; /* a file, as on a judge: programs map it, or ask for its size */
  int output;
  int errors;
};

typedef struct {
  int fd;
  gsize length;
  GString *kept;
} Capture;

void
gs_execution_clear (GsExecution *self)
{
  g_clear_pointer (&self->output, g_free);
  g_clear_pointer (&self->errors, g_free);
}

static gboolean
fail_to_start (const GsRunner *self, int number, GError **error)
{
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (number), _ ("Could not run “%1$s”: %2$s"),
               self->name, g_strerror (number));
  return FALSE;
}

static char **
make_environment (const GsLaunch *launch)
{
  char **envp = g_get_environ ();

  envp = g_environ_setenv (envp, "TMPDIR", launch->folder, TRUE);
  envp = g_environ_setenv (envp, "PYTHONDONTWRITEBYTECODE", "1", TRUE);
  envp = g_environ_unsetenv (envp, "PYTHONUNBUFFERED");
  envp = g_environ_setenv (envp, "NO_COLOR", "1", TRUE);
  /* Java cannot name a class file in Hangul under any other encoding. */
  return g_environ_setenv (envp, "LC_ALL", "C.UTF-8", TRUE);
}

static void
close_if_open (int fd)
{
  if (fd >= 0)
    close (fd);
}

/* Returns 0, or an errno. */
static int
start_keeper (GsRunner *self, const GsLaunch *launch)
{
  g_autofree char *empty = g_build_filename (launch->folder, "run-XXXXXX", NULL);
  g_auto (GStrv) envp = make_environment (launch);
  int control[] = { -1, -1 };
  int output[] = { -1, -1 };
  int errors[] = { -1, -1 };

  self->input = memfd_create ("input", MFD_CLOEXEC);
  if (self->input >= 0 && g_mkdtemp (empty) != NULL && pipe2 (output, O_CLOEXEC) == 0 &&
      pipe2 (errors, O_CLOEXEC) == 0 && fcntl (output[0], F_SETFL, O_NONBLOCK) == 0 &&
      fcntl (errors[0], F_SETFL, O_NONBLOCK) == 0 &&
      socketpair (AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, control) == 0)
    self->keeper = gs_keeper_start (&(GsKeeperPlan){
        .argv = launch->argv,
        .envp = envp,
        .directory = launch->directory != NULL ? launch->directory : empty,
        .folder = launch->folder,
        .address_space = launch->address_space,
        .streams = { self->input, output[1], errors[1] },
        .control = control[1],
    });

  int failure = self->keeper > 0 ? 0 : errno;

  self->control = control[0];
  self->output = output[0];
  self->errors = errors[0];
  close_if_open (control[1]);
  close_if_open (output[1]);
  close_if_open (errors[1]);
  return failure;
}

GsRunner *
gs_runner_new (const GsLaunch *launch, GError **error)
{
  g_autoptr (GsRunner) self = g_new0 (GsRunner, 1);
  int failure = start_keeper (self, launch);

  self->name = g_filename_display_basename (launch->argv[0]);
  if (failure != 0) {
    fail_to_start (self, failure, error);
    return NULL;
  }
  return g_steal_pointer (&self);
}

static void
tell_keeper (const GsRunner *self, char request)
{
  /* A keeper that is gone shows as a missing reply. */
  TEMP_FAILURE_RETRY (send (self->control, &request, 1, MSG_NOSIGNAL));
}

void
gs_runner_free (GsRunner *self)
{
  if (self->keeper > 0) {
    tell_keeper (self, GS_KEEPER_QUIT);
    TEMP_FAILURE_RETRY (waitpid (self->keeper, NULL, 0));
  }
  close_if_open (self->control);
  close_if_open (self->input);
  close_if_open (self->output);
  close_if_open (self->errors);
  g_free (self->name);
  g_free (self);
}

static gboolean
write_input (const GsRunner *self, const char *input)
{
  const struct timespec never_read[] = { { 0, 0 }, { 0, UTIME_OMIT } };
  gssize length = (gssize) strlen (input);

  return pwrite (self->input, input, length, 0) == length && ftruncate (self->input, length) == 0 &&
         lseek (self->input, 0, SEEK_SET) == 0 && futimens (self->input, never_read) == 0;
}

/* The offset misses a program that opens /dev/stdin anew; the access time does not. */
static gboolean
was_input_read (const GsRunner *self)
{
  struct stat status;

  return lseek (self->input, 0, SEEK_CUR) != 0 || fstat (self->input, &status) != 0 ||
         status.st_atime != 0;
}

/* FALSE if nothing was waiting. */
static gboolean
capture_some (Capture *capture)
{
  char bytes[65536];
  gssize length = read (capture->fd, bytes, sizeof bytes);

  if (length <= 0)
    return FALSE;
  capture->length += length;
  g_string_append_len (capture->kept, bytes, length);
  if (capture->kept->len > 2 * KEPT_BYTES)
    g_string_erase (capture->kept, KEPT_BYTES, (gssize) (capture->kept->len - 2 * KEPT_BYTES));
  return TRUE;
}

static char *
capture_finish (Capture *capture)
{
  g_autoptr (GString) kept = capture->kept;

  while (capture_some (capture))
    continue;
  if (capture->length > kept->len)
    g_string_insert (kept, KEPT_BYTES, "\n…\n");
  return g_utf8_make_valid (kept->str, (gssize) kept->len);
}

/* A busy machine must not make a program look slow, so time spent waiting for a core is given back,
 * up to as much again as the limit. */
static gboolean
is_out_of_time (const GsRunner *self, GTimeSpan elapsed, double time_limit)
{
  double limit = time_limit * G_USEC_PER_SEC;

  return elapsed >= limit &&
         (elapsed >= 2 * limit || elapsed - gs_delay_of_descendants (self->keeper) >= limit);
}

/* GS_ENDING_EXIT while the run is within these caps. */
static GsEnding
check_usage (const GsRunner *self, GTimeSpan elapsed, double time_limit)
{
  GsUsage usage = gs_usage_of_descendants (self->keeper);

  if (is_out_of_time (self, elapsed, time_limit))
    return GS_ENDING_TIME_LIMIT;
  if (usage.processes > GS_RUN_MAX_PROCESSES)
    return GS_ENDING_PROCESS_LIMIT;
  return usage.resident_bytes > GS_RUN_MAX_MEMORY ? GS_ENDING_MEMORY_LIMIT : GS_ENDING_EXIT;
}

/* Returns the cap that the run broke, or GS_ENDING_EXIT when it is over or cancelled. */
static GsEnding
watch (const GsRunner *self, double time_limit, GCancellable *cancellable, Capture *output,
       Capture *errors)
{
  struct pollfd events[] = {
    { self->control, POLLIN, 0 },
    { self->output, POLLIN, 0 },
    { self->errors, POLLIN, 0 },
  };
  gint64 start = g_get_monotonic_time ();
  gint64 last_check = start;
  GsEnding ending = GS_ENDING_EXIT;

  while (ending == GS_ENDING_EXIT && !g_cancellable_is_cancelled (cancellable)) {
    if (poll (events, G_N_ELEMENTS (events), CHECK_INTERVAL_MS) > 0) {
      if (events[0].revents != 0)
        return GS_ENDING_EXIT;
      capture_some (events[1].revents != 0 ? output : errors);
    }

    gint64 now = g_get_monotonic_time ();

    if (output->length > GS_RUN_MAX_OUTPUT) {
      ending = GS_ENDING_OUTPUT_LIMIT;
    } else if (now - last_check >= CHECK_INTERVAL_MS * G_TIME_SPAN_MILLISECOND) {
      last_check = now;
      ending = check_usage (self, now - start, time_limit);
    }
  }
  tell_keeper (self, GS_KEEPER_STOP);
  return ending;
}

gboolean
gs_runner_run (GsRunner *self, const char *input, double time_limit, GCancellable *cancellable,
               GsExecution *run, GError **error)
{
  if (!write_input (self, input))
    return fail_to_start (self, errno, error);

  Capture output = { self->output, 0, g_string_new (NULL) };
  Capture errors = { self->errors, 0, g_string_new (NULL) };
  gint64 start = g_get_monotonic_time ();
  GsKeeperReply reply = { 0 };

  tell_keeper (self, GS_KEEPER_START);
  run->ending = watch (self, time_limit, cancellable, &output, &errors);
  if (TEMP_FAILURE_RETRY (recv (self->control, &reply, sizeof reply, 0)) != sizeof reply)
    reply.start_error = ECHILD;

  run->seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  run->output = capture_finish (&output);
  run->errors = capture_finish (&errors);
  run->read_input = was_input_read (self);
  run->code = WIFSIGNALED (reply.wait_status) ? WTERMSIG (reply.wait_status)
                                              : WEXITSTATUS (reply.wait_status);
  if (run->ending == GS_ENDING_EXIT && WIFSIGNALED (reply.wait_status))
    run->ending = GS_ENDING_SIGNAL;

  if (reply.start_error != 0)
    return fail_to_start (self, reply.start_error, error);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
