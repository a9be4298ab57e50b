/* Every step of an explanation is checked against all the layouts of the board. */
#include <string.h>

#include "lib/reason/reasoner.h"
#include "lib/setter/generate.h"
#include "lib/surveillance/reason/steps.h"
#include "lib/surveillance/search/alternatives.h"
#include "lib/surveillance/solver.h"
#include "reason/layouts.h"
#include "support/boards.h"
#include "surveillance/brute-force.h"

typedef struct {
  const Layouts *layouts;
  GsFacingSet left[MAX_CAMERAS];
  const GsCameraStep *step;
  guint camera;
  Cells cells; /* of the step's reason */
} Reader;

static Cells
find_watchable (const Reader *self, guint left_out)
{
  Cells cells = 0;

  for (guint camera = 0; camera < self->layouts->n_cameras; camera++)
    cells |= camera != left_out ? layouts_get_possible (self->layouts, self->left, camera) : 0;
  return cells;
}

static void
assert_no_more_may_be_blind (const Reader *self)
{
  g_assert_cmpuint (__builtin_popcountll (self->layouts->floor & ~find_watchable (self, G_MAXUINT)),
                    ==, self->layouts->answer);
}

static void
check_only_watcher (const Reader *self)
{
  assert_no_more_may_be_blind (self);
  g_assert_cmpuint (self->step->base.cells->len, ==, 1);
  g_assert_cmpuint (self->cells & find_watchable (self, self->camera), ==, 0);
  GS_FOR_EACH_FACING (facing, self->left[self->camera])
    g_assert_cmpint (gs_facing_set_has (self->step->left, facing), ==,
                     (self->layouts->sight[self->camera][facing] & self->cells) != 0);
}

static void
check_pointless (const Reader *self)
{
  const Cells *sight = self->layouts->sight[self->camera];
  Cells open = ~layouts_get_certain (self->layouts, self->left);

  GS_FOR_EACH_FACING (facing, self->step->ruled_out) {
    gboolean is_beaten = FALSE;

    GS_FOR_EACH_FACING (other, self->step->left)
      is_beaten |= !(sight[facing] & ~sight[other] & open) && sight[other] & ~sight[facing] & open;
    g_assert_true (is_beaten);
  }
}

static void
check_outweighed (const Reader *self)
{
  const Cells *sight = self->layouts->sight[self->camera];
  Cells open = self->cells & ~layouts_get_certain (self->layouts, self->left);
  Cells lone = open & ~find_watchable (self, self->camera);

  GS_FOR_EACH_FACING (facing, self->step->ruled_out) {
    gboolean is_beaten = FALSE;

    GS_FOR_EACH_FACING (other, self->step->left)
      is_beaten |= __builtin_popcountll (sight[other] & ~sight[facing] & lone) >=
                   __builtin_popcountll (sight[facing] & ~sight[other] & open);
    g_assert_true (is_beaten);
  }
}

/* Follows the chain as it is told, so that a missing link would show. */
static void
check_suppose (const Reader *self)
{
  Reader supposing = *self;
  const GArray *chain = self->step->consequences;

  assert_no_more_may_be_blind (self);
  supposing.left[self->camera] = self->step->ruled_out;
  for (guint i = 0; i < chain->len; i++) {
    const GsConsequence *link = &g_array_index (chain, GsConsequence, i);
    guint camera = layouts_find_camera (self->layouts, link->camera);

    g_assert_false (find_watchable (&supposing, camera) >> link->cell & 1);
    GS_FOR_EACH_FACING (facing, supposing.left[camera])
      g_assert_cmpint (gs_facing_set_has (link->facings, facing), ==,
                       self->layouts->sight[camera][facing] >> link->cell & 1);
    supposing.left[camera] = link->facings;
  }

  guint lost = g_array_index (self->step->lost_cells, guint, 0);

  g_assert_true (find_watchable (self, G_MAXUINT) >> lost & 1);
  g_assert_false (find_watchable (&supposing, G_MAXUINT) >> lost & 1);
}

static guint
count_fewest_blind (const Layouts *layouts, const GsFacingSet *left, guint camera, Cells cells)
{
  guint fewest = __builtin_popcountll (cells);

  if (camera == layouts->n_cameras)
    return fewest;
  if (!(cells & layouts_get_possible (layouts, left, camera)))
    return count_fewest_blind (layouts, left, camera + 1, cells);
  GS_FOR_EACH_FACING (facing, left[camera]) {
    guint n =
        count_fewest_blind (layouts, left, camera + 1, cells & ~layouts->sight[camera][facing]);

    fewest = MIN (fewest, n);
  }
  return fewest;
}

