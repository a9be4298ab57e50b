#include "lib/platform/interrupt.h"

#include <glib-unix.h>
#include <signal.h>

static GCancellable *cancellable;
static int caught_signal;

static gboolean
on_signal (gpointer number)
{
  g_atomic_int_set (&caught_signal, GPOINTER_TO_INT (number));
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

static gpointer
watch_signals (gpointer context)
{
  while (TRUE)
    g_main_context_iteration (context, TRUE);
  return NULL;
}

GCancellable *
gs_interrupt_catch (void)
{
  static const int signals[] = { SIGINT, SIGTERM, SIGHUP };

  if (cancellable != NULL)
    return cancellable;

  GMainContext *context = g_main_context_new ();

  cancellable = g_cancellable_new ();
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++) {
    g_autoptr (GSource) source = g_unix_signal_source_new (signals[i]);

    g_source_set_callback (source, on_signal, GINT_TO_POINTER (signals[i]), NULL);
    g_source_attach (source, context);
  }
  g_thread_unref (g_thread_new ("signals", watch_signals, context));
  return cancellable;
}

void
gs_interrupt_resume (void)
{
  int number = g_atomic_int_get (&caught_signal);

  if (number != 0) {
    signal (number, SIG_DFL);
    raise (number);
  }
}
