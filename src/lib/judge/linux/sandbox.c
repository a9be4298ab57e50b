/* The sandbox shows the whole file system read-only, because toolchains live anywhere: in /usr, in
 * /opt, or in the home folder as with pyenv, rustup and conda. It has its own process IDs, so there
 * is nothing of the user's to signal, and its own empty network. No capability is kept, so even
 * root cannot mount anything writable again.
 *
 * That leaves the Unix sockets of the user's services, which are files but can be connected to on a
 * read-only mount. A system call filter therefore allows no socket except a connected pair. */
#include "lib/judge/linux/sandbox.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#define SOCKET_TYPE_MASK 0xf

/* Returns 0, or minus an errno. */
static int
add_rules (scmp_filter_ctx filter)
{
  /* io_uring has its own way to open sockets, and the user's keyring is in no namespace. */
  static const int refused[] = { SCMP_SYS (socket), SCMP_SYS (io_uring_setup), SCMP_SYS (keyctl),
                                 SCMP_SYS (add_key), SCMP_SYS (request_key) };

  /* Unlike a stream, one of a pair of datagram sockets can send to any address. For Unix sockets,
   * "raw" is another name for the same. */
  static const int refused_pairs[] = { SOCK_DGRAM, SOCK_RAW };
  int status = 0;

  for (guint i = 0; i < G_N_ELEMENTS (refused) && status == 0; i++)
    status = seccomp_rule_add (filter, SCMP_ACT_ERRNO (EPERM), refused[i], 0);
  for (guint i = 0; i < G_N_ELEMENTS (refused_pairs) && status == 0; i++)
    status = seccomp_rule_add (filter, SCMP_ACT_ERRNO (EPERM), SCMP_SYS (socketpair), 1,
                               SCMP_A1 (SCMP_CMP_MASKED_EQ, SOCKET_TYPE_MASK, refused_pairs[i]));
  return status;
}

/* Returns 0, or minus an errno. libseccomp keeps what it knows of the kernel in globals. */
static int
write_filter (int fd)
{
  static GMutex lock;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  scmp_filter_ctx filter = seccomp_init (SCMP_ACT_ALLOW);
  int status = filter != NULL ? add_rules (filter) : -ENOMEM;

  if (status == 0)
    status = seccomp_export_bpf (filter, fd);
  seccomp_release (filter);
  return status;
}

static int
open_filter (GError **error)
{
  int fd = memfd_create ("filter", MFD_CLOEXEC);
  int failure = fd < 0 ? errno : -write_filter (fd);

  if (failure == 0 && lseek (fd, 0, SEEK_SET) == 0)
    return fd;
  if (fd >= 0)
    close (fd);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "seccomp: %s", g_strerror (failure));
  return -1;
}

/* Bubblewrap cannot mount on a path that leads through a link. */
static void
add_folder (GStrvBuilder *words, const char *option, const char *folder)
{
  char buffer[PATH_MAX];
  const char *path = realpath (folder, buffer) != NULL ? buffer : folder;

  g_strv_builder_add_many (words, option, path, path, NULL);
}

int
gs_sandbox_add_words (GStrvBuilder *words, const GsProcessSetup *setup, int filter_number,
                      GError **error)
{
  g_autofree char *bwrap = g_find_program_in_path ("bwrap");
  g_autofree char *number = g_strdup_printf ("%d", filter_number);

  if (bwrap == NULL) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("“bwrap” was not found. Install the package bubblewrap."));
    return -1;
  }
  g_strv_builder_add_many (words, bwrap, "--unshare-all", "--as-pid-1", "--die-with-parent", NULL);
  g_strv_builder_add_many (words, "--cap-drop", "ALL", "--seccomp", number, NULL);
  g_strv_builder_add_many (words, "--ro-bind", "/", "/", "--dev", "/dev", NULL);
  g_strv_builder_add_many (words, "--proc", "/proc", "--remount-ro", "/proc", NULL);
  add_folder (words, "--ro-bind", setup->folder); /* It may lie under /dev, which is new. */
  for (const char *const *folder = setup->writable; *folder != NULL; folder++)
    add_folder (words, "--bind", *folder);
  g_strv_builder_add_many (words, "--chdir", "/", "--", NULL);
  return open_filter (error);
}
