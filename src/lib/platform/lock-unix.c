#include "lib/platform/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

struct GsLock {
  char *path;
  int fd;
};

GsLock *
gs_lock_take (const char *path)
{
  g_autoptr (GsLock) self = g_new (GsLock, 1);

  self->path = g_strdup (path);
  self->fd = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (self->fd >= 0 && flock (self->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return NULL;
  return g_steal_pointer (&self);
}

void
gs_lock_free (GsLock *self)
{
  if (self->fd >= 0)
    close (self->fd);
  g_free (self->path);
  g_free (self);
}

void
gs_lock_remove (GsLock *self)
{
  g_unlink (self->path);
  gs_lock_free (self);
}
