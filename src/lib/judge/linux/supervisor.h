/* How Gridsmith talks to the supervisor, a small program that starts each run and sees to it that
 * nothing outlives the run.
 *
 * Usage: supervisor STACK_SIZE ADDRESS_SPACE DIRECTORY [WRITABLE_FOLDER…] -- COMMAND…
 *
 * It passes its own standard streams and environment on to the command. It sends one empty reply
 * when it is ready. */
#pragma once

#include <stdint.h>

#define GS_SUPERVISOR_SOCKET 3   /* its end of a SOCK_SEQPACKET pair */
#define GS_SUPERVISOR_ORPHANED 3 /* its exit status when Gridsmith is gone without a word */

/* One byte each. */
typedef enum {
  GS_SUPERVISOR_START = 's', /* answered by one reply, once every process of the run is gone */
  GS_SUPERVISOR_STOP = 'k',  /* ends the run early; ignored between runs */
  GS_SUPERVISOR_QUIT = 'q',
} GsSupervisorRequest;

typedef struct {
  int start_error; /* an errno if the command could not be started, or 0 */
  int wait_status;
  uint64_t peak_bytes;
} GsSupervisorReply;
