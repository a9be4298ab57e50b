#include "app/session/workspace-cases.h"
#include "lib/princesses/play.h"
#include "lib/surveillance/play.h"
#include "session/fixture.h"

static GsWorkspace *
start_playing (GsKind kind, const char *literals)
{
  GsWorkspace *workspace = open_workspace (kind, literals);

  gs_workspace_set_view (workspace, GS_VIEW_PLAY);
  return workspace;
}

static const GsGameState *
get_state (GsWorkspace *workspace)
{
  return gs_game_get_state (gs_workspace_get_game (workspace));
}

static guint
get_mark (GsWorkspace *workspace, guint cell)
{
  return gs_attempt_get_mark (get_state (workspace)->attempt, cell);
}

static void
show_case (GsWorkspace *workspace, guint index)
{
  gs_editor_set_current (gs_workspace_get_editor (workspace), index);
  settle (workspace);
}

static void
hint (GsWorkspace *workspace)
{
  gs_game_hint (gs_workspace_get_game (workspace));
  settle (workspace);
}

static void
test_turning_aiming_and_locking (void)
{
  g_autoptr (GsWorkspace) workspace = start_playing (GS_KIND_SURVEILLANCE, "000/030/000");

  g_assert_cmpuint (get_mark (workspace, 4), ==, 0);
  click (workspace, 0, 1, 1);
  g_assert_cmpuint (get_mark (workspace, 4), ==, GS_NORTH | GS_EAST);
  click (workspace, GS_PRESS_ERASES, 1, 1);
  g_assert_cmpuint (get_mark (workspace, 4), ==, 0);
  drag (workspace, 0, (GsPoint[]){ { 1, 1 }, { 0, 0 }, { 2, 0 } }, 3);
  g_assert_cmpuint (get_mark (workspace, 4), ==, GS_SOUTH | GS_WEST);
  click (workspace, GS_PRESS_PICKS, 1, 1);
  click (workspace, 0, 1, 1);
  g_assert_cmpuint (get_mark (workspace, 4), ==, GS_SOUTH | GS_WEST | GS_MARK_SETTLED);

  /* The lock was one move, and the whole drag another. */
  gs_game_undo (gs_workspace_get_game (workspace));
  gs_game_undo (gs_workspace_get_game (workspace));
  g_assert_cmpuint (get_mark (workspace, 4), ==, 0);
  g_assert_false (gs_editor_can_undo (gs_workspace_get_editor (workspace)));
}

static void
test_any_best_layout_solves (void)
{
  g_autoptr (GsWorkspace) workspace = start_playing (GS_KIND_SURVEILLANCE, "00100");

  for (guint turns = 0; turns < 4; turns++) {
    click (workspace, 0, 0, 2);
    g_assert_cmpint (get_state (workspace)->solved, ==, turns % 2);
  }
}

static void
test_progress_is_kept_for_each_case (void)
{
  g_autoptr (GsWorkspace) workspace = start_playing (GS_KIND_SURVEILLANCE, "0/1 10");
  guint next;

  click (workspace, 0, 1, 0);
  g_assert_true (gs_workspace_find_unsolved_case (workspace, &next));
  g_assert_cmpuint (next, ==, 1);
  show_case (workspace, next);
  g_assert_false (get_state (workspace)->can_undo);
  click (workspace, 0, 0, 0);
  show_case (workspace, 0);
  g_assert_true (get_state (workspace)->solved && get_state (workspace)->can_undo);

  g_autoptr (GsWorkspace) next_day = start_playing (GS_KIND_SURVEILLANCE, "10 0/1");

  g_assert_cmpuint (get_mark (next_day, 0), ==, GS_NORTH);
  click (next_day, 0, 0, 0);
  g_assert_false (gs_workspace_find_unsolved_case (next_day, &next));

  /* An empty attempt is shorter in the file than the one that it replaces. */
  gs_game_reset (gs_workspace_get_game (next_day));
  click (next_day, 0, 0, 0);
  click (next_day, 0, 0, 0);

  g_autoptr (GsWorkspace) third_day = start_playing (GS_KIND_SURVEILLANCE, "10");

  g_assert_true (get_state (third_day)->solved);
}

