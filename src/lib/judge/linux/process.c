/* On Linux a run is a child of the supervisor, which runs under bubblewrap unless the command is
 * trusted. A shell waits outside both, to remove the temporary folder if Gridsmith is killed. */
#include "lib/judge/process.h"

#include "lib/base/resource.h"
#include "lib/judge/linux/sandbox.h"
#include "lib/judge/linux/supervisor-resource.h"
#include "lib/judge/linux/supervisor.h"
#include "lib/judge/linux/usage.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* The descriptors that the shell inherits, by their numbers there. */
enum {
  EXECUTABLE_FD = GS_SUPERVISOR_SOCKET + 1,
  FILTER_FD,
  N_INHERITED,
};

#define TIDY_UP_SCRIPT                                                                             \
  "\"$@\"; if [ $? = " G_STRINGIFY (GS_SUPERVISOR_ORPHANED) " ]; then rm -rf -- \"$0\"; fi"

struct GsProcess {
  GPid shell;
  gboolean is_contained;
  gboolean has_ended; /* the run under way */
  int control;
  int input;
  int output;
  int errors;
};

static gboolean
fail_with (int number, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (number), g_strerror (number));
  return FALSE;
}

static void
close_all (const int *fds, guint count)
{
  for (guint i = 0; i < count; i++) {
    if (fds[i] >= 0)
      close (fds[i]);
  }
}

/* The supervisor is built into this library, so there is no file to install or to look for. */
static gboolean
open_supervisor (int *fd)
{
  g_autoptr (GBytes) code = gs_resource_read (gs_supervisor_get_resource, "/supervisor");
  gsize size = g_bytes_get_size (code);

  *fd = memfd_create ("supervisor", MFD_CLOEXEC);
  return *fd >= 0 && write (*fd, g_bytes_get_data (code, NULL), size) == (gssize) size;
}

static gboolean
open_pipe (int *ours, int *theirs)
{
  int ends[2];

  if (pipe2 (ends, O_CLOEXEC) != 0)
    return FALSE;
  *ours = ends[0];
  *theirs = ends[1];
  return fcntl (*ours, F_SETFL, O_NONBLOCK) == 0;
}

/* Sets errno on failure. */
static gboolean
open_descriptors (GsProcess *self, int *inherited)
{
  int control[2];

  if (socketpair (AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, control) != 0)
    return FALSE;
  self->control = control[0];
  inherited[GS_SUPERVISOR_SOCKET] = control[1];
  return (self->input = memfd_create ("input", MFD_CLOEXEC)) >= 0 &&
         (inherited[STDIN_FILENO] = fcntl (self->input, F_DUPFD_CLOEXEC, 0)) >= 0 &&
         open_pipe (&self->output, &inherited[STDOUT_FILENO]) &&
         open_pipe (&self->errors, &inherited[STDERR_FILENO]) &&
         open_supervisor (&inherited[EXECUTABLE_FD]);
}

static char **
make_command (const GsProcessSetup *setup, int *filter, GError **error)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *supervisor = g_strdup_printf ("/proc/self/fd/%d", EXECUTABLE_FD);
  g_autofree char *stack_size = g_strdup_printf ("%d", GS_PROCESS_STACK_SIZE);
  g_autofree char *address_space = g_strdup_printf ("%" G_GUINT64_FORMAT, setup->address_space);

  g_strv_builder_add_many (words, "/bin/sh", "-c", TIDY_UP_SCRIPT, setup->folder, NULL);
  if (!setup->trusted && (*filter = gs_sandbox_add_words (words, setup, FILTER_FD, error)) < 0)
    return NULL;
  g_strv_builder_add_many (words, supervisor, stack_size, address_space, setup->directory, NULL);
  g_strv_builder_addv (words, (const char **) setup->writable);
  g_strv_builder_add (words, "--");
  g_strv_builder_addv (words, (const char **) setup->argv);
  return g_strv_builder_end (words);
}

/* Away from the terminal, Ctrl+C reaches only Gridsmith, which then ends the run in good order. */
static void
leave_session (gpointer unused)
{
  setsid ();
}

static gboolean
spawn (GsProcess *self, const GsProcessSetup *setup, int *inherited, GError **error)
{
  static const int numbers[] = { GS_SUPERVISOR_SOCKET, EXECUTABLE_FD, FILTER_FD };
  g_auto (GStrv) command = make_command (setup, &inherited[FILTER_FD], error);

  return command != NULL &&
         g_spawn_async_with_pipes_and_fds (
             "/", (const char *const *) command, (const char *const *) setup->envp,
             G_SPAWN_DO_NOT_REAP_CHILD, leave_session, NULL, inherited[STDIN_FILENO],
             inherited[STDOUT_FILENO], inherited[STDERR_FILENO], &inherited[GS_SUPERVISOR_SOCKET],
             numbers, G_N_ELEMENTS (numbers) - (setup->trusted ? 1 : 0), &self->shell, NULL, NULL,
             NULL, error);
}

/* FALSE if nothing was waiting. */
static gboolean
read_some (int fd, GString *text)
{
  char bytes[65536];
  gssize length = read (fd, bytes, sizeof bytes);

  if (length > 0)
    g_string_append_len (text, bytes, length);
  return length > 0;
}

