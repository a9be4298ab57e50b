/* Runs one command again and again, without a shell, under caps on time, memory and output.
 * The caps guard against accidents. They are not a sandbox. */
#pragma once

#include "lib/base/error.h"

#define GS_RUN_MAX_OUTPUT ((gsize) 8 << 20)
#define GS_RUN_MAX_MEMORY ((gsize) 1 << 30) /* resident, over all of a run's processes */
#define GS_RUN_MAX_PROCESSES 64

typedef struct {
  char **argv;         /* the first is an absolute path */
  const char *folder;  /* temporary; takes the command's own temporary files */
  char *directory;     /* to run in; NULL for an empty one inside the folder */
  gsize address_space; /* 0 for runtimes that reserve far more than they use */
} GsLaunch;

typedef enum {
  GS_ENDING_EXIT,
  GS_ENDING_SIGNAL,
  GS_ENDING_TIME_LIMIT,
  GS_ENDING_OUTPUT_LIMIT,
  GS_ENDING_MEMORY_LIMIT,
  GS_ENDING_PROCESS_LIMIT,
} GsEnding;

typedef struct {
  GsEnding ending;
  int code; /* the exit status, or the signal */
  double seconds;
  gboolean read_input;

  /* Valid UTF-8. Of a long text, the start and the end. */
  char *output;
  char *errors;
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
