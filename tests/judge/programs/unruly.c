/* Misbehaves, within bounds, in the way that its argument names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
  LIFETIME = 30,
  MIB = 1 << 20
};

/* Prints the IDs of a child, and of a grandchild that has lost its parent and left the session. */
static void
leave_descendants (void)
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
    dprintf (STDOUT_FILENO, "%d\n", getpid ());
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
seem_to_use_memory (void)
{
  int fd = memfd_create ("page", 0);

  if (ftruncate (fd, 16 * MIB) != 0)
    exit (1);
  for (int i = 0; i < 80; i++) {
    if (mmap (NULL, 16 * MIB, PROT_READ, MAP_SHARED | MAP_POPULATE, fd, 0) == MAP_FAILED)
      exit (1);
  }
}

int
main (int argc, char **argv)
{
  if (strstr (argv[1], "fork") != NULL)
    leave_descendants ();
  if (strstr (argv[1], "flood") != NULL) {
    for (int i = 0; i < 2 * MIB; i++)
      fputs ("0123456789abcde\n", stdout);
  }
  if (strstr (argv[1], "hog") != NULL)
    seem_to_use_memory ();
  if (strstr (argv[1], "stay") != NULL)
    sleep (LIFETIME);
  return 0;
}
