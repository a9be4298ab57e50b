/* A student's Surveillance solution. Its argument, or else BUG, names a bug to have. It shares no
 * code with the models of those bugs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef BUG
#define BUG "none"
#endif

enum {
  SIDE = 8,
  WALL = 6
};

static const char *const rays[] = { "", "0", "02", "01", "012", "0123" };
static const int n_facings[] = { 0, 4, 2, 4, 4, 1 };
static const int row_steps[] = { -1, 0, 1, 0 };
static const int column_steps[] = { 0, 1, 0, -1 };

static const char *bug = BUG;
static int rows, columns, n_cameras, n_floor, n_walls, n_watched;
static int cells[SIDE][SIDE], watchers[SIDE][SIDE];
static int camera_rows[SIDE * SIDE], camera_columns[SIDE * SIDE];
static int cameras_block, rays_chain, undo_erases, overlaps_count, short_sight, skipped[WALL];
static int arm_slips; /* a type 3's second ray starts from a camera that its first one touches */

static int
has (const char *name)
{
  return strcmp (bug, name) == 0;
}

static int
next_number (void)
{
  char word[16];

  if (scanf ("%15s", word) != 1)
    return 0;
  return (int) strtol (word, NULL, 10);
}

static int
can_see (int row, int column)
{
  return row >= 0 && row < rows && column >= 0 && column < columns && cells[row][column] != WALL &&
         !(cameras_block && cells[row][column] != 0);
}

static void
watch_cell (int row, int column, int change)
{
  int before = watchers[row][column];

  watchers[row][column] = undo_erases ? change > 0 : before + change;
  if (cells[row][column] == 0)
    n_watched += overlaps_count ? change : (watchers[row][column] > 0) - (before > 0);
}

static void
watch (int camera, int turns, int change)
{
  int row = camera_rows[camera], column = camera_columns[camera];

  for (const char *ray = rays[cells[row][column]]; *ray != '\0'; ray++) {
    int way = (*ray - '0' + turns) % 4;

    if (!rays_chain) {
      row = camera_rows[camera];
      column = camera_columns[camera];
    }
    if (arm_slips && cells[row][column] == 3 && *ray == '1' &&
        can_see (row + row_steps[turns], column + column_steps[turns]) &&
        cells[row + row_steps[turns]][column + column_steps[turns]] != 0) {
      row += row_steps[turns];
      column += column_steps[turns];
    }
    for (int length = 1; length < SIDE - (short_sight && way == 3) &&
                         can_see (row + row_steps[way], column + column_steps[way]);
         length++) {
      row += row_steps[way];
      column += column_steps[way];
      watch_cell (row, column, change);
    }
  }
}

static int
most_watched (int camera)
{
  if (camera == n_cameras)
    return n_watched;

  int type = cells[camera_rows[camera]][camera_columns[camera]];
  int most = 0;

  for (int turns = 0; turns < (rays_chain ? 4 : n_facings[type]); turns++) {
    if (skipped[type] & 1 << turns)
      continue;
    watch (camera, turns, 1);

    int watched = most_watched (camera + 1);

    most = watched > most ? watched : most;
    watch (camera, turns, -1);
  }
  return most;
}

static int
watch_greedily (const char *order, int first_camera)
{
  for (int i = 0; i < n_cameras; i++) {
    int camera = (first_camera + i) % n_cameras, best = 0, most = -1;

    for (const char *digit = order; *digit != '\0'; digit++) {
      int turns = *digit - '0';

      watch (camera, turns, 1);
      if (n_watched > most) {
        most = n_watched;
        best = turns;
      }
      watch (camera, turns, -1);
    }
    watch (camera, best, 1);
  }
  return n_watched;
}

static void
read_board (void)
{
  rows = next_number ();
  columns = next_number ();
  if (rows > SIDE || columns > SIDE)
    exit (1);
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      int cell = cells[row][column] = next_number ();

      n_floor += cell == 0;
      n_walls += cell == WALL;
      if (cell > 0 && cell < WALL) {
        camera_rows[n_cameras] = row;
        camera_columns[n_cameras++] = column;
      }
    }
  }
}

static int
solve (void)
{
  cameras_block = has ("camera-blocks-sight");
  rays_chain = has ("ray-not-restarted");
  undo_erases = has ("undo-erases");
  overlaps_count = has ("overlap-twice");
  arm_slips = has ("arm-slips");
  short_sight = has ("short-sight");
  skipped[4] = has ("missing-facing") ? 1 << 0 | 1 << 2 : 0;
  skipped[3] = has ("missing-corner") ? 1 << 3 : 0;

  if (n_cameras == 0 && (has ("no-camera") || has ("no-camera-huge")))
    return has ("no-camera") ? 64 : 987654321;
  if (has ("greedy") || has ("greedy-shuffled"))
    return n_floor - (has ("greedy") ? watch_greedily ("0123", 0) : watch_greedily ("2031", 1));
  return n_floor - most_watched (0) + (has ("walls-blind") || has ("noisy-walls") ? n_walls : 0);
}

/* Two cameras, of types 4 and 2, side by side above the last row. */
static int
has_rare_pattern (void)
{
  for (int i = 0; i + 1 < n_cameras; i++) {
    int row = camera_rows[i], column = camera_columns[i];

    if (row > 0 && row + 1 < rows && column + 1 < columns && cells[row][column] == 4 &&
        cells[row][column + 1] == 2)
      return 1;
  }
  return 0;
}

int
main (int argc, char **argv)
{
  bug = argc > 1 ? argv[1] : bug;
  if (has ("case-count"))
    next_number ();
  read_board ();

  int is_triggered = n_cameras >= 2 && n_walls >= 1;

  if ((has ("hang") || has ("hang-or-dawdle")) && is_triggered)
    sleep (30);
  if (has ("hang-or-dawdle") && n_cameras == 2 && rows * columns <= 3)
    usleep (400000);
  if ((has ("crash") && is_triggered) || (has ("needs-a-camera") && n_cameras == 0))
    abort ();
  if (has ("silent") && is_triggered)
    return 0;
  if (has ("noisy") || has ("noisy-walls"))
    printf ("%d cameras\n", n_cameras);
  if (has ("dawdle") && n_cameras == 8 && cells[0][0] == 4)
    usleep (1100000);
  if (has ("output-file") && freopen ("output.txt", "w", stdout) == NULL)
    return 1;
  printf (has ("dawdle") ? " %d\n" : "%d\n", solve () + (has ("rare") && has_rare_pattern ()));
  if (has ("waits") && next_number () == 0 && feof (stdin))
    return 1;
  return 0;
}
