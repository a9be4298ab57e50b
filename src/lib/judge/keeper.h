/* A small process that stands between us and a user's program, so that nothing the program starts
 * can outlive its run.
 *
 * The keeper adopts the program's orphans, even those that left its session, and it signals only
 * its own children. It also outlives us: if we are killed, it ends the run and removes the folder.
 * It serves many runs, because a fork of a large process costs more than a small program does. */
#pragma once

#include <glib.h>
#include <sys/types.h>

/* One byte each, sent to the keeper. */
typedef enum {
  GS_KEEPER_START = 's', /* answered by one GsKeeperReply, once every process of the run is gone */
  GS_KEEPER_STOP = 'k',  /* ends the run early; ignored between runs */
  GS_KEEPER_QUIT = 'q',
} GsKeeperRequest;

typedef struct {
  int start_error; /* an errno if the program could not be started, or 0 */
  int wait_status;
} GsKeeperReply;

typedef struct {
  char **argv; /* the first is an absolute path */
  char **envp;
  const char *directory;
  const char *folder;  /* to remove if we vanish */
  gsize address_space; /* 0 for no limit */
  int streams[3];      /* the program's standard input, output and error */
  int control;         /* the keeper's end of a SOCK_SEQPACKET pair */
} GsKeeperPlan;

/* The keeper's process ID, or -1 with errno set. */
pid_t gs_keeper_start (const GsKeeperPlan *plan);

/* Reads a "children" file of /proc and returns how many IDs it stored. Async-signal-safe. */
guint gs_read_children (const char *path, pid_t *children, guint max_children);
