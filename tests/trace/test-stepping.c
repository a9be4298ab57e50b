/* Whichever way a step is reached, everything that can be seen of it is the same. */
#include "lib/princesses/trace.h"
#include "lib/surveillance/trace.h"
#include "support/boards.h"

#define N_BOARDS 25
#define MAX_STEPS 400

static void
append_array (GString *text, const GArray *array)
{
  for (guint i = 0; i < array->len * g_array_get_element_size ((GArray *) array) / sizeof i; i++)
    g_string_append_printf (text, " %u", g_array_index (array, guint, i));
  g_string_append_c (text, ';');
}

static char *
describe_all (const GsTrace *trace)
{
  g_autofree char *sentence = gs_trace_describe (trace);
  g_autoptr (GArray) cells = trace->board->kind == GS_KIND_SURVEILLANCE
                                 ? gs_camera_trace_dup_cells (trace)
                                 : gs_seat_trace_dup_cells (trace);
  GString *text = g_string_new (sentence);

  g_string_append_printf (text, " %u %u %u %u %u %u %u", gs_trace_get_line (trace),
                          gs_trace_count_calls (trace), (guint) trace->n_steps,
                          (guint) trace->n_leaves, (guint) trace->n_pruned, (guint) trace->n_finds,
                          trace->best_cost);
  append_array (text, trace->path);
  append_array (text, trace->best_path);
  append_array (text, cells);
  return g_string_free (text, FALSE);
}

static void
assert_step_is (const GsTrace *trace, const char *expected)
{
  g_autofree char *actual = describe_all (trace);

  g_assert_cmpstr (actual, ==, expected);
}

static void
assert_reversible (const GsTraceMethod *method, const GsBoard *board, GsRules rules, GRand *rand)
{
  g_autoptr (GsTrace) trace = gs_trace_new (method, board, rules);
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func (g_free);

  do
    g_ptr_array_add (steps, describe_all (trace));
  while (steps->len < MAX_STEPS && gs_trace_step (trace, GS_TRACE_FORWARDS));

  /* Back to the start, turning round now and then. */
  for (guint at = steps->len - 1; at > 0;) {
    gboolean forwards = at + 1 < steps->len && g_rand_int_range (rand, 0, 4) == 0;

    g_assert_true (gs_trace_step (trace, forwards ? GS_TRACE_FORWARDS : GS_TRACE_BACKWARDS));
    at += forwards ? 1 : -1;
    assert_step_is (trace, steps->pdata[at]);
  }
  g_assert_false (gs_trace_step (trace, GS_TRACE_BACKWARDS));
}

static void
test_stepping_back (gconstpointer data)
{
  GsKind kind = GPOINTER_TO_UINT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < N_BOARDS; i++) {
    gboolean has_cameras = kind == GS_KIND_SURVEILLANCE;
    g_autoptr (GsBoard) board = has_cameras ? random_board (rand, kind, 5, "000000000000123456")
                                            : random_board (rand, kind, 4, "SSSYYY.");
    GsRules rules = has_cameras ? GS_NO_RULES : gs_group_rules (1 + i % 5, i % 3);

    for (const GsTraceMethod *const *method = gs_trace_list_methods (kind); *method; method++)
      assert_reversible (*method, board, rules, rand);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/trace/stepping/surveillance", GUINT_TO_POINTER (GS_KIND_SURVEILLANCE),
                        test_stepping_back);
  g_test_add_data_func ("/trace/stepping/princesses", GUINT_TO_POINTER (GS_KIND_PRINCESSES),
                        test_stepping_back);
  return g_test_run ();
}
