/* A lock file, which the system lets go of however its process ends. */
#pragma once

#include <glib.h>

typedef struct GsLock GsLock;

/* Creates the file if need be. Returns NULL only if someone else holds the lock: where a file
 * cannot be made or locked, nobody is kept out. */
GsLock *gs_lock_take (const char *path);

/* Lets go of the lock, and leaves its file. */
void gs_lock_free (GsLock *self);

/* Lets go of the lock, deletes its file, and frees @self. */
void gs_lock_remove (GsLock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsLock, gs_lock_free)