static void
test_damaged_progress_is_ignored (void)
{
  static const char *const texts[] = { "(1, true, false, [(0, 3)], [])",
                                       "(1, true, false, [(9, 1)], [])", "(1, true" };
  g_autoptr (GsWorkspace) workspace = start_playing (GS_KIND_SURVEILLANCE, "10");
  g_autofree char *folder =
      g_build_filename (g_get_user_state_dir (), "gridsmith", "progress", NULL);

  click (workspace, 0, 0, 0);

  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  g_autofree char *path = g_build_filename (folder, g_dir_read_name (files), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_assert_true (g_file_set_contents (path, texts[i], -1, NULL));

    g_autoptr (GsWorkspace) later = start_playing (GS_KIND_SURVEILLANCE, "10");

    g_assert_true (gs_attempt_is_empty (get_state (later)->attempt));
  }
}

static void
test_a_hint_corrects_before_it_helps (void)
{
  g_autoptr (GsWorkspace) workspace = start_playing (GS_KIND_SURVEILLANCE, "1000/6661");

  click (workspace, 0, 0, 0);
  for (guint stage = 1; stage <= GS_HINT_STAGES; stage++) {
    g_assert_cmpuint (get_mark (workspace, 0), ==, GS_NORTH);
    hint (workspace);
    g_assert_cmpuint (get_state (workspace)->hint_stage, ==, stage);
  }
  g_assert_cmpuint (get_mark (workspace, 0), ==, 0);
}

static void
test_hints_solve_from_any_position (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint round = 0; round < 40; round++) {
    GsKind kind = round % 2 == 0 ? GS_KIND_SURVEILLANCE : GS_KIND_PRINCESSES;
    g_autoptr (GsBoard) board =
        random_board_of_size (rand, kind, 4, 4, round % 2 == 0 ? "00000000123456" : "SSYYYY.");
    g_autofree char *literal = gs_board_to_literal (board);
    g_autoptr (GsWorkspace) workspace = start_playing (kind, literal);

    for (guint i = 0; i < 9; i++)
      click (workspace, g_rand_int_range (rand, 0, 4) == 0 ? GS_PRESS_ERASES : 0,
             g_rand_int_range (rand, 0, 4), g_rand_int_range (rand, 0, 4));
    for (guint n_hints = 0; !get_state (workspace)->solved; n_hints++) {
      g_assert_cmpuint (n_hints, <, 100 * GS_HINT_STAGES);
      hint (workspace);
    }
  }
}

static void
test_a_group_is_found_once (void)
{
  g_autoptr (GsWorkspace) workspace = start_playing (GS_KIND_PRINCESSES, "YSSSSYYY");
  const GsPoint row[] = { { 0, 0 }, { 0, 1 }, { 0, 2 }, { 0, 3 },
                          { 0, 4 }, { 0, 5 }, { 0, 6 }, { 0, 7 } };

  g_assert_cmpstr (get_state (workspace)->goal, ==, "Find both groups");
  for (guint i = 0; i < 2; i++) {
    drag (workspace, 0, row, 7);
    g_assert_cmpuint (get_state (workspace)->attempt->found->len, ==, 1);
  }
  g_assert_nonnull (strstr (get_state (workspace)->status, "already"));
  click (workspace, 0, 0, 0);
  click (workspace, 0, 0, 7);
  g_assert_true (get_state (workspace)->solved);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scratch_add_test ("/game/turning-aiming-and-locking", test_turning_aiming_and_locking);
  scratch_add_test ("/game/any-best-layout-solves", test_any_best_layout_solves);
  scratch_add_test ("/game/progress-is-kept-for-each-case", test_progress_is_kept_for_each_case);
  scratch_add_test ("/game/damaged-progress-is-ignored", test_damaged_progress_is_ignored);
  scratch_add_test ("/game/a-hint-corrects-before-it-helps", test_a_hint_corrects_before_it_helps);
  scratch_add_test ("/game/hints-solve-from-any-position", test_hints_solve_from_any_position);
  scratch_add_test ("/game/a-group-is-found-once", test_a_group_is_found_once);
  return g_test_run ();
}
