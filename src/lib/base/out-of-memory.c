#include "lib/base/out-of-memory.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <gmp.h>
#include <jansson.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#define EXIT_LIMIT 3

static const char *message;

static _Noreturn void
run_out (void)
{
  fflush (stdout);
  fputs (message, stderr);
  fflush (stderr);
  _Exit (EXIT_LIMIT);
}

/* GLib has no hook for a failed allocation but the error that it logs. A thread that cannot start
 * has found no room for its stack. */
static void
on_glib_error (const char *domain, GLogLevelFlags level, const char *text, gpointer user_data)
{
  if (strstr (text, "failed to allocate") != NULL || strstr (text, "creating thread") != NULL)
    run_out ();
  g_log_default_handler (domain, level, text, user_data);
}

/* When even the log message finds no memory, GLib aborts, and so do C++ libraries. The failed call
 * was the last on this thread to set errno. Any other abort goes on when this returns. */
static void
on_abort (int number)
{
  if (errno == ENOMEM)
    run_out ();
}

static void *
allocate (size_t size)
{
  return g_malloc (size);
}

static void *
reallocate_limbs (void *limbs, size_t old_size, size_t size)
{
  return g_realloc (limbs, size);
}

void
gs_out_of_memory_install (void)
{
  message = _ ("Gridsmith ran out of memory, and had to stop.\n");
  g_log_set_handler ("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_glib_error, NULL);
  signal (SIGABRT, on_abort);
  mp_set_memory_functions (allocate, reallocate_limbs, NULL);
  json_set_alloc_funcs (allocate, g_free);
}
