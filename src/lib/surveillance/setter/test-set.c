/* The cases of a test set. Those that are searched for turn up within some hundreds of draws. */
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

  order.values[GS_GENERATE_CAMERAS].number = (int) cameras;
  order.density = density;
  g_strlcpy (order.values[GS_GENERATE_TYPES].cells, types,
             sizeof order.values[GS_GENERATE_TYPES].cells);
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

static guint
facing_after (guint type, guint turns)
{
  return gs_camera_facing (type, turns % gs_camera_n_facings (type));
}

/* Whether the only best layout has every camera at its facing after @turns. */
static gboolean
needs_facings (const GsBoard *board, guint turns)
{
  g_autoptr (GsSolution) plain = gs_solve (board, GS_NO_RULES, NULL);
  const GsLayout *layout = gs_surveillance_solution (plain)->layout;

  for (guint i = 0; i < layout->n_cameras; i++) {
    if (layout->cameras[i].facing != facing_after (layout->cameras[i].type, turns))
      return FALSE;
  }

  g_autoptr (GsSolution) extended = gs_solve_extras (plain, NULL);

  return gs_surveillance_solution (extended)->uniqueness == GS_UNIQUENESS_UNIQUE;
}

/* With one camera of each type, four such boards need every facing there is. */
static void
add_facings_case (GPtrArray *cases, GRand *rand, guint turns)
{
  g_autofree char *name = g_strdup_printf (
      /* Translators: the name of a case; each %s is a facing, such as "NE". */
      _ ("Cameras must face %1$s, %2$s, %3$s and %4$s"), gs_facing_name (facing_after (1, turns)),
      gs_facing_name (facing_after (2, turns)), gs_facing_name (facing_after (3, turns)),
      gs_facing_name (facing_after (4, turns)));

  for (;;) {
    g_autoptr (GsBoard) board = draw_largest (rand, 0, GS_CAMERAS, GS_ANY);

    for (const char *type = GS_CAMERAS; *type != '\0'; type++)
      gs_board_scatter (board, rand, 1, (const char[]){ *type, '\0' });
    if (needs_facings (board, turns) && gs_cases_add_distinct (cases, board, name))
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
  for (guint turns = 0; turns < gs_camera_n_facings (1); turns++)
    add_facings_case (cases, rand, turns);
  add_crowded_case (cases, rand, _ ("Eight cameras that all count"), GS_CAMERAS, 0.15,
                    every_camera_counts);
  add_crowded_case (cases, rand, _ ("Eight cameras of type 1"), "1", 0, every_camera_counts);
  add_crowded_case (cases, rand, _ ("Eight cameras among many walls"), GS_CAMERAS, 0.5,
                    leaves_blind_cells);

  /* Type 4 has as many facings as any, and the most rays to trace for each. */
  add_crowded_case (cases, rand, _ ("Slowest for brute force"), "4", 0, leaves_blind_cells);
}
