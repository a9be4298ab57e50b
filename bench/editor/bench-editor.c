/* Measures the work of a frame in the real window, beside a window that only fills itself with one
 * colour, and the memory that history takes.
 *
 * Usage: with-desktop bench-editor [WORD]
 *
 * With WORD, only the boards whose names hold it. */
#include "app/session/drag.h"
#include "app/shell/application.h"
#include "app/shell/window.h"
#include "app/views/canvas/canvas.h"
#include "lib/base/install.h"
#include "lib/model/commands.h"
#include "support/boards.h"

#include <malloc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#define FRAMES 80
#define WIDTH 1280
#define HEIGHT 800

typedef struct {
  GtkWidget *window;
  GtkWidget *canvas;
  GsWorkspace *workspace;
  GsDrag drag;
  double peer_ms;
} Stage;

typedef void (*Action) (Stage *stage, guint frame);

static double
cpu_ms (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
wait_for_frame (Stage *stage)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (stage->window);
  gboolean painted = FALSE;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

/* A board without cameras is solved, but gets no overlay. */
static void
wait_for_overlay (Stage *stage)
{
  while (gs_workspace_get_overlay (stage->workspace) == NULL &&
         (gs_live_answer_is_working (gs_workspace_get_answer (stage->workspace)) ||
          gs_workspace_get_grade (stage->workspace)->working))
    g_main_context_iteration (NULL, TRUE);
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* A sample is all the work on @clock from one action until its frame is painted. */
static void
measure (Stage *stage, const char *subject, const char *name, Action action, clockid_t clock)
{
  double times[FRAMES];
  guint solving = 0;
  struct rusage usage;

  for (guint frame = 0; frame < FRAMES; frame++) {
    double start = cpu_ms (clock);

    action (stage, frame);
    solving += stage->workspace != NULL &&
               gs_live_answer_is_working (gs_workspace_get_answer (stage->workspace));
    wait_for_frame (stage);
    times[frame] = cpu_ms (clock) - start;
  }
  qsort (times, FRAMES, sizeof *times, compare_times);
  if (stage->workspace == NULL)
    stage->peer_ms = times[FRAMES / 2];
  getrusage (RUSAGE_SELF, &usage);
  g_print ("| %-22s | %-18s | %4.1f | %4.1f | %4.1f | %3u%% | %3ld |\n", subject, name,
           times[FRAMES / 2], times[FRAMES * 95 / 100], times[FRAMES / 2] / stage->peer_ms,
           100 * solving / FRAMES, usage.ru_maxrss / 1024);
}

static void
draw_plain (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  cairo_set_source_rgb (cr, g_random_double (), 0.5, 0.5);
  cairo_paint (cr);
}

static void
redraw (Stage *stage, guint frame)
{
  gtk_widget_queue_draw (stage->canvas);
}

static void
measure_peer (Stage *stage)
{
  stage->canvas = gtk_drawing_area_new ();
  stage->window = g_object_new (GTK_TYPE_WINDOW, "child", stage->canvas, "default-width", WIDTH,
                                "default-height", HEIGHT, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (stage->canvas), draw_plain, NULL, NULL);
  gtk_window_present (GTK_WINDOW (stage->window));
  measure (stage, "Peer: one colour", "fill the window", redraw, CLOCK_THREAD_CPUTIME_ID);
  gtk_window_destroy (GTK_WINDOW (stage->window));
}

static void
show_board (Stage *stage, GsKind kind, guint side, const char *values)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GsBoard) board = random_board_of_size (rand, kind, side, side, values);
  GsDocument *document = gs_document_new (kind);
  GsWindow *window = GS_WINDOW (stage->window);

  gs_document_add (document, board, "");
  gs_window_show_session (window,
                          gs_session_list_open (gs_window_get_sessions (window), document, NULL));
  stage->workspace = gs_window_get_workspace (window);
  stage->canvas = gtk_root_get_focus (GTK_ROOT (stage->window));
  wait_for_overlay (stage);
  for (gint64 end = gs_deadline_after (0.6); g_get_monotonic_time () < end;)
    wait_for_frame (stage);
}

static void
click_and_wait (Stage *stage, guint frame)
{
  const GsBoard *board = gs_workspace_get_board (stage->workspace);
  guint cell = frame * 7 % gs_board_area (board);

  gs_workspace_point_at (stage->workspace, cell);
  gs_drag_begin (
      &stage->drag, stage->workspace, gs_board_locate (board, cell),
      board->cells[cell] == gs_workspace_get_state (stage->workspace)->brush ? GS_PRESS_ERASES : 0);
  gs_drag_end (&stage->drag);
  wait_for_overlay (stage);
}

