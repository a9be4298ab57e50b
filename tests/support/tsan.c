/* Tells ThreadSanitizer what GLib's locks and tasks put in order.
 *
 * GLib is built without the sanitizer and locks with futexes, so correct uses of GMutex, GTask and
 * reference counts look like races. Suppressing those reports would hide the real ones too, since
 * every worker's stack starts in GLib. Instead the linker sends our own calls through the functions
 * below. */
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap option chooses these names. */
__typeof__ (g_atomic_rc_box_release) __wrap_g_atomic_rc_box_release;
__typeof__ (g_atomic_rc_box_release_full) __real_g_atomic_rc_box_release_full,
    __wrap_g_atomic_rc_box_release_full;
__typeof__ (g_mutex_lock) __real_g_mutex_lock, __wrap_g_mutex_lock;
__typeof__ (g_mutex_unlock) __real_g_mutex_unlock, __wrap_g_mutex_unlock;
__typeof__ (g_task_new) __real_g_task_new, __wrap_g_task_new;
__typeof__ (g_task_run_in_thread) __real_g_task_run_in_thread, __wrap_g_task_run_in_thread;

static _Thread_local GDestroyNotify clear_box;

/* The thread that drops the last reference comes after all that dropped one before. */
static void
clear_last (gpointer box)
{
  __tsan_acquire (box);
  if (clear_box != NULL)
    clear_box (box);
}

void
__wrap_g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear)
{
  clear_box = clear;
  __tsan_release (box);
  __real_g_atomic_rc_box_release_full (box, clear_last);
}

void
__wrap_g_atomic_rc_box_release (gpointer box)
{
  __wrap_g_atomic_rc_box_release_full (box, NULL);
}

void
__wrap_g_mutex_lock (GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

void
__wrap_g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

static void
call_back (GObject *source, GAsyncResult *task, gpointer data)
{
  GAsyncReadyCallback callback = g_object_get_data (G_OBJECT (task), "tsan-callback");

  __tsan_acquire (task);
  callback (source, task, data);
}

GTask *
__wrap_g_task_new (gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback,
                   gpointer data)
{
  GTask *task = __real_g_task_new (source, cancellable, callback != NULL ? call_back : NULL, data);

  g_object_set_data (G_OBJECT (task), "tsan-callback", callback);
  return task;
}

/* GTask holds the callback back until this has returned. */
static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc func = g_object_get_data (G_OBJECT (task), "tsan-func");

  __tsan_acquire (task);
  func (task, source, data, cancellable);
  __tsan_release (task);
}

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc func)
{
  g_object_set_data (G_OBJECT (task), "tsan-func", func);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, run);
}
/* NOLINTEND(bugprone-reserved-identifier) */
