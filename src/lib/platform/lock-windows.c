#include "lib/platform/lock.h"

#include <glib/gstdio.h>
#include <windows.h>

struct GsLock {
  char *path;
  HANDLE file;
};

/* The lock is the open file itself: others may delete it, but not open it. */
GsLock *
gs_lock_take (const char *path)
{
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  HANDLE file = CreateFileW (wide, GENERIC_WRITE, FILE_SHARE_DELETE, NULL, OPEN_ALWAYS,
                             FILE_ATTRIBUTE_NORMAL, NULL);

  if (file == INVALID_HANDLE_VALUE && GetLastError () == ERROR_SHARING_VIOLATION)
    return NULL;

  GsLock *self = g_new (GsLock, 1);

  *self = (GsLock){ g_strdup (path), file };
  return self;
}

void
gs_lock_free (GsLock *self)
{
  if (self->file != INVALID_HANDLE_VALUE)
    CloseHandle (self->file);
  g_free (self->path);
  g_free (self);
}

void
gs_lock_remove (GsLock *self)
{
  g_unlink (self->path);
  gs_lock_free (self);
}
