/* Long work that the user asked for, on a thread of its own.
 *
 * The scheduler is no place for it: that interrupts and restarts jobs as the board changes, and a
 * user's program must run only when asked. The application stays alive until an errand's thread is
 * done, so closing a window never skips its cleaning up. */
#pragma once

#include <gio/gio.h>

typedef struct {
  /* On the worker thread. Leaves its result in @data. */
  void (*run) (gpointer data, GCancellable *cancellable);

  /* On the main thread, unless the errand was abandoned. */
  void (*finish) (gpointer owner, gpointer data);

  GDestroyNotify free_data;
} GsErrandType;

typedef struct GsErrand GsErrand;

/* Takes @data. Abandons the errand in @slot and keeps the new one there until it finishes. @owner
 * must abandon the slot before it goes away. */
void gs_errand_start (GsErrand **slot, const GsErrandType *type, gpointer data, gpointer owner);

gpointer gs_errand_get_data (const GsErrand *self);

/* Cancels the work, which still finishes with what it has. */
void gs_errand_stop (GsErrand *self);

/* Cancels the work and empties @slot, if it holds an errand. */
void gs_errand_abandon (GsErrand **slot);
