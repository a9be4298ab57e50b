/* All that testing a program needs from the operating system. Each system has a folder that
 * implements it; limits, verdicts and scratch folders are the same everywhere, in runner.c. */
#pragma once

#include "lib/base/error.h"

#define GS_PROCESS_STACK_SIZE (64 << 20) /* judges allow deep recursion */

typedef struct {
  char **argv; /* the first is an absolute path */
  char **envp;
  const char *directory; /* to run in */
  const char *folder;    /* temporary; to be removed if Gridsmith is killed */
  guint64 address_space; /* a cap, where the system has one; 0 for none */

  /* Unless it is trusted, the command is contained: it can change files only in the @writable
   * folders, and cannot reach the network, the user's services or the user's processes. */
  gboolean trusted;
  const char *const *writable;
} GsProcessSetup;

/* Of all the processes of a run together. What the system cannot tell is 0. */
typedef struct {
  guint processes;
  guint64 resident_bytes;
  GTimeSpan delay; /* the longest that a thread has been ready to run and not been given a core */
} GsProcessUsage;

typedef struct {
  gboolean crashed;
  int code;            /* the exit status, or if it crashed the signal or exception */
  gboolean read_input; /* TRUE if the system cannot tell */
  guint64 peak_bytes;  /* resident */
} GsProcessExit;

/* Starts one command again and again, without a shell. One thread uses it at a time. */
typedef struct GsProcess GsProcess;

/* Fails with G_IO_ERROR_NOT_SUPPORTED, and with nothing but the reason as its message, if the
 * command is not trusted and cannot be contained. */
GsProcess *gs_process_new (const GsProcessSetup *setup, GError **error);
void gs_process_free (GsProcess *self);

/* Standard input is a file that holds @input, as on a judge: programs map it, or ask for its size.
 * Errors here and in gs_process_finish() have only the cause as their message. */
gboolean gs_process_start (GsProcess *self, const char *input, GError **error);

/* Waits until the command prints something or ends, but for at most @milliseconds. Appends a
 * bounded amount of what it printed, and returns whether it has ended. */
gboolean gs_process_wait (GsProcess *self, guint milliseconds, GString *output, GString *errors);

GsProcessUsage gs_process_get_usage (GsProcess *self);

/* Follows each successful start. Ends the command, if need be, and every process that it started,
 * and appends the rest of what they printed. FALSE if the command turns out not to have started. */
gboolean gs_process_finish (GsProcess *self, GString *output, GString *errors,
                            GsProcessExit *result, GError **error);

/* The words of a command that is not blank, quoted as this system's users type it. */
GStrv gs_process_split_command (const char *text, GError **error);

/* Gives a program that has just been compiled a stack of GS_PROCESS_STACK_SIZE, on a system that
 * takes the size from its file. */
gboolean gs_process_enlarge_stack (const char *executable, GError **error);

/* The bytes of stack that @executable gets when it is run. */
guint64 gs_process_get_stack_size (const char *executable);

/* For the @code of a crash: a translated sentence, and whether it was a bad memory access or a
 * stack overflow. */
char *gs_process_describe_crash (int code);
gboolean gs_process_is_memory_fault (int code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsProcess, gs_process_free)
