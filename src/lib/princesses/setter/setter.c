#include "lib/princesses/setter/setter.h"

#include "lib/princesses/rules.h"
#include "lib/princesses/setter/make-puzzle.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const GsEdgeCase edge_cases[] = {
  { N_ ("Four S that only a T joins"), "SYSYS/YYYYY/YYSYY/YYYYY/YYYYY" },
  { N_ ("All S, the slowest for brute force"), "SSSSS/SSSSS/SSSSS/SSSSS/SSSSS" },
  { N_ ("Three S together"), "YYYYY/YYYYY/YSSSY/YYYYY/YYYYY" },
  { N_ ("Four S in a square"), "YYYYY/YSSYY/YSSYY/YYYYY/YYYYY" },
  { N_ ("Four S that only a + joins"), "YYYYY/YYSYY/SYYYS/YYSYY/YYYYY" },
  { N_ ("No S"), "YYYYY/YYYYY/YYYYY/YYYYY/YYYYY" },
  { N_ ("Four S in the corners"), "SYYYS/YYYYY/YYYYY/YYYYY/SYYYS" },
  { N_ ("Four S on a diagonal"), "SYYYY/YSYYY/YYSYY/YYYSY/YYYYY" },
  { N_ ("The first seven seats"), "SSSSS/SSYYY/YYYYY/YYYYY/YYYYY" },
  { N_ ("The last seven seats"), "YYYYY/YYYYY/YYYYY/YYYSS/SSSSS" },
  { N_ ("Left and right edges"), "SYYYS/SYYYS/SYYYS/SYYYS/SYYYS" },
  { N_ ("Top and bottom edges"), "SSSSS/YYYYY/YYYYY/YYYYY/SSSSS" },
  { N_ ("A ring"), "YYYYY/YSSSY/YSYSY/YSSSY/YYYYY" },
  { N_ ("Chequered"), "SYSYS/YSYSY/SYSYS/YSYSY/SYSYS" },
  { N_ ("Four Y in a square"), "SSSSS/SSSSS/SSYYS/SSYYS/SSSSS" },
  { NULL },
};

static GsBoard *
new_with_s (GRand *rand, guint rows, guint columns, guint n_s)
{
  GsBoard *board = gs_board_new (GS_KIND_PRINCESSES, rows, columns);

  gs_board_scatter (board, rand, n_s, "S");
  return board;
}

static GsBoard *
new_random (const GsGeneratorOptions *order, GRand *rand)
{
  double density = order->density != GS_ANY ? order->density : g_rand_double_range (rand, 0.2, 0.8);

  return new_with_s (rand, order->rows, order->columns,
                     lround (density * order->rows * order->columns));
}

/* A brute force checks whether a set is connected only if it has enough S. */
static GsBoard *
new_varied (GRand *rand, gboolean light)
{
  guint side = gs_puzzle_get (GS_KIND_PRINCESSES)->contest_side;
  guint most = light ? side * side / 2 : side * side - 1;

  return new_with_s (rand, side, side, most - gs_random_below (rand, light ? most - 3 : most));
}

static void
add_test_cases (GPtrArray *cases, GRand *rand)
{
  guint side = gs_puzzle_get (GS_KIND_PRINCESSES)->contest_side;

  for (guint n_s = 5; n_s < side * side - 2; n_s += 2) {
    g_autoptr (GsBoard) board = new_with_s (rand, side, side, n_s);
    g_autofree char *name = g_strdup_printf (_ ("Random, with %u S"), n_s);

    gs_cases_add_distinct (cases, board, name);
  }
}

const GsSetter gs_princesses_setter = {
  .mistakes = gs_princesses_mistakes,
  .edge_cases = edge_cases,
  .sample = "SYYYY/YYYYY/SYSYY/YYYSY/YYYYY",
  .density_name = N_ ("S seats (percent)"),
  .puzzle_answer_name = N_ ("Groups to find"),
  .new_varied = new_varied,
  .add_test_cases = add_test_cases,
  .new_random = new_random,
  .search = gs_princesses_search_boards,
  .make_puzzle = gs_princesses_make_puzzle,
};
