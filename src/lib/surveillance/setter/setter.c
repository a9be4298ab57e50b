#include "lib/surveillance/setter/setter.h"

#include "lib/surveillance/rules.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define LIGHT_CAMERAS 4
#define USUAL_WALL_DENSITY 0.3

guint
gs_surveillance_max_cameras (const GsGeneratorOptions *order)
{
  guint side = gs_puzzle_get (GS_KIND_SURVEILLANCE)->contest_side;
  guint area = order->rows * order->columns;

  if (gs_order_get_cameras (order) != GS_ANY)
    return gs_order_get_cameras (order);
  /* Larger boards keep the contest's density of cameras. */
  return MIN (area, MAX (GS_CONTEST_CAMERAS, area * GS_CONTEST_CAMERAS / (side * side)));
}

GsBoard *
gs_surveillance_new_random (const GsGeneratorOptions *order, GRand *rand)
{
  GsBoard *board = gs_board_new (GS_KIND_SURVEILLANCE, order->rows, order->columns);
  guint area = gs_board_area (board);
  guint cameras = gs_surveillance_max_cameras (order);
  double density = order->density;

  if (gs_order_get_cameras (order) == GS_ANY)
    cameras = 1 + gs_random_below (rand, MIN (cameras, (area + 1) / 2));
  if (density == GS_ANY)
    density = g_rand_double (rand) * USUAL_WALL_DENSITY;
  gs_board_scatter (board, rand, cameras, gs_order_get_types (order));
  gs_board_scatter (board, rand, lround (density * area), "6");
  return board;
}

/* Faults in how cameras act on each other show ten times as often as on other boards where each
 * camera is in line with another, at most @reach cells away, and there is floor enough that every
 * ray counts. Type 5 is rare here, because it has no choice to get wrong. */
static GsBoard *
new_with_cameras_in_line (GRand *rand, guint reach)
{
  guint side = gs_puzzle_get (GS_KIND_SURVEILLANCE)->contest_side;
  guint rows = side - gs_random_below (rand, side / 2);
  GsBoard *board =
      gs_board_new (GS_KIND_SURVEILLANCE, rows, side - gs_random_below (rand, side / 2));
  const char *types = "1112223334445";

  gs_board_scatter (board, rand, 1, types);
  for (guint n_left = LIGHT_CAMERAS - 1 - gs_random_below (rand, 2); n_left > 0;) {
    guint other = gs_board_pick (board, rand, GS_CAMERAS);
    GsDirection direction = GS_NORTH << gs_random_below (rand, 4);
    int distance = 1 + (int) gs_random_below (rand, reach);
    int row = (int) (other / board->columns) + distance * gs_direction_row_step (direction);
    int column = (int) (other % board->columns) + distance * gs_direction_column_step (direction);

    if (gs_board_contains (board, row, column) && gs_board_get (board, row, column) == GS_FLOOR) {
      gs_board_set (board, row, column, gs_random_value (rand, types));
      n_left--;
    }
  }
  if (g_rand_boolean (rand))
    gs_board_scatter (board, rand, gs_random_below (rand, side), "6");
  return board;
}

static gboolean
is_heavy (const GsBoard *board)
{
  return gs_board_count (board, GS_CAMERAS) > LIGHT_CAMERAS;
}

static GsBoard *
new_varied (GRand *rand, gboolean light)
{
  if (light && gs_random_below (rand, 3) != 0)
    return new_with_cameras_in_line (rand, gs_random_below (rand, 3) != 0 ? 1 : 5);

  static const double densities[] = { 0, 0, 0.05, 0.1, 0.1, 0.2, 0.3, 0.5 };
  GsGeneratorOptions order = gs_generator_options_new (GS_KIND_SURVEILLANCE, GS_NO_RULES);

  /* Some faults need all the rows or all the columns, so a side often stays at the limit. */
  if (gs_random_below (rand, 6) != 0)
    order.rows = 1 + gs_random_below (rand, order.rows);
  if (gs_random_below (rand, 6) != 0)
    order.columns = 1 + gs_random_below (rand, order.columns);

  guint room = (order.rows * order.columns + 1) / 2;

  order.values[GS_GENERATE_CAMERAS].number =
      (int) gs_random_below (rand, 1 + MIN (room, light ? LIGHT_CAMERAS : GS_CONTEST_CAMERAS));
  order.density = densities[gs_random_below (rand, G_N_ELEMENTS (densities))];

  /* And some need many cameras of one or two types. */
  if (gs_random_below (rand, 4) == 0) {
    order.values[GS_GENERATE_TYPES].cells[0] = gs_random_value (rand, GS_CAMERAS);
    order.values[GS_GENERATE_TYPES].cells[1] = gs_random_value (rand, GS_CAMERAS);
    order.values[GS_GENERATE_TYPES].cells[2] = '\0';
  }
  return gs_surveillance_new_random (&order, rand);
}

static gboolean
check_order (const GsGeneratorOptions *order, GError **error)
{
  guint area = order->rows * order->columns;
  guint cameras = MAX (gs_order_get_cameras (order), 0);

  if (cameras > area) {
    g_set_error (error, GS_ERROR, GS_ERROR_IMPOSSIBLE,
                 _ ("No such board exists: %1$u × %2$u cells have no room for %3$u cameras"),
                 order->rows, order->columns, cameras);
    return FALSE;
  }

  /* Without a wall, some camera stands beside a floor cell and can watch it. So cameras cost at
   * least one cell besides their own. */
  guint most = cameras == 0 ? area : MAX (area - cameras, 1) - 1;

  if (order->answer != NULL && mpz_cmp_ui (order->answer, most) > 0) {
    g_set_error (error, GS_ERROR, GS_ERROR_IMPOSSIBLE,
                 _ ("No such board exists: on %1$u × %2$u cells the answer cannot be above %3$u"),
                 order->rows, order->columns, most);
    return FALSE;
  }
  return TRUE;
}

static const GsGeneratorParameter parameters[] = {
  [GS_GENERATE_CAMERAS] = { "cameras", GS_GENERATOR_NUMBER, N_ ("Cameras"),
                            N_ ("Exactly this many cameras"), "N" },
  [GS_GENERATE_TYPES] = { "types", GS_GENERATOR_CELLS, N_ ("Camera types"),
                          N_ ("Only these camera types, such as 134"), "DIGITS", GS_CAMERAS },
  [GS_GENERATE_UNIQUE] = { "unique", GS_GENERATOR_SWITCH, N_ ("Unique best layout"),
                           N_ ("Only one best layout") },
};

const GsSetter gs_surveillance_setter = {
  .mistakes = gs_surveillance_mistakes,
  .edge_cases = gs_surveillance_edge_cases,
  .sample = "00060/03000/60020/00600",
  .parameters = parameters,
  .n_parameters = G_N_ELEMENTS (parameters),
  .density_name = N_ ("Walls (percent)"),
  .new_varied = new_varied,
  .is_heavy = is_heavy,
  .heaviest = "40000000/04000000/00400000/00040000/00004000/00000400/40000040/00000000",
  .add_test_cases = gs_surveillance_add_test_cases,
  .check_order = check_order,
  .new_random = gs_surveillance_new_random,
  .search = gs_surveillance_search_boards,
  .make_puzzle = gs_surveillance_make_puzzle,
};
