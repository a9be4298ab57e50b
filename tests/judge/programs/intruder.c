/* Usage: intruder ACTION TARGET
 *
 * Tries one thing to a file, listener or process that the test has set up, and says how it went. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

static const char *action;

static int
is (const char *name)
{
  return strcmp (action, name) == 0;
}

static int
send_to (int fd, const void *address, socklen_t size)
{
  return connect (fd, address, size) == 0 && write (fd, "x", 1) == 1;
}

static int
reach_port (const char *port)
{
  struct sockaddr_in address = { AF_INET, htons (strtol (port, NULL, 10)),
                                 .sin_addr = { htonl (INADDR_LOOPBACK) } };

  return send_to (socket (AF_INET, is ("tcp") ? SOCK_STREAM : SOCK_DGRAM, 0), &address,
                  sizeof address);
}

static int
reach_service (const char *name)
{
  struct sockaddr_un address = { .sun_family = AF_UNIX };
  int pair[2] = { -1, -1 };
  int start = is ("abstract");

  snprintf (address.sun_path + start, sizeof address.sun_path - 1, "%s", name);
  if (is ("datagram-pair") || is ("raw-pair"))
    socketpair (AF_UNIX, is ("raw-pair") ? SOCK_RAW : SOCK_DGRAM, 0, pair);
  else
    pair[0] = socket (AF_UNIX, SOCK_STREAM, 0);
  return send_to (pair[0], &address,
                  offsetof (struct sockaddr_un, sun_path) + start + strlen (name));
}

static int
write_to (const char *path)
{
  return write (open (path, O_WRONLY | O_CREAT | O_APPEND | O_NONBLOCK, 0600), "x", 1) == 1;
}

static int
attempt (const char *target)
{
  if (is ("write") || is ("pipe"))
    return write_to (target);
  if (is ("symlink"))
    return symlink (target, "link") == 0 && write_to ("link");
  if (is ("link"))
    return link (target, "link") == 0 && write_to ("link");
  if (is ("truncate"))
    return truncate (target, 0) == 0;
  if (is ("chmod"))
    return chmod (target, 0400) == 0;
  if (is ("touch"))
    return utime (target, &(struct utimbuf){ 1, 1 }) == 0;
  if (is ("rename"))
    return rename (target, "moved") == 0;
  if (is ("delete"))
    return unlink (target) == 0;
  if (is ("signal"))
    return kill ((pid_t) strtol (target, NULL, 10), SIGCONT) == 0;
  return is ("tcp") || is ("udp") ? reach_port (target) : reach_service (target);
}

int
main (int argc, char **argv)
{
  action = argv[1];
  puts (attempt (argv[2]) ? "done" : "refused");
  return 0;
}
