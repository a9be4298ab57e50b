#include "lib/reason/reasoner.h"
#include "reason/layouts.h"
#include "surveillance/brute-force.h"

static gboolean
is_unique (const GsBoard *board)
{
  g_auto (Layouts) layouts;

  layouts_init (&layouts, board);
  return layouts.best->len == 1;
}

static gboolean
is_one_edit_from_unique (const GsBoard *board)
{
  for (guint i = 0; i < 7 * gs_board_area (board); i++) {
    g_autoptr (GsBoard) edited = gs_board_copy (board);

    edited->cells[i / 7] = (char) ('0' + i % 7);
    if (is_unique (edited))
      return TRUE;
  }
  return FALSE;
}

static void
test_random_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint n_with_several_edits = 0;

  for (guint i = 0; i < 60; i++) {
    g_autoptr (GsBoard) board = random_office (rand, 5, 5);
    GsUniqueRequest request = { board, .max_suggestions = 3 };
    g_autoptr (GPtrArray) suggestions = gs_make_unique (&request, NULL, NULL);

    g_assert_cmpint (suggestions->len == 0, ==, is_unique (board));
    g_assert_cmpuint (suggestions->len, <=, 3);
    for (guint j = 0; j < suggestions->len; j++) {
      const GsSuggestion *suggestion = suggestions->pdata[j];

      g_assert_true (is_unique (suggestion->board));
      g_assert_cmpint (suggestion->difficulty, !=, GS_DIFFICULTY_NONE);
      g_assert_cmpint (suggestion->cells->len == 1, ==, is_one_edit_from_unique (board));
      n_with_several_edits += suggestion->cells->len > 1;
    }
  }
  g_assert_cmpuint (n_with_several_edits, >, 0);
}

static void
test_prefers_a_wall (void)
{
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "010");
  g_autoptr (GPtrArray) suggestions =
      gs_make_unique (&(GsUniqueRequest){ board, .max_suggestions = 5 }, NULL, NULL);

  g_assert_cmpuint (suggestions->len, ==, 3);
  g_assert_cmpstr (((GsSuggestion *) suggestions->pdata[0])->text, ==,
                   "Put a wall at row 1, column 1.");
}

static void
test_keeps_symmetry (void)
{
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "0000/1001/0000");
  GsUniqueRequest request = { board, .symmetry = GS_SYMMETRY_ROTATE, .max_suggestions = 4 };
  g_autoptr (GPtrArray) suggestions = gs_make_unique (&request, NULL, NULL);

  g_assert_cmpuint (suggestions->len, >, 0);
  for (guint i = 0; i < suggestions->len; i++) {
    const GsSuggestion *suggestion = suggestions->pdata[i];

    g_assert_true (is_unique (suggestion->board));
    g_assert_true (gs_board_has_symmetry (suggestion->board, GS_SYMMETRY_ROTATE));
  }
}

static void
cancel (double fraction, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

/* It takes two edits, and is cancelled after the first. */
static void
test_cancel (void)
{
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "010666010");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GsBudget budget = { cancellable, .threads = 1, .progress = cancel, .progress_data = cancellable };
  g_autoptr (GError) error = NULL;

  g_assert_null (
      gs_make_unique (&(GsUniqueRequest){ board, .max_suggestions = 1 }, &budget, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/make-unique/cameras/random-boards", test_random_boards);
  g_test_add_func ("/make-unique/cameras/wall", test_prefers_a_wall);
  g_test_add_func ("/make-unique/cameras/symmetry", test_keeps_symmetry);
  g_test_add_func ("/make-unique/cameras/cancel", test_cancel);
  return g_test_run ();
}