/* The cells of the reason alone leave as many blind as the text says. */
static void
check_count (const Reader *self)
{
  const char *total = strstr (self->step->base.why, "That leaves at least ");
  Reader supposing = *self;

  supposing.left[self->camera] = self->step->ruled_out;
  g_assert_cmpuint (count_fewest_blind (self->layouts, supposing.left, 0, self->cells), >=,
                    total != NULL ? g_ascii_strtoull (total + 21, NULL, 10) : 1);
}

static void
check_choice (const Reader *self)
{
  g_assert_cmpuint (layouts_get_facings (self->layouts, self->left, self->camera), ==,
                    self->left[self->camera]);
  g_assert_true (gs_facing_set_is_single (self->step->left));
}

static const struct {
  const char *id;
  void (*check) (const Reader *self);
  gboolean keeps_every_best;
} rules[] = {
  { "only-watcher", check_only_watcher, TRUE },
  { "pointless", check_pointless, FALSE },
  { "outweighed", check_outweighed, TRUE },
  { "suppose", check_suppose, TRUE },
  { "count", check_count, TRUE },
  { "cases", check_count, TRUE },
  { "choice", check_choice, FALSE },
};

static void
read_step (Reader *self, guint *n_uses)
{
  const GsCameraStep *step = self->step;
  guint rule = 0;

  self->cells = 0;
  for (guint i = 0; i < step->base.cells->len; i++)
    self->cells |= (Cells) 1 << g_array_index (step->base.cells, guint, i);
  g_assert_true (step->base.look[0] && step->base.why[0] && step->base.move[0]);
  if (step->camera == GS_NO_CELL) {
    g_assert_cmpuint (self->cells, ==, self->layouts->floor & ~find_watchable (self, G_MAXUINT));
    return;
  }
  while (!g_str_equal (rules[rule].id, step->base.rule))
    g_assert_cmpuint (++rule, <, G_N_ELEMENTS (rules));
  n_uses[rule]++;
  self->camera = layouts_find_camera (self->layouts, step->camera);
  g_assert_true (step->ruled_out != 0 && (step->ruled_out & step->left) == 0);
  g_assert_cmpuint (step->ruled_out | step->left, ==, self->left[self->camera]);
  rules[rule].check (self);
  if (rules[rule].keeps_every_best)
    g_assert_false (layouts_get_facings (self->layouts, self->left, self->camera) &
                    step->ruled_out);
  self->left[self->camera] = step->left;
  g_assert_cmpuint (layouts_count (self->layouts, self->left), >, 0);
}

static void
check_facings (const Layouts *layouts)
{
  g_autoptr (GsSolution) plain = gs_solve (layouts->board, GS_NO_RULES, NULL);
  g_autoptr (GsSolution) extras = gs_solve_extras (plain, NULL);
  g_autoptr (GsSolution) quick = gs_add_candidates (plain, NULL);

  for (guint camera = 0; camera < layouts->n_cameras; camera++) {
    GsFacingSet facings = layouts_get_facings (layouts, layouts->all, camera);

    g_assert_cmpuint (gs_surveillance_solution (extras)->facings[camera], ==, facings);
    g_assert_cmpuint (gs_surveillance_solution (quick)->facings[camera], ==, facings);
  }
}

static void
check_board (const GsBoard *board, guint *n_uses)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GsExplanation) explanation = gs_explain (board, GS_NO_RULES, NULL, &error);
  g_auto (Layouts) layouts;
  Reader reader = { .layouts = &layouts };
  GsDifficulty grade;

  layouts_init (&layouts, board);
  g_assert_no_error (error);
  memcpy (reader.left, layouts.all, sizeof reader.left);

  guint out_of_reach = __builtin_popcountll (layouts.floor & ~find_watchable (&reader, G_MAXUINT));

  for (guint i = 0; i < explanation->steps->len; i++) {
    reader.step = gs_camera_step (gs_explanation_get_step (explanation, i));
    read_step (&reader, n_uses);
  }

  g_autoptr (GsCameraProgress) end = gs_camera_progress_new (explanation, explanation->steps->len);
  guint n_blind = 0;

  for (guint camera = 0; camera < layouts.n_cameras; camera++) {
    g_assert_true (gs_facing_set_is_single (reader.left[camera]));
    g_assert_cmpuint (end->facings[layouts.cells[camera]], ==, reader.left[camera]);
  }
  for (guint cell = 0; cell < gs_board_area (board); cell++)
    n_blind += end->fates[cell] == GS_CELL_BLIND;
  g_assert_cmpuint (n_blind, ==, layouts.answer);

  g_assert_true (gs_grade (board, GS_NO_RULES, NULL, &grade, NULL));
  g_assert_cmpint (grade, ==, explanation->difficulty);
  g_assert_cmpint (grade == GS_DIFFICULTY_NONE, ==, layouts.best->len > 1);
  if (layouts.answer == out_of_reach)
    g_assert_cmpint (grade, ==, layouts_grade (&layouts));
  check_facings (&layouts);
}

