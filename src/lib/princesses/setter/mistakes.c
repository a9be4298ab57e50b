#include "lib/princesses/rules.h"
#include "lib/princesses/setter/sets.h"
#include "lib/princesses/setter/setter.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

static gboolean
has_enough_s (const GsQuestion *question, const guint *cells)
{
  guint n_s = 0;

  for (guint i = 0; i < gs_group_size (question->rules); i++)
    n_s += question->board->cells[cells[i]] == GS_SEAT_S;
  return n_s >= gs_min_s (question->rules);
}

/* The self-avoiding walks of K seats that have enough S. */
typedef struct {
  const GsQuestion *question;
  gint64 steps_left;
  gint64 count;
  GHashTable *sets; /* of GBytes: the sorted cells of each; NULL if not wanted */
  guint8 *visited;
  guint cells[GS_MAX_GROUP_SIZE];
} Walks;

static int
compare_cells (const void *a, const void *b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

static void
record_walk (Walks *self)
{
  guint size = gs_group_size (self->question->rules);

  self->count++;
  /* Each walk is also made backwards. */
  if (self->sets != NULL && self->cells[0] <= self->cells[size - 1]) {
    guint *sorted = g_memdup2 (self->cells, size * sizeof (guint));

    qsort (sorted, size, sizeof (guint), compare_cells);
    g_hash_table_add (self->sets, g_bytes_new_take (sorted, size * sizeof (guint)));
    self->steps_left -= size;
  }
}

static void
walk (Walks *self, guint cell, guint length)
{
  guint neighbours[GS_MAX_NEIGHBOURS];

  if (self->visited[cell] || --self->steps_left < 0)
    return;
  self->cells[length++] = cell;
  if (length == gs_group_size (self->question->rules)) {
    if (has_enough_s (self->question, self->cells))
      record_walk (self);
    return;
  }
  self->visited[cell] = TRUE;
  for (guint n = gs_list_neighbours (self->question->board, cell, FALSE, neighbours); n > 0; n--)
    walk (self, neighbours[n - 1], length);
  self->visited[cell] = FALSE;
}

static gint64
count_walks (const GsQuestion *question, GHashTable *sets)
{
  const GsBoard *board = question->board;
  g_autofree guint8 *visited = g_new0 (guint8, gs_board_area (board));
  Walks walks = { question, GS_MODEL_MAX_STEPS, .sets = sets, .visited = visited };

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (board->cells[cell] != GS_NO_SEAT)
      walk (&walks, cell, 0);
  }
  return walks.steps_left >= 0 ? walks.count : GS_NO_PREDICTION;
}

/* Variant 1 halves the count, having noticed that each walk is also made backwards. */
static gint64
predict_paths_repeated (const GsQuestion *question, guint variant)
{
  gint64 count = count_walks (question, NULL);

  return count != GS_NO_PREDICTION ? count >> variant : GS_NO_PREDICTION;
}

/* Walks also miss the groups that branch, which can outweigh those counted twice. */
static gboolean
is_too_high (const GsQuestion *question, gint64 answer)
{
  return answer > question->right;
}

static gint64
predict_paths_only (const GsQuestion *question, guint variant)
{
  g_autoptr (GHashTable) sets =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  if (count_walks (question, sets) == GS_NO_PREDICTION)
    return GS_NO_PREDICTION;
  return g_hash_table_size (sets);
}

typedef struct {
  const GsQuestion *question;
  gint64 count;
} Tally;

static void
tally_set (const guint *cells, gpointer user_data)
{
  Tally *tally = user_data;

  tally->count += has_enough_s (tally->question, cells);
}

static gint64
count_groups (const GsQuestion *question, gboolean wrap)
{
  Tally tally = { question, 0 };

  if (!gs_foreach_connected_set (question->board, gs_group_size (question->rules), wrap,
                                 GS_MODEL_MAX_STEPS, tally_set, &tally))
    return GS_NO_PREDICTION;
  return tally.count;
}

static gint64
predict_row_wrap (const GsQuestion *question, guint variant)
{
  return count_groups (question, TRUE);
}

static gint64
predict_last_combination (const GsQuestion *question, guint variant)
{
  g_autoptr (GsBoard) last_seats = gs_board_copy (question->board);
  guint n_seats = 0;

  for (guint cell = gs_board_area (last_seats); cell-- > 0;) {
    if (last_seats->cells[cell] != GS_NO_SEAT && ++n_seats > gs_group_size (question->rules))
      last_seats->cells[cell] = GS_NO_SEAT;
  }

  gint64 missed =
      count_groups (&(GsQuestion){ .board = last_seats, .rules = question->rules }, FALSE);

  return missed != GS_NO_PREDICTION ? question->right - missed : GS_NO_PREDICTION;
}

const GsMistake gs_princesses_mistakes[] = {
  {
      .id = "paths-repeated",
      .name = N_ ("Walks instead of groups"),
      .diagnosis = N_ (
          "Your answers match a program that counts walks, and so counts the same seats more than once."),
      .remedy = N_ ("Choose a set of seats first, then check that it is connected."),
      .n_variants = 2,
      .predict = predict_paths_repeated,
      .is_typical = is_too_high,
  },
  {
      .id = "paths-only",
      .name = N_ ("Branching groups are missed"),
      .diagnosis = N_ (
          "Your answers match a program that finds only the groups that one walk covers, and so misses T and + shapes."),
      .remedy = N_ ("Let a group grow from any of its seats, not only from the last."),
      .n_variants = 1,
      .predict = predict_paths_only,
  },
  {
      .id = "row-wrap",
      .name = N_ ("Rows wrap around"),
      .diagnosis = N_ (
          "Your answers match a program in which the end of a row touches the start of the next."),
      .remedy = N_ ("Check the column before you add 1 to a seat’s number or take 1 from it."),
      .n_variants = 1,
      .predict = predict_row_wrap,
  },
  {
      .id = "last-combination",
      .name = N_ ("The last combination is skipped"),
      .diagnosis = N_ (
          "Your answers match a program that never tries the set of the last seats in reading order."),
      .remedy = N_ ("Check where your loop over the combinations ends."),
      .n_variants = 1,
      .predict = predict_last_combination,
  },
  { NULL },
};
