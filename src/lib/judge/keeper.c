/* The keeper is a fork of a threaded process, so all of this file keeps to system calls. */
#include "lib/judge/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define CONTROL_FD 3
#define STACK_SIZE (64 << 20) /* judges allow deep recursion */
#define MAX_FILE_SIZE (64 << 20)

guint
gs_read_children (const char *path, pid_t *children, guint max_children)
{
  char text[4096];
  int fd = open (path, O_RDONLY | O_CLOEXEC);
  guint n_children = 0;
  pid_t child = 0;

  if (fd < 0)
    return 0;

  gssize length = read (fd, text, sizeof text);

  close (fd);
  /* A space follows each ID, so one that the buffer cut short is left out. */
  for (gssize i = 0; i < length && n_children < max_children; i++) {
    if (text[i] != ' ') {
      child = child * 10 + (text[i] - '0');
    } else if (child > 0) {
      children[n_children++] = child;
      child = 0;
    }
  }
  return n_children;
}

static void
set_limit (int resource, rlim_t value)
{
  struct rlimit limit;

  if (getrlimit (resource, &limit) == 0) {
    limit.rlim_cur = limit.rlim_max = MIN (value, limit.rlim_max);
    setrlimit (resource, &limit);
  }
}

/* Returns, with errno set, only if that failed. */
static void
become_program (const GsKeeperPlan *plan)
{
  sigset_t none;

  setpgid (0, 0);
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  set_limit (RLIMIT_CORE, 0);
  set_limit (RLIMIT_STACK, STACK_SIZE);
  set_limit (RLIMIT_FSIZE, MAX_FILE_SIZE);
  if (plan->address_space != 0)
    set_limit (RLIMIT_AS, plan->address_space);

  /* The streams serve every run, and some runtimes leave them non-blocking. */
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
    fcntl (fd, F_SETFL, 0);

  sigemptyset (&none);
  sigprocmask (SIG_SETMASK, &none, NULL);
  if (chdir (plan->directory) == 0)
    execve (plan->argv[0], plan->argv, plan->envp);
}

/* posix_spawn() cannot set limits, and fork() would copy the window's page tables for each run. */
static pid_t
start_program (const GsKeeperPlan *plan, volatile int *start_error)
{
  /* NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork) */
  pid_t program = vfork ();

  if (program == 0) {
    become_program (plan);
    *start_error = errno;
    _exit (127);
  }
  /* NOLINTEND(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork) */
  if (program < 0)
    *start_error = errno;
  return program;
}

/* Waits for the program to end or for any word from the runner, and reaps nothing: the program's
 * ID must stay taken for as long as it is used to name the process group. */
static void
await_program (pid_t program, int child_signals)
{
  struct pollfd events[] = { { CONTROL_FD, POLLIN, 0 }, { child_signals, POLLIN, 0 } };
  siginfo_t ended = { 0 };

  while (ended.si_pid == 0 && events[0].revents == 0) {
    struct signalfd_siginfo delivered;

    if (poll (events, G_N_ELEMENTS (events), -1) > 0 &&
        read (child_signals, &delivered, sizeof delivered) > 0)
      waitid (P_PID, program, &ended, WEXITED | WNOHANG | WNOWAIT);
  }
}

/* Each death hands the next generation to the keeper, until there is none. */
static void
end_orphans (void)
{
  while (waitpid (-1, NULL, WNOHANG) >= 0) {
    pid_t orphans[256];
    guint n_orphans =
        gs_read_children ("/proc/thread-self/children", orphans, G_N_ELEMENTS (orphans));

    if (n_orphans == 0)
      return;
    for (guint i = 0; i < n_orphans; i++)
      kill (orphans[i], SIGKILL);
    for (guint i = 0; i < n_orphans; i++)
      waitpid (orphans[i], NULL, 0);
  }
}

static void
serve_run (const GsKeeperPlan *plan, int child_signals)
{
  GsKeeperReply reply = { 0 };
  pid_t program = start_program (plan, &reply.start_error);

  if (program > 0) {
    await_program (program, child_signals);
    kill (-program, SIGKILL);
    kill (program, SIGKILL); /* It may have left its group. */
    waitpid (program, &reply.wait_status, 0);
    end_orphans ();
  }
  send (CONTROL_FD, &reply, sizeof reply, MSG_NOSIGNAL);
}

/* Leaves the plan's four descriptors as 0 to 3, and no others. */
static void
arrange_descriptors (const GsKeeperPlan *plan)
{
  int fds[] = { plan->streams[0], plan->streams[1], plan->streams[2], plan->control };

  for (int fd = 0; fd <= CONTROL_FD; fd++)
    fds[fd] = fcntl (fds[fd], F_DUPFD, CONTROL_FD + 1);
  for (int fd = 0; fd <= CONTROL_FD; fd++)
    dup2 (fds[fd], fd);
  fcntl (CONTROL_FD, F_SETFD, FD_CLOEXEC);
  closefrom (CONTROL_FD + 1);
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

G_NORETURN static void
keep (const GsKeeperPlan *plan)
{
  char request;

  setsid ();
  prctl (PR_SET_NAME, "gs-keeper");
  prctl (PR_SET_CHILD_SUBREAPER, 1);
  arrange_descriptors (plan);

  int child_signals = take_over_signals ();

  while (recv (CONTROL_FD, &request, 1, 0) == 1) {
    if (request == GS_KEEPER_QUIT)
      _exit (0);
    if (request == GS_KEEPER_START)
      serve_run (plan, child_signals);
  }

  /* Nobody is left to tidy up, and walking a folder needs more than system calls. */
  execle ("/bin/rm", "rm", "-rf", "--", plan->folder, NULL, plan->envp);
  _exit (1);
}

pid_t
gs_keeper_start (const GsKeeperPlan *plan)
{
  pid_t keeper = fork ();

  if (keeper == 0)
    keep (plan);
  return keeper;
}
