/* The time from starting a program until its first frame is on the screen.
 *
 * Usage: with-desktop first-frame MINIMAL GRIDSMITH [FILE...]
 *
 * It watches the X server's own pixels, so no program is asked when it thinks it is ready. The
 * programs take turns, so that a change in the machine's load falls on all of them. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>

#define ROUNDS 9
#define POLL_MICROSECONDS 2000
#define PATIENCE (20 * G_TIME_SPAN_SECOND)

typedef struct {
  const char *argv[3];
  double milliseconds[ROUNDS];
} Subject;

/* The desktop is dark, and so is a window until it is drawn in the light style. */
static gboolean
window_is_drawn (Display *display)
{
  int screen = DefaultScreen (display);
  int width = DisplayWidth (display, screen);
  XImage *row = XGetImage (display, DefaultRootWindow (display), 0,
                           DisplayHeight (display, screen) / 2, width, 1, AllPlanes, ZPixmap);
  int light = 0;

  for (int x = 0; x < width; x++)
    light += (XGetPixel (row, x, 0) & 0xff) > 200;
  XDestroyImage (row);
  return light > width / 8;
}

static void
wait_until_drawn_is (Display *display, gboolean drawn)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  while (window_is_drawn (display) != drawn) {
    if (g_get_monotonic_time () > deadline)
      g_error ("The window did not %s", drawn ? "appear" : "go");
    g_usleep (POLL_MICROSECONDS);
  }
}

static double
time_one_start (Display *display, const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) program = g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_NONE, &error);

  g_assert_no_error (error);
  wait_until_drawn_is (display, TRUE);

  double milliseconds = (g_get_monotonic_time () - start) / 1000.0;

  g_subprocess_force_exit (program);
  g_subprocess_wait (program, NULL, NULL);
  wait_until_drawn_is (display, FALSE);
  return milliseconds;
}

static int
compare_times (const void *a, const void *b)
{
  double difference = *(const double *) a - *(const double *) b;

  return (difference > 0) - (difference < 0);
}

static void
report (Subject *subjects, int n_subjects)
{
  g_print ("%-42s %9s %9s %6s\n", "Start to first frame", "median", "slowest", "ratio");
  for (int i = 0; i < n_subjects; i++) {
    const char *file = subjects[i].argv[1];
    g_autofree char *name = g_path_get_basename (file != NULL ? file : subjects[i].argv[0]);
    double *times = subjects[i].milliseconds;

    qsort (times, ROUNDS, sizeof *times, compare_times);
    g_print ("%-42s %6.0f ms %6.0f ms %6.2f\n", name, times[ROUNDS / 2], times[ROUNDS - 1],
             times[ROUNDS / 2] / subjects[0].milliseconds[ROUNDS / 2]);
  }
}

int
main (int argc, char **argv)
{
  Display *display = XOpenDisplay (NULL);
  int n_subjects = argc - 1;

  if (display == NULL || argc < 3) {
    g_printerr ("Usage: with-desktop first-frame MINIMAL GRIDSMITH [FILE...]\n");
    return 2;
  }

  g_autofree Subject *subjects = g_new0 (Subject, n_subjects);

  for (int i = 0; i < n_subjects; i++) {
    subjects[i].argv[0] = argv[i == 0 ? 1 : 2];
    subjects[i].argv[1] = i < 2 ? NULL : argv[i + 1];
    time_one_start (display, subjects[i].argv); /* Fills the file and font caches. */
  }
  for (int round = 0; round < ROUNDS; round++) {
    for (int i = 0; i < n_subjects; i++)
      subjects[i].milliseconds[round] = time_one_start (display, subjects[i].argv);
  }
  report (subjects, n_subjects);
  XCloseDisplay (display);
  return 0;
}