static void
test_random_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_uses[G_N_ELEMENTS (rules)] = { 0 };

  for (guint i = 0; i < (g_test_thorough () ? 60000 : 1500); i++) {
    static const char *const types[] = { "12345", "1", "13", "123", "2", "34" };
    g_autoptr (GsBoard) board = i % 3 == 0
                                    ? random_office (rand, 8, 8)
                                    : gs_board_new (GS_KIND_SURVEILLANCE, 4 + i % 5, 8 - i % 4);

    if (i % 3 != 0) {
      gs_board_scatter (board, rand, 8, types[i / 3 % G_N_ELEMENTS (types)]);
      gs_board_scatter (board, rand, i % 7, "6");
    }
    check_board (board, n_uses);
  }
  for (guint rule = 0; rule < G_N_ELEMENTS (rules); rule++) {
    g_test_message ("%s: %u", rules[rule].id, n_uses[rule]);
    g_assert_cmpuint (n_uses[rule], >, 0);
  }
}

static void
test_graded_boards (void)
{
  g_autofree char *text = NULL;
  guint n_uses[G_N_ELEMENTS (rules)] = { 0 };

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "reason", "graded.tsv", NULL), &text, NULL, NULL));

  g_auto (GStrv) fields = g_strsplit_set (g_strchomp (text), "\t\n", -1);

  g_assert_cmpuint (g_strv_length (fields), ==, 2 * 37);
  for (guint i = 2; fields[i] != NULL; i += 2) {
    g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, fields[i]);
    g_autoptr (GsExplanation) explanation = gs_explain (board, GS_NO_RULES, NULL, NULL);

    g_assert_cmpstr (gs_difficulty_get_id (explanation->difficulty), ==, fields[i + 1]);
    if (gs_board_area (board) <= 64)
      check_board (board, n_uses);
  }
}

/* A board too large for brute force, checked by solving it again with the facing forced. Asking
 * about one facing never cuts up the parts, as listing them all does. */
static void
test_facings_of_large_board (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_SURVEILLANCE, 64, 64,
                                                    "000000000000000000000000000000123466666");
  g_autoptr (GsSolution) plain = gs_solve (board, GS_NO_RULES, NULL);
  g_autoptr (GsSolution) solution = gs_add_candidates (plain, NULL);
  const GsLayout *best = gs_surveillance_solution (solution)->layout;
  const GsBudget budget = { .threads = 1 };
  g_autoptr (GsAlternatives) alternatives = gs_alternatives_new (best, &budget, G_MAXUINT32);

  for (guint camera = 0; camera < best->n_cameras; camera++) {
    GS_FOR_EACH_FACING (facing, gs_facing_set_all (best->cameras[camera].type))
      g_assert_cmpint (
          gs_facing_set_has (gs_surveillance_solution (solution)->facings[camera], facing), ==,
          gs_alternatives_allow (alternatives, camera, facing));
  }
}

static void
assert_text (const char *literal, guint index, const char *expected)
{
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, literal);
  g_autoptr (GsExplanation) explanation = gs_explain (board, GS_NO_RULES, NULL, NULL);
  g_autofree char *text = gs_deduction_dup_text (gs_explanation_get_step (explanation, index));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_words (void)
{
  assert_text ("10", 0,
               "Look at the cell at row 1, column 2. Only the camera at row 1, column 1 can still "
               "watch it. So the camera must look east.");
  assert_text ("0100", 1,
               "Look at the camera at row 1, column 2. Turning it from looking east to looking "
               "west loses at least 2 cells that no other camera can watch, and gains at most 1. "
               "So the camera must look east.");
}

static void
test_too_large_is_refused (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GsBoard) board =
      random_board_of_size (rand, GS_KIND_SURVEILLANCE, 200, 200, "00000000000123456");
  g_autoptr (GError) error = NULL;
  GsDifficulty grade;

  g_assert_null (gs_explain (board, GS_NO_RULES, NULL, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_OUT_OF_REACH);

  /* Having several best layouts is decided at any size. */
  g_assert_true (gs_grade (board, GS_NO_RULES, NULL, &grade, NULL));
  g_assert_cmpint (grade, ==, GS_DIFFICULTY_NONE);
}

static void
test_cancel (void)
{
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "01010");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
      gs_explain (board, GS_NO_RULES, &(GsBudget){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/explain/cameras/random-boards", test_random_boards);
  g_test_add_func ("/explain/cameras/graded-boards", test_graded_boards);
  g_test_add_func ("/explain/cameras/large-facings", test_facings_of_large_board);
  g_test_add_func ("/explain/cameras/words", test_words);
  g_test_add_func ("/explain/cameras/too-large", test_too_large_is_refused);
  g_test_add_func ("/explain/cameras/cancel", test_cancel);
  return g_test_run ();
}
