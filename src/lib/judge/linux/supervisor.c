/* The supervisor is a program of its own for two reasons. A sandbox takes longer to set up than a
 * small solution takes to run, so one sandbox serves many runs and needs a process inside it. And
 * the peak memory that Linux reports for a child includes that of the parent at the time of the
 * fork, so the parent must be small. That is also why this file uses nothing but the C library. */
#include "lib/judge/linux/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAX_FILE_SIZE (64 << 20)

typedef struct {
  rlim_t stack_size;
  rlim_t address_space;
  const char *directory;
  char **writable; /* ends with "--" */
  char **command;
} Arguments;

/* In a sandbox this is the first process: it sees no process but those of the runs, and the kernel
 * drops any signal that they send it. */
static bool
is_in_sandbox (void)
{
  return getpid () == 1;
}

static void
allow_writing (int ruleset, const char *folder, uint64_t access)
{
  struct landlock_path_beneath_attr rule = { access, open (folder, O_PATH | O_CLOEXEC) };

  syscall (SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
  close (rule.parent_fd);
}

/* A read-only mount still lets a named pipe be written, and some services take orders through one.
 * Landlock closes that gap. Its first version forbids moving a file to another folder, which
 * compilers do, so this takes the second (Linux 5.19). */
static void
protect_named_pipes (char **writable)
{
  const struct landlock_ruleset_attr handled = {
    .handled_access_fs = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REFER,
  };
  int ruleset = (int) syscall (SYS_landlock_create_ruleset, &handled, sizeof handled, 0);

  if (ruleset < 0)
    return;
  allow_writing (ruleset, "/dev", handled.handled_access_fs); /* the sandbox's own */
  for (char **folder = writable; strcmp (*folder, "--") != 0; folder++)
    allow_writing (ruleset, *folder, handled.handled_access_fs);
  syscall (SYS_landlock_restrict_self, ruleset, 0);
  close (ruleset);
}

static void
set_limit (int resource, rlim_t value)
{
  struct rlimit limit;

  if (getrlimit (resource, &limit) == 0) {
    limit.rlim_cur = limit.rlim_max = value < limit.rlim_max ? value : limit.rlim_max;
    setrlimit (resource, &limit);
  }
}

/* Returns, with errno set, only if that failed. */
static void
become_command (const Arguments *arguments)
{
  sigset_t none;

  setpgid (0, 0);
  prctl (PR_SET_PDEATHSIG, SIGKILL);

  /* The streams serve every run, and some runtimes leave them non-blocking. */
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
    fcntl (fd, F_SETFL, 0);

  sigemptyset (&none);
  sigprocmask (SIG_SETMASK, &none, NULL);
  if (chdir (arguments->directory) == 0)
    execv (arguments->command[0], arguments->command);
}

static pid_t
start_command (const Arguments *arguments, volatile int *start_error)
{
  /* NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork) */
  pid_t command = vfork ();

  if (command == 0) {
    become_command (arguments);
    *start_error = errno;
    _exit (127);
  }
  /* NOLINTEND(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork) */
  if (command < 0)
    *start_error = errno;
  return command;
}

/* Waits for the command to end or for any word from Gridsmith, and reaps nothing: the command's ID
 * must stay taken for as long as it is used to name the process group. */
static void
await_command (pid_t command, int child_signals)
{
  struct pollfd events[] = { { GS_SUPERVISOR_SOCKET, POLLIN, 0 }, { child_signals, POLLIN, 0 } };
  siginfo_t ended = { 0 };

  while (ended.si_pid == 0 && events[0].revents == 0) {
    struct signalfd_siginfo delivered;

    if (poll (events, 2, -1) > 0 && read (child_signals, &delivered, sizeof delivered) > 0)
      waitid (P_PID, command, &ended, WEXITED | WNOHANG | WNOWAIT);
  }
}

/* Whether there was any. */
static bool
kill_children (void)
{
  FILE *list = fopen ("/proc/thread-self/children", "re");
  char id[16];
  bool any = false;

  while (list != NULL && fscanf (list, "%15s", id) == 1)
    any |= kill ((pid_t) strtol (id, NULL, 10), SIGKILL) == 0;
  if (list != NULL)
    fclose (list);
  return any;
}

/* The supervisor adopts every orphan, even one that has left its session. In a sandbox one signal
 * reaches them all. Outside it, each death hands over the next generation until there is none. */
static void
end_orphans (void)
{
  while (waitpid (-1, NULL, WNOHANG) >= 0 &&
         (is_in_sandbox () ? kill (-1, SIGKILL) == 0 : kill_children ()))
    waitpid (-1, NULL, 0);
}

static GsSupervisorReply
run (const Arguments *arguments, int child_signals)
{
  GsSupervisorReply reply = { 0 };
  pid_t command = start_command (arguments, &reply.start_error);
  struct rusage usage = { 0 };

  if (command > 0) {
    await_command (command, child_signals);
    kill (-command, SIGKILL);
    kill (command, SIGKILL); /* It may have left its group. */
    wait4 (command, &reply.wait_status, 0, &usage);
    end_orphans ();
  }
  reply.peak_bytes = (uint64_t) usage.ru_maxrss * 1024;
  return reply;
}

/* Returns a descriptor that is readable when a child has ended. */
static int
take_over_signals (void)
{
  sigset_t signals;

  sigfillset (&signals);
  sigprocmask (SIG_SETMASK, &signals, NULL);
  for (int number = 1; number < NSIG; number++)
    signal (number, SIG_DFL);
  sigemptyset (&signals);
  sigaddset (&signals, SIGCHLD);
  return signalfd (-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
}

static void
set_up (const Arguments *arguments)
{
  closefrom (GS_SUPERVISOR_SOCKET + 1);
  fcntl (GS_SUPERVISOR_SOCKET, F_SETFD, FD_CLOEXEC);
  prctl (PR_SET_NAME, "gs-supervisor");
  prctl (PR_SET_CHILD_SUBREAPER, 1);
  prctl (PR_SET_DUMPABLE, 0); /* so that a run cannot take it over as a debugger would */
  if (is_in_sandbox ())
    protect_named_pipes (arguments->writable);

  set_limit (RLIMIT_CORE, 0);
  set_limit (RLIMIT_STACK, arguments->stack_size);
  set_limit (RLIMIT_FSIZE, MAX_FILE_SIZE);
  if (arguments->address_space != 0)
    set_limit (RLIMIT_AS, arguments->address_space);
}

static void
send_reply (GsSupervisorReply reply)
{
  send (GS_SUPERVISOR_SOCKET, &reply, sizeof reply, MSG_NOSIGNAL);
}

int
main (int argc, char **argv)
{
  Arguments arguments = { strtoull (argv[1], NULL, 10), strtoull (argv[2], NULL, 10), argv[3],
                          argv + 4, argv + 4 };
  char request;

  while (strcmp (*arguments.command++, "--") != 0)
    continue;
  set_up (&arguments);

  int child_signals = take_over_signals ();

  send_reply ((GsSupervisorReply){ 0 });
  while (recv (GS_SUPERVISOR_SOCKET, &request, 1, 0) == 1) {
    if (request == GS_SUPERVISOR_QUIT)
      return 0;
    if (request == GS_SUPERVISOR_START)
      send_reply (run (&arguments, child_signals));
  }
  return GS_SUPERVISOR_ORPHANED;
}
