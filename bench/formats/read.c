/* How long reading takes: the largest board against a solution's own scanf() loop, and texts of
 * several shapes against a tenth of themselves. */
#include "lib/formats/import.h"
#include "lib/formats/judge-text.h"

#include <stdio.h>
#include <time.h>

#define RUNS 5

static double
cpu_milliseconds (void)
{
  return clock () * 1000.0 / CLOCKS_PER_SEC;
}

static void
import_text (GString *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text->str, text->len);
  g_autoptr (GsImport) import = gs_import_new (NULL);

  gs_import_add_bytes (import, bytes, NULL, NULL);
}

static void
scan_text (GString *text)
{
  FILE *stream = fmemopen (text->str, text->len, "r");
  char word[GS_MAX_SIDE + 1];

  while (fscanf (stream, "%" G_STRINGIFY (GS_MAX_SIDE) "s", word) == 1)
    continue;
  fclose (stream);
}

static double
best_time (void (*read) (GString *), GString *text)
{
  double best = G_MAXDOUBLE;

  for (guint run = 0; run < RUNS; run++) {
    double start = cpu_milliseconds ();

    read (text);

    double taken = cpu_milliseconds () - start;

    best = MIN (best, taken);
  }
  return best;
}

static void
measure_largest_board (GsKind kind)
{
  const GsPuzzle *puzzle = gs_puzzle_get (kind);
  g_autoptr (GsBoard) board = gs_board_new (kind, GS_MAX_SIDE, GS_MAX_SIDE);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint cell = 0; cell < gs_board_area (board); cell++)
    board->cells[cell] = puzzle->cells[g_rand_int_range (rand, 0, strlen (puzzle->cells))];
  gs_judge_text_append (text, board);

  double ours = best_time (import_text, text);

  printf ("1024x1024 %-14s %7.2f ms, %.2f of the time of scanf\n", puzzle->id, ours,
          ours / best_time (scan_text, text));
}

static void
measure_growth (const char *name, const char *piece, guint times)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < times; i++)
    g_string_append (text, piece);

  double whole = best_time (import_text, text);
  double megabytes = text->len / 1e6;

  g_string_truncate (text, text->len / 10);
  printf ("%-24s %7.2f ms for %.2f MB, %.1f times the time of a tenth\n", name, whole, megabytes,
          whole / best_time (import_text, text));
}

int
main (void)
{
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++)
    measure_largest_board (kind);
  measure_growth ("boards and answers", "예제 입력\n2 3\n0 1 0\n0 0 6\n답: 3\n", GS_MAX_CASES);
  measure_growth ("seats back to back", "SYSYS\n", 5 * GS_MAX_CASES);
  measure_growth ("literals on one line", "\"2 3\\n0 1 0\\n\" + \"0 0 6\\n\", ", GS_MAX_CASES);
  measure_growth ("source code", "  if (seats[y][x] == 'S') count += 1; // ally\n", 20000);
  measure_growth ("numbers", "123\n", 100000);
  measure_growth ("marks", "##00\n#000\n", 50000);
  measure_growth ("quotes on one line", "a\"0 ", 200000);
  measure_growth ("tables", "4x6,,,,,\n,,1,,6,\n,,,,,\n,2,,,,\n,,,,,6\n", GS_MAX_CASES);
  measure_growth ("labelled tables", ",A,B,C\n1,0,1,0\n2,0,0,6\n", GS_MAX_CASES);
  measure_growth ("JSON lines", "{\"input\": \"2 3\\n0 1 0\\n0 0 6\", \"output\": \"3\"}\n",
                  GS_MAX_CASES);
  measure_growth ("sketches", "So:\nSYS  S.S\nYYS  ..S\n\nSY*\nY**\n", GS_MAX_CASES / 2);
  measure_growth ("empty lines", "\n", 1000000);
  return 0;
}
