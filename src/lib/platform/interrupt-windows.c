#include "lib/platform/interrupt.h"

#include <stdlib.h>
#include <windows.h>

static GCancellable *cancellable;

/* Runs on a thread of its own. When the console is closed, Windows ends the program as soon as this
 * returns, or else after a few seconds; waiting gives the command those seconds. */
static BOOL WINAPI
on_console_event (DWORD event)
{
  g_cancellable_cancel (cancellable);
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
    Sleep (INFINITE);
  return TRUE;
}

GCancellable *
gs_interrupt_catch (void)
{
  if (cancellable == NULL) {
    cancellable = g_cancellable_new ();
    SetConsoleCtrlHandler (on_console_event, TRUE);
  }
  return cancellable;
}

void
gs_interrupt_resume (void)
{
  if (g_cancellable_is_cancelled (cancellable))
    exit ((int) STATUS_CONTROL_C_EXIT);
}