static gboolean
receive_reply (const GsProcess *self, GsSupervisorReply *reply)
{
  return TEMP_FAILURE_RETRY (recv (self->control, reply, sizeof *reply, 0)) == sizeof *reply;
}

static gboolean
await_supervisor (const GsProcess *self, GError **error)
{
  g_autoptr (GString) complaint = g_string_new (NULL);

  if (receive_reply (self, &(GsSupervisorReply){ 0 }))
    return TRUE;
  read_some (self->errors, complaint);

  g_autofree char *reason = g_utf8_make_valid (complaint->str, -1);

  g_set_error_literal (error, G_IO_ERROR,
                       self->is_contained ? G_IO_ERROR_NOT_SUPPORTED : G_IO_ERROR_FAILED,
                       g_strstrip (reason));
  return FALSE;
}

GsProcess *
gs_process_new (const GsProcessSetup *setup, GError **error)
{
  g_autoptr (GsProcess) self = g_new0 (GsProcess, 1);
  int inherited[N_INHERITED];

  self->is_contained = !setup->trusted;
  self->control = self->input = self->output = self->errors = -1;
  for (guint i = 0; i < N_INHERITED; i++)
    inherited[i] = -1;

  gboolean spawned = open_descriptors (self, inherited) ? spawn (self, setup, inherited, error)
                                                        : fail_with (errno, error);

  close_all (inherited, N_INHERITED);
  return spawned && await_supervisor (self, error) ? g_steal_pointer (&self) : NULL;
}

static void
send_request (const GsProcess *self, char request)
{
  /* A supervisor that is gone shows as a missing reply. */
  TEMP_FAILURE_RETRY (send (self->control, &request, 1, MSG_NOSIGNAL));
}

void
gs_process_free (GsProcess *self)
{
  if (self->shell > 0) {
    send_request (self, GS_SUPERVISOR_QUIT);
    TEMP_FAILURE_RETRY (waitpid (self->shell, NULL, 0));
  }
  close_all ((int[]){ self->control, self->input, self->output, self->errors }, 4);
  g_free (self);
}

gboolean
gs_process_start (GsProcess *self, const char *input, GError **error)
{
  const struct timespec never_read[] = { { 0, 0 }, { 0, UTIME_OMIT } };
  gssize length = (gssize) strlen (input);

  if (pwrite (self->input, input, length, 0) != length || ftruncate (self->input, length) != 0 ||
      lseek (self->input, 0, SEEK_SET) != 0 || futimens (self->input, never_read) != 0)
    return fail_with (errno, error);
  self->has_ended = FALSE;
  send_request (self, GS_SUPERVISOR_START);
  return TRUE;
}

gboolean
gs_process_wait (GsProcess *self, guint milliseconds, GString *output, GString *errors)
{
  struct pollfd events[] = {
    { self->control, POLLIN, 0 },
    { self->output, POLLIN, 0 },
    { self->errors, POLLIN, 0 },
  };

  if (poll (events, G_N_ELEMENTS (events), (int) milliseconds) <= 0)
    return FALSE;
  if (events[1].revents != 0)
    read_some (self->output, output);
  if (events[2].revents != 0)
    read_some (self->errors, errors);
  self->has_ended = events[0].revents != 0;
  return self->has_ended;
}

GsProcessUsage
gs_process_get_usage (GsProcess *self)
{
  /* Below the shell come bubblewrap, if it is used, and the supervisor. */
  return gs_usage_of_descendants (self->shell, self->is_contained ? 2 : 1);
}

/* The offset misses a program that opens /dev/stdin anew; the access time does not. */
static gboolean
was_input_read (const GsProcess *self)
{
  struct stat status;

  return lseek (self->input, 0, SEEK_CUR) != 0 || fstat (self->input, &status) != 0 ||
         status.st_atime != 0;
}

gboolean
gs_process_finish (GsProcess *self, GString *output, GString *errors, GsProcessExit *result,
                   GError **error)
{
  GsSupervisorReply reply;

  if (!self->has_ended)
    send_request (self, GS_SUPERVISOR_STOP);
  if (!receive_reply (self, &reply))
    return fail_with (ECHILD, error);
  if (reply.start_error != 0)
    return fail_with (reply.start_error, error);
  while (read_some (self->output, output) || read_some (self->errors, errors))
    continue;

  result->crashed = WIFSIGNALED (reply.wait_status);
  result->code = result->crashed ? WTERMSIG (reply.wait_status) : WEXITSTATUS (reply.wait_status);
  result->read_input = was_input_read (self);
  result->peak_bytes = reply.peak_bytes;
  return TRUE;
}

/* The supervisor sets the size for each run. */
gboolean
gs_process_enlarge_stack (const char *executable, GError **error)
{
  return TRUE;
}

GStrv
gs_process_split_command (const char *text, GError **error)
{
  GStrv words = NULL;

  g_shell_parse_argv (text, NULL, &words, error);
  return words;
}

guint64
gs_process_get_stack_size (const char *executable)
{
  return GS_PROCESS_STACK_SIZE;
}

char *
gs_process_describe_crash (int code)
{
  return g_strdup_printf (_ ("The program was ended by signal %1$d (%2$s)."), code,
                          g_strsignal (code));
}

gboolean
gs_process_is_memory_fault (int code)
{
  return code == SIGSEGV || code == SIGBUS;
}
