#include "joined-sets.h"

Seats
seats_from_cells (const GArray *cells)
{
  Seats seats = 0;

  for (guint i = 0; i < cells->len; i++)
    seats |= SEAT (g_array_index (cells, guint, i));
  return seats;
}

static Seats
find_value (const GsBoard *board, char value)
{
  Seats seats = 0;

  for (guint cell = 0; cell < gs_board_area (board); cell++)
    seats |= board->cells[cell] == value ? SEAT (cell) : 0;
  return seats;
}

Seats
find_allies (const GsBoard *board)
{
  return find_value (board, 'S');
}

static Seats
find_beside (const GsBoard *board, Seats seats)
{
  Seats left = 0;

  for (guint row = 0; row < board->rows; row++)
    left |= SEAT (row * board->columns);
  return (seats & ~left) >> 1 | (seats << 1 & ~left) | seats >> board->columns |
         seats << board->columns;
}

GArray *
list_joined_sets (const GsBoard *board, guint max_size)
{
  GArray *sets = g_array_new (FALSE, FALSE, sizeof (Seats));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Seats all = find_value (board, 'S') | find_value (board, 'Y');

  for (int i = -1; i < (int) sets->len; i++) {
    Seats set = i < 0 ? 0 : g_array_index (sets, Seats, i);
    Seats next = i < 0 ? all : find_beside (board, set) & all & ~set;

    for (; next != 0 && count_seats (set) < max_size; next &= next - 1) {
      Seats larger = set | (next & -next);

      if (!g_hash_table_contains (seen, &larger)) {
        g_hash_table_add (seen, g_memdup2 (&larger, sizeof larger));
        g_array_append_val (sets, larger);
      }
    }
  }
  return sets;
}

GArray *
list_groups (const GsBoard *board, GsRules rules)
{
  g_autoptr (GArray) sets = list_joined_sets (board, gs_group_size (rules));
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (Seats));
  Seats allies = find_allies (board);

  FOR_EACH_SET (set, sets) {
    if (count_seats (*set) == gs_group_size (rules) &&
        count_seats (*set & allies) >= gs_min_s (rules))
      g_array_append_val (groups, *set);
  }
  return groups;
}

gboolean
seats_branch (const GsBoard *board, Seats seats)
{
  for (Seats left = seats; left != 0; left &= left - 1) {
    if (count_seats (find_beside (board, left & -left) & seats) >= 3)
      return TRUE;
  }
  return FALSE;
}

static GHashTable *
new_set_of_seats (void)
{
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

static void
add_seats (GHashTable *table, Seats seats)
{
  g_hash_table_add (table, g_memdup2 (&seats, sizeof seats));
}

GsDifficulty
grade_by_definition (const GsBoard *board, GsRules rules)
{
  guint size = gs_group_size (rules);
  guint min_s = gs_min_s (rules);
  g_autoptr (GArray) sets = list_joined_sets (board, size + 1);
  g_autoptr (GHashTable) to_try = new_set_of_seats ();
  g_autoptr (GHashTable) with_group = new_set_of_seats ();
  g_autoptr (GHashTable) with_line = new_set_of_seats ();
  Seats all_allies = find_allies (board), tried = 0, one_short = 0;
  guint n_groups = 0;

  FOR_EACH_SET (set, sets) {
    Seats allies = *set & all_allies;
    gboolean is_group = count_seats (*set) == size && count_seats (allies) >= min_s;

    if (is_group || count_seats (allies) == min_s) {
      add_seats (to_try, allies);
      tried |= allies;
    }
    if (count_seats (*set) <= size && count_seats (allies) + 1 == min_s)
      one_short |= allies;
    if (is_group)
      add_seats (with_group, allies);
    if (is_group && !seats_branch (board, *set))
      add_seats (with_line, allies);
    n_groups += is_group;
  }
  if (min_s == 0 || n_groups == 0 || n_groups > 50)
    return GS_DIFFICULTY_NONE;

  guint points = g_hash_table_size (to_try) + count_seats (one_short & ~tried) +
                 (n_groups - 1) / 2 +
                 2 * (g_hash_table_size (with_line) < g_hash_table_size (with_group));

  return GS_DIFFICULTY_EASY + (points >= 4) + (points >= 8) + (points >= 11);
}
