/* Runs one command again and again, without a shell, under caps on time, memory and output. */
#pragma once

#include "lib/base/error.h"

#define GS_RUN_MAX_OUTPUT ((gsize) 8 << 20)
#define GS_RUN_MAX_MEMORY ((guint64) 1 << 30) /* resident, over all of a run's processes */
#define GS_RUN_MAX_PROCESSES 64

/* The command is not trusted, and this system cannot contain it. The message says why, and leaves
 * it to the caller to say how a program is trusted. */
#define GS_CONTAINMENT_ERROR (gs_containment_error_quark ())

GQuark gs_containment_error_quark (void);

typedef enum {
  GS_RUN_IN_SCRATCH, /* in an empty folder, like a solution on a judge */
  GS_RUN_IN_CURRENT, /* in a stand-in for the current folder; if trusted, in the folder itself */
  GS_RUN_IN_BUILD,   /* in the launch's own folder, which it may change, like a compiler */
} GsRunFolder;

typedef struct {
  char **argv;        /* the first is an absolute path */
  const char *folder; /* temporary */
  GsRunFolder run_in;
  gboolean trusted;             /* to run without containment */
  const char *const *variables; /* NULL, or names and values in turn, to add to the environment */
  const char *cache;            /* NULL, or one more folder that it may change */
  guint64 address_space;        /* 0 for runtimes that reserve far more than they use */
} GsLaunch;

typedef enum {
  GS_ENDING_EXIT,
  GS_ENDING_CRASH,
  GS_ENDING_TIME_LIMIT,
  GS_ENDING_OUTPUT_LIMIT,
  GS_ENDING_MEMORY_LIMIT,
  GS_ENDING_PROCESS_LIMIT,
} GsEnding;

typedef struct {
  GsEnding ending;
  int code;       /* the exit status; for a crash, see gs_process_describe_crash() */
  double seconds; /* by the clock, less the time spent waiting for a busy core */
  guint64 peak_bytes;
  gboolean read_input;

  /* Valid UTF-8 with plain line ends. Of a long text, the start and the end. */
  char *output;
  char *errors;

  char *answer_file; /* if it printed nothing, a file that it wrote a number to; or NULL */
} GsExecution;

void gs_execution_clear (GsExecution *self);

static inline gboolean
gs_execution_succeeded (const GsExecution *self)
{
  return self->ending == GS_ENDING_EXIT && self->code == 0;
}

/* One thread uses a runner at a time. */
typedef struct GsRunner GsRunner;

GsRunner *gs_runner_new (const GsLaunch *launch, GError **error);
void gs_runner_free (GsRunner *self);

/* Fills the empty @run. FALSE if the command could not start, or was cancelled. Either way, none
 * of its processes is left. */
gboolean gs_runner_run (GsRunner *self, const char *input, double time_limit,
                        GCancellable *cancellable, GsExecution *run, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsExecution, gs_execution_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsRunner, gs_runner_free)
