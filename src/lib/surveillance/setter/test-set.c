/* The cases of a test set. Those that are searched for turn up within some dozens of draws. */
#include "lib/surveillance/setter/setter.h"
#include "lib/surveillance/solver.h"

#include <glib/gi18n-lib.h>

const GsEdgeCase gs_surveillance_edge_cases[] = {
  { N_ ("One floor cell"), "0" },
  { N_ ("One wall"), "6" },
  { N_ ("One camera"), "3" },
  { N_ ("One row"), "01010620" },
  { N_ ("One column"), "0/4/0/6/0/0/1/0" },
  { N_ ("No floor"), "126/635" },
  { N_ ("Walled-in camera"), "060/656/060" },
  { N_ ("Wide"), "13000600/00004002" },
  { N_ ("Tall"), "10/30/00/06/00/20/00/04" },
  { N_ ("Largest, no camera"),
    "00000000/00000000/00000000/00000000/00000000/00000000/00000000/00000000" },
  { N_ ("Largest, all walls"),
    "66666666/66666666/66666666/66666666/66666666/66666666/66666666/66666666" },
  { N_ ("Largest, all watched"),
    "50000000/05000000/00500000/00050000/00005000/00000500/00000050/00000005" },
  { N_ ("Eight cameras of every type"),
    "20000603/00600000/00050060/06000000/00002010/60400000/00000620/05006000" },

  /* The camera sees seven cells one way, and at most four any other. */
  { N_ ("Longest sight north"),
    "00000000/00000000/00000000/00000000/00000000/00000000/00000000/00010000" },
  { N_ ("Longest sight east"),
    "00000000/00000000/00000000/10000000/00000000/00000000/00000000/00000000" },
  { N_ ("Longest sight south"),
    "00001000/00000000/00000000/00000000/00000000/00000000/00000000/00000000" },
  { N_ ("Longest sight west"),
    "00000000/00000000/00000000/00000000/00000001/00000000/00000000/00000000" },
  { NULL },
};

static GsBoard *
draw_largest (GRand *rand, guint cameras, const char *types, double density)
{
  GsGeneratorOptions order = gs_generator_options_new (GS_KIND_SURVEILLANCE, GS_NO_RULES);

  order.cameras = (int) cameras;
  order.density = density;
  g_strlcpy (order.camera_types, types, sizeof order.camera_types);
  return gs_surveillance_new_random (&order, rand);
}

static guint
answer_of (const GsBoard *board)
{
  g_autoptr (GsSolution) solution = gs_solve (board, GS_NO_RULES, NULL);

  return mpz_get_ui (solution->answer);
}

static guint
answer_with (const GsBoard *board, guint cell, char value)
{
  g_autoptr (GsBoard) changed = gs_board_copy (board);

  changed->cells[cell] = value;
  return answer_of (changed);
}

/* Whether the only best layout turns a camera of @type to @facing. */
static gboolean
needs_facing (const GsBoard *board, guint type, guint facing)
{
  g_autoptr (GsSolution) plain = gs_solve (board, GS_NO_RULES, NULL);
  g_autoptr (GsSolution) extended = gs_solve_extras (plain, NULL);
  const GsSurveillanceSolution *solution = gs_surveillance_solution (extended);

  for (guint i = 0; i < solution->layout->n_cameras; i++) {
    const GsCamera *camera = &solution->layout->cameras[i];

    if (camera->type == type && camera->facing == facing)
      return solution->uniqueness == GS_UNIQUENESS_UNIQUE;
  }
  return FALSE;
}

static void
add_facing_case (GPtrArray *cases, GRand *rand, guint type, guint facing)
{
  g_autofree char *name =
      g_strdup_printf (_ ("Type %1$u must face %2$s"), type, gs_facing_name (facing));
  const char types[] = { (char) ('0' + type), '\0' };

  for (;;) {
    g_autoptr (GsBoard) board = draw_largest (rand, 2, GS_CAMERAS, GS_ANY);

    gs_board_scatter (board, rand, 1, types);
    if (needs_facing (board, type, facing) && gs_cases_add_distinct (cases, board, name))
      return;
  }
}

/* A camera turned to floor must cost more than its own cell, or it watched nothing that counts. */
static gboolean
every_camera_counts (const GsBoard *board)
{
  guint answer = answer_of (board);

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (gs_is_camera (board->cells[cell]) && answer_with (board, cell, GS_FLOOR) <= answer + 1)
      return FALSE;
  }
  return TRUE;
}

/* A search that stops on reaching zero must not get off early. */
static gboolean
leaves_blind_cells (const GsBoard *board)
{
  return answer_of (board) > 0;
}

static void
add_crowded_case (GPtrArray *cases, GRand *rand, const char *name, const char *types,
                  double density, gboolean (*is_suitable) (const GsBoard *board))
{
  for (;;) {
    g_autoptr (GsBoard) board = draw_largest (rand, GS_CONTEST_CAMERAS, types, density);

    if (is_suitable (board) && gs_cases_add_distinct (cases, board, name))
      return;
  }
}

void
gs_surveillance_add_test_cases (GPtrArray *cases, GRand *rand)
{
  for (guint type = 1; type <= strlen (GS_CAMERAS); type++) {
    for (guint turns = 0; turns < gs_camera_n_facings (type); turns++)
      add_facing_case (cases, rand, type, gs_camera_facing (type, turns));
  }
  add_crowded_case (cases, rand, _ ("Eight cameras that all count"), GS_CAMERAS, 0.15,
                    every_camera_counts);
  add_crowded_case (cases, rand, _ ("Eight cameras of type 1"), "1", 0, every_camera_counts);
  add_crowded_case (cases, rand, _ ("Eight cameras among many walls"), GS_CAMERAS, 0.5,
                    leaves_blind_cells);

  /* Type 4 has as many facings as any, and the most rays to trace for each. */
  add_crowded_case (cases, rand, _ ("Slowest for brute force"), "4", 0, leaves_blind_cells);
}
