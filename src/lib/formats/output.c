/* g_file_replace() will not do: it writes a new file under its final name, and overwrites in place
 * when the folder is read-only. */
#include "lib/formats/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#define MAX_LINK_DEPTH 40
#define BYTES_BETWEEN_CHECKS (1 << 20)

struct GsOutput {
  char *name;      /* for messages */
  char *target;    /* never a symbolic link */
  char *temporary; /* NULL once committed */
  int fd;
  GsOutputMode mode;
  GCancellable *cancellable;
};

static gboolean
fail (const GsOutput *self, int code, GError **error)
{
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Cannot write “%1$s”: %2$s"),
               self->name, g_strerror (code));
  return FALSE;
}

/* Unlike realpath(), this follows a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (guint depth = 0; depth < MAX_LINK_DEPTH; depth++) {
    g_autofree char *link = g_file_read_link (current, NULL);

    if (link == NULL)
      break;

    g_autofree char *folder = g_path_get_dirname (current);

    g_free (current);
    current = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  }
  return current;
}

static gboolean
check_replaceable (const GsOutput *self, const GStatBuf *old, GError **error)
{
  if (S_ISDIR (old->st_mode))
    return fail (self, EISDIR, error);
  if (self->mode == GS_OUTPUT_CREATE)
    return fail (self, EEXIST, error);
  if (!S_ISREG (old->st_mode)) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _ ("Cannot write “%1$s”: %2$s"),
                 self->name, _ ("It is not a regular file"));
    return FALSE;
  }
  /* Renaming would get round the protection of a read-only file. */
  return g_access (self->target, W_OK) == 0 || fail (self, errno, error);
}

static gboolean
open_temporary (GsOutput *self, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->target);
  g_autofree char *temporary = g_build_filename (folder, ".gridsmith-XXXXXX", NULL);
  GStatBuf old;
  gboolean exists = g_stat (self->target, &old) == 0;

  if (!exists && errno != ENOENT)
    return fail (self, errno, error);
  if (exists && !check_replaceable (self, &old, error))
    return FALSE;
  self->fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
  if (self->fd < 0)
    return fail (self, errno, error);
  self->temporary = g_steal_pointer (&temporary);

  /* Some file systems have neither owners nor modes, which is no reason to refuse a save. */
  if (exists && fchown (self->fd, old.st_uid, old.st_gid) != 0)
    g_debug ("Could not keep the owner of %s", self->name);
  if (exists && fchmod (self->fd, old.st_mode & 0777) != 0)
    g_debug ("Could not keep the permissions of %s", self->name);
  return TRUE;
}

GsOutput *
gs_output_new (const char *path, GsOutputMode mode, GCancellable *cancellable, GError **error)
{
  g_autoptr (GsOutput) self = g_new0 (GsOutput, 1);

  self->name = g_filename_display_name (path);
  self->target = follow_links (path);
  self->fd = -1;
  self->mode = mode;
  g_set_object (&self->cancellable, cancellable);
  return open_temporary (self, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
gs_output_write (GsOutput *self, gconstpointer data, gsize size, GError **error)
{
  for (gsize done = 0; done < size;) {
    if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
      return FALSE;

    gssize written =
        write (self->fd, (const char *) data + done, MIN (size - done, BYTES_BETWEEN_CHECKS));

    if (written < 0 && errno != EINTR)
      return fail (self, errno, error);
    done += MAX (written, 0);
  }
  return TRUE;
}

static gboolean
move_into_place (const GsOutput *self)
{
  if (self->mode == GS_OUTPUT_CREATE) {
    if (renameat2 (AT_FDCWD, self->temporary, AT_FDCWD, self->target, RENAME_NOREPLACE) == 0)
      return TRUE;
    /* Where the flag is unknown, the check made when the output was opened has to do. */
    if (errno != EINVAL && errno != ENOSYS)
      return FALSE;
  }
  return g_rename (self->temporary, self->target) == 0;
}

gboolean
gs_output_commit (GsOutput *self, GError **error)
{
  if (g_fsync (self->fd) != 0 || close (g_steal_fd (&self->fd)) != 0)
    return fail (self, errno, error);
  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return FALSE;
  if (!move_into_place (self))
    return fail (self, errno, error);
  g_clear_pointer (&self->temporary, g_free);
  return TRUE;
}

void
gs_output_free (GsOutput *self)
{
  if (self->fd >= 0)
    close (self->fd);
  if (self->temporary != NULL)
    g_unlink (self->temporary);
  g_clear_object (&self->cancellable);
  g_free (self->temporary);
  g_free (self->target);
  g_free (self->name);
  g_free (self);
}

gboolean
gs_write_file (const char *path, GBytes *contents, GsOutputMode mode, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GsOutput) output = gs_output_new (path, mode, cancellable, error);

  return output != NULL &&
         gs_output_write (output, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents),
                          error) &&
         gs_output_commit (output, error);
}