static void
paint (Stage *stage, guint frame)
{
  GsPoint start = gs_workspace_get_state (stage->workspace)->cursor;
  GsPoint point = { start.row + (frame % 20 < 10 ? 2 : -2), start.column + 1 };

  if (frame == 0)
    gs_drag_begin (&stage->drag, stage->workspace, start, 0);
  gs_drag_move (&stage->drag, point);
  gs_workspace_point_at (stage->workspace, gs_workspace_get_cursor_cell (stage->workspace));
}

static void
pan (Stage *stage, guint frame)
{
  GtkAdjustment *across = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (stage->canvas));

  gtk_adjustment_set_value (across,
                            gtk_adjustment_get_value (across) + (frame < FRAMES / 2 ? 13 : -13));
}

static void
zoom (Stage *stage, guint frame)
{
  const guint steps = 20; /* from the whole board to cells of about 50 pixels */

  gs_canvas_zoom (GS_CANVAS (stage->canvas),
                  frame / steps % 2 == 0 ? GS_ZOOM_STEP : 1 / GS_ZOOM_STEP);
}

static void
measure_large_board (Stage *stage, const char *name)
{
  static const struct {
    const char *name;
    Action action;
    double magnification;
  } scenes[] = {
    { "zoom", zoom, 1 },
    { "pan, small cells", pan, 12 },
    { "pan, large cells", pan, 40 },
    { "paint, whole board", paint, 1 },
    { "paint, small cells", paint, 12 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (scenes); i++) {
    gs_workspace_set_cursor (stage->workspace, (GsPoint){ 500 + 30 * (int) i, 450 });
    gs_canvas_zoom_to_fit (GS_CANVAS (stage->canvas));
    gs_canvas_zoom (GS_CANVAS (stage->canvas), scenes[i].magnification);
    wait_for_frame (stage);
    measure (stage, name, scenes[i].name, scenes[i].action, CLOCK_THREAD_CPUTIME_ID);
  }
}

static gsize
allocated_bytes (void)
{
  struct mallinfo2 info = mallinfo2 ();

  return info.uordblks + info.hblkhd;
}

static void
measure_history (guint side)
{
  const guint strokes = 1000;
  g_autoptr (GsEditor) editor = gs_editor_new (gs_document_new_blank (GS_KIND_SURVEILLANCE));

  gs_editor_resize (editor, GS_OWN_STEP, side, side);

  gsize before = allocated_bytes ();

  for (guint i = 0; i < strokes; i++)
    gs_editor_fill_rect (editor, GS_OWN_STEP, (GsRect){ 3, 3, 10, 1 }, i % 2 == 0 ? '6' : '0');
  g_print ("History, a stroke of 10 cells on %u x %u: %zu bytes (a copy of the board: %u)\n", side,
           side, (allocated_bytes () - before) / strokes, side * side);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    GsKind kind;
    guint side;
    const char *values;
  } boards[] = {
    { "Surveillance 8x8", GS_KIND_SURVEILLANCE, 8, "000000000000000000000000000001234666" },
    { "Princesses 5x5", GS_KIND_PRINCESSES, 5, "SY" },
    { "Princesses 1024x1024", GS_KIND_PRINCESSES, GS_MAX_SIDE, "SY" },
    /* The peak memory includes the solver's, which is small up to here. */
    { "Surveillance, easy", GS_KIND_SURVEILLANCE, GS_MAX_SIDE, "00000000000000000056" },
    /* Only type 1 cameras and few walls, so the solver never finishes. */
    { "Surveillance, hard", GS_KIND_SURVEILLANCE, GS_MAX_SIDE, "00000000000000000016" },
  };
  Stage stage = { 0 };

  gs_install_start_program ();
  measure_history (32);
  measure_history (GS_MAX_SIDE);

  g_autoptr (GsApplication) application = gs_application_new ();

  g_application_register (G_APPLICATION (application), NULL, NULL);
  g_print ("\n| Window | Action | Median ms | 95th percentile | Median / peer | Solver busy | "
           "Peak MB |\n");
  measure_peer (&stage);
  stage.window = GTK_WIDGET (
      gs_window_new (GTK_APPLICATION (application), gs_application_get_sessions (application)));
  gtk_window_set_default_size (GTK_WINDOW (stage.window), WIDTH, HEIGHT);

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++) {
    if (argc > 1 && strstr (boards[i].name, argv[1]) == NULL)
      continue;
    show_board (&stage, boards[i].kind, boards[i].side, boards[i].values);
    if (boards[i].side == GS_MAX_SIDE)
      measure_large_board (&stage, boards[i].name);
    else
      measure (&stage, boards[i].name, "click to overlay", click_and_wait,
               CLOCK_PROCESS_CPUTIME_ID);
  }

  gs_session_list_shut_down (gs_application_get_sessions (application));
  return 0;
}
