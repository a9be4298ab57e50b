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

  if (order->cameras != GS_ANY)
    return order->cameras;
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

  if (order->cameras == GS_ANY)
    cameras = 1 + gs_random_below (rand, MIN (cameras, (area + 1) / 2));
  if (density == GS_ANY)
    density = g_rand_double (rand) * USUAL_WALL_DENSITY;
  gs_board_scatter (board, rand, cameras, order->camera_types);
  gs_board_scatter (board, rand, lround (density * area), "6");
  return board;
}

static GsBoard *
new_varied (GRand *rand, gboolean light)
{
  static const double densities[] = { 0, 0, 0.05, 0.1, 0.1, 0.2, 0.3, 0.5 };
  GsGeneratorOptions order = gs_generator_options_new (GS_KIND_SURVEILLANCE, GS_NO_RULES);

  /* Some faults need all the rows or all the columns, so a side often stays at the limit. */
  if (gs_random_below (rand, 6) != 0)
    order.rows = 1 + gs_random_below (rand, order.rows);
  if (gs_random_below (rand, 6) != 0)
    order.columns = 1 + gs_random_below (rand, order.columns);

  guint room = (order.rows * order.columns + 1) / 2;

  order.cameras =
      (int) gs_random_below (rand, 1 + MIN (room, light ? LIGHT_CAMERAS : GS_CONTEST_CAMERAS));
  order.density = densities[gs_random_below (rand, G_N_ELEMENTS (densities))];

  /* And some need many cameras of one or two types. */
  if (gs_random_below (rand, 4) == 0) {
    order.camera_types[0] = gs_random_value (rand, GS_CAMERAS);
    order.camera_types[1] = gs_random_value (rand, GS_CAMERAS);
    order.camera_types[2] = '\0';
  }
  return gs_surveillance_new_random (&order, rand);
}

static gboolean
check_order (const GsGeneratorOptions *order, GError **error)
{
  guint area = order->rows * order->columns;
  guint cameras = MAX (order->cameras, 0);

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

const GsSetter gs_surveillance_setter = {
  .mistakes = gs_surveillance_mistakes,
  .edge_cases = gs_surveillance_edge_cases,
  .sample = "00060/03000/60020/00600",
  .has_cameras = TRUE,
  .density_name = N_ ("Walls (percent)"),
  .new_varied = new_varied,
  .add_test_cases = gs_surveillance_add_test_cases,
  .check_order = check_order,
  .new_random = gs_surveillance_new_random,
  .search = gs_surveillance_search_boards,
};
