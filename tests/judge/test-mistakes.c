#include "judge/fixtures.h"
#include "lib/setter/setter.h"
#include "lib/surveillance/rules.h"

#define ALL_S "SSSSS/SSSSS/SSSSS/SSSSS/SSSSS"
#define SAMPLE "YYYYY/SYSYS/YYYYY/YSYYS/YYYYY"
#define TYPE_4_NES_AND_NSW (1 << 10 | 1 << 12)

static void
test_known_values (void)
{
  static const struct {
    GsKind kind;
    const char *id;
    const char *literal;
    int right;
    int wrong;
    guint variant;
  } examples[] = {
    { GS_KIND_SURVEILLANCE, "greedy", "130/000", 1, 2, 0 },
    { GS_KIND_SURVEILLANCE, "camera-blocks-sight", "01010", 0, 1, 0 },
    { GS_KIND_SURVEILLANCE, "missing-facing", "0/4/0", 0, 1, TYPE_4_NES_AND_NSW },
    { GS_KIND_SURVEILLANCE, "no-camera", "0", 1, 64, 0 },
    { GS_KIND_SURVEILLANCE, "undo-erases", "01010", 0, 1, 0 },
    { GS_KIND_SURVEILLANCE, "ray-not-restarted", "40/00", 1, 0, 0 },
    { GS_KIND_SURVEILLANCE, "overlap-twice", "110", 0, -1, 0 },
    { GS_KIND_SURVEILLANCE, "walls-blind", "6", 0, 1, 0 },
    { GS_KIND_PRINCESSES, "paths-repeated", SAMPLE, 2, 2, 0 },
    { GS_KIND_PRINCESSES, "paths-repeated", ALL_S, 3546, 4152, 0 },
    { GS_KIND_PRINCESSES, "paths-only", SAMPLE, 2, 1, 0 },
    { GS_KIND_PRINCESSES, "paths-only", ALL_S, 3546, 1474, 0 },
    { GS_KIND_PRINCESSES, "row-wrap", SAMPLE, 2, 17, 0 },
    { GS_KIND_PRINCESSES, "row-wrap", ALL_S, 3546, 7212, 0 },
    { GS_KIND_PRINCESSES, "last-combination", SAMPLE, 2, 2, 0 },
    { GS_KIND_PRINCESSES, "last-combination", ALL_S, 3546, 3545, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autoptr (GsBoard) board = gs_board_new_from_literal (examples[i].kind, examples[i].literal);
    GsQuestion question = { board, gs_contest_rules (board->kind),
                            right_answer (board, gs_contest_rules (board->kind)) };
    const GsMistake *mistake = find_mistake (examples[i].kind, examples[i].id);

    g_assert_cmpint (question.right, ==, examples[i].right);
    g_assert_cmpint (mistake->predict (&question, examples[i].variant), ==, examples[i].wrong);
  }
}

/* With no facing missing, the model is a right solution, also where a set takes several words. */
static void
test_search_is_sound (void)
{
  const GsMistake *mistake = find_mistake (GS_KIND_SURVEILLANCE, "missing-facing");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 200; i++) {
    g_autoptr (GsBoard) board = random_board (rand, GS_KIND_SURVEILLANCE, 20, "000006");

    gs_board_scatter (board, rand, 5, "12345");

    GsQuestion question = { board, gs_contest_rules (board->kind),
                            right_answer (board, gs_contest_rules (board->kind)) };

    g_assert_cmpint (mistake->predict (&question, 0), ==, question.right);
  }
}

static void
test_too_much_work_is_declined (void)
{
  g_autoptr (GsBoard) board = gs_board_new (GS_KIND_SURVEILLANCE, 8, 8);
  const GsMistake *mistake = find_mistake (GS_KIND_SURVEILLANCE, "undo-erases");
  GsQuestion question = { board, gs_contest_rules (board->kind), 0 };

  memset (board->cells, '1', 40);
  g_assert_cmpint (mistake->predict (&question, 0), ==, GS_NO_PREDICTION);
  g_assert_false (gs_mistake_shows (mistake, 0, &question));
}

/* Each camera, in a random order, takes any one of the facings that add most. */
static gint64
be_greedy_at_random (const GsBoard *board, GRand *rand)
{
  g_autoptr (GsBoard) left = gs_board_copy (board);
  g_autoptr (GsBoard) marked = gs_board_copy (board);

  for (guint camera; (camera = gs_board_pick (left, rand, GS_CAMERAS)) != GS_NO_CELL;) {
    g_autoptr (GsBoard) before = g_steal_pointer (&marked);
    double best_score = G_MAXDOUBLE;

    for (guint turns = 0; turns < 4; turns++) {
      g_autoptr (GsBoard) after = gs_board_copy (before);
      guint facing = gs_camera_facing (board->cells[camera] - '0', turns);

      for (GsDirection way = GS_NORTH; way <= GS_WEST; way <<= 1) {
        for (int row = camera / board->columns, column = camera % board->columns;
             (facing & way) && gs_board_contains (board, row, column) &&
             gs_board_get (board, row, column) != GS_WALL;
             row += gs_direction_row_step (way), column += gs_direction_column_step (way))
          gs_board_set (after, row, column, '#');
      }

      double score = gs_board_count (after, "0") + g_rand_double (rand);

      if (score < best_score) {
        best_score = score;
        g_clear_pointer (&marked, gs_board_unref);
        marked = g_steal_pointer (&after);
      }
    }
    left->cells[camera] = GS_FLOOR;
  }
  return gs_board_count (marked, "0");
}

static void
test_greedy_in_any_order (void)
{
  const GsMistake *greedy = find_mistake (GS_KIND_SURVEILLANCE, "greedy");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GsBoard) no_choice = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "01010");
  guint n_wrong = 0;

  for (guint i = 0; i < 500; i++) {
    g_autoptr (GsBoard) board = gs_setter_get (GS_KIND_SURVEILLANCE)->new_varied (rand, i % 4 > 0);
    GsQuestion question = { board, GS_NO_RULES, right_answer (board, GS_NO_RULES) };
    gint64 answer = be_greedy_at_random (board, rand);

    n_wrong += answer != question.right;
    g_assert_true (gs_mistake_explains (greedy, 0, &question, answer));
  }
  g_assert_cmpuint (n_wrong, >, 20);
  g_assert_false (gs_mistake_explains (greedy, 0, &(GsQuestion){ no_choice, GS_NO_RULES, 0 }, 1));
}

static void
test_parts_are_described (void)
{
  const GsMistake *mistake = find_mistake (GS_KIND_SURVEILLANCE, "missing-facing");
  g_autofree char *text = mistake->describe_parts (1 << 3 | TYPE_4_NES_AND_NSW);

  g_assert_cmpstr (text, ==, "type 1 facing W; type 4 facing NES, NSW");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mistakes/known-values", test_known_values);
  g_test_add_func ("/mistakes/search-is-sound", test_search_is_sound);
  g_test_add_func ("/mistakes/too-much-work", test_too_much_work_is_declined);
  g_test_add_func ("/mistakes/greedy", test_greedy_in_any_order);
  g_test_add_func ("/mistakes/parts", test_parts_are_described);
  return g_test_run ();
}
