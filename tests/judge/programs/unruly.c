/* Misbehaves, within bounds, in the way that its argument names. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
  LIFETIME = 30,
  MIB = 1 << 20
};

/* A child, and a grandchild that has lost its parent and left the session. Both lock @path. */
static void
leave_descendants (const char *path)
{
  int done[2];
  char byte;

  if (pipe (done) != 0)
    exit (1);
  for (int detach = 0; detach <= 1; detach++) {
    if (fork () != 0)
      continue;
    if (detach && (setsid () < 0 || fork () != 0))
      _exit (0);
    if (path != NULL && flock (open (path, O_RDONLY), LOCK_SH) == 0)
      dprintf (STDOUT_FILENO, "locked\n");
    close (done[1]);
    sleep (LIFETIME);
    _exit (0);
  }
  close (done[1]);
  if (read (done[0], &byte, 1) != 0)
    exit (1);
}

/* Pages of one small file, mapped many times, count as resident without using the memory. */
static void
seem_to_use_memory (int mebibytes)
{
  int fd = memfd_create ("page", 0);

  if (ftruncate (fd, 16 * MIB) != 0)
    exit (1);
  for (int i = 0; i < mebibytes / 16; i++) {
    if (mmap (NULL, 16 * MIB, PROT_READ, MAP_SHARED | MAP_POPULATE, fd, 0) == MAP_FAILED)
      exit (1);
  }
}

int
main (int argc, char **argv)
{
  if (strstr (argv[1], "fork") != NULL)
    leave_descendants (argv[2]);
  if (strstr (argv[1], "flood") != NULL) {
    for (int i = 0; i < 2 * MIB; i++)
      fputs ("0123456789abcde\n", stdout);
  }
  if (strstr (argv[1], "hog") != NULL)
    seem_to_use_memory (1280);
  if (strstr (argv[1], "swell") != NULL)
    seem_to_use_memory (320);
  if (strstr (argv[1], "stay") != NULL)
    sleep (LIFETIME);
  return 0;
}
