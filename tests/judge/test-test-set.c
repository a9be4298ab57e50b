#include "lib/judge/audit.h"
#include "lib/setter/test-set.h"
#include "lib/surveillance/solver.h"

#define N_SEEDS 12

static const GsBudget one_thread = { .threads = 1 };

static GsDocument *
make_test_set (GsKind kind, GsRules rules, guint32 seed)
{
  GsDocument *document = gs_document_new (kind);

  g_ptr_array_extend_and_steal (document->cases,
                                gs_generate_test_set (kind, rules, seed, &one_thread, NULL));
  return document;
}

static void
assert_is_test_set (GsDocument *document, GsRules rules)
{
  g_assert_cmpuint (document->cases->len, <=, 30);
  for (guint i = 0, twin; i < document->cases->len; i++) {
    const GsCase *item = gs_document_get_case (document, i);

    g_assert_true (gs_board_fits_contest (item->board));
    g_assert_true (gs_rules_equal (item->rules, rules));
    g_assert_false (gs_document_find_twin (document, i, &twin));
    g_assert_cmpstr (item->name, !=, "");
    g_assert_cmpint (item->sample, ==, i == 0);
  }

  /* The secret cases must do without the sample. */
  g_ptr_array_remove_index (document->cases, 0);

  g_autoptr (GArray) findings = gs_audit_mistakes (document, &one_thread, NULL);

  for (guint i = 0; i < findings->len; i++)
    g_assert_cmpuint (g_array_index (findings, GsFinding, i).uncaught_parts, ==, 0);
}

static void
test_exposes_every_mistake (void)
{
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    for (guint32 seed = 0; gs_setter_get (kind) != NULL && seed < N_SEEDS; seed++) {
      g_autoptr (GsDocument) document = make_test_set (kind, gs_contest_rules (kind), seed);

      assert_is_test_set (document, gs_contest_rules (kind));
    }
  }
}

static void
test_other_rules (void)
{
  const GsRules rules = { { 5, 2 } };
  g_autoptr (GsDocument) document = make_test_set (GS_KIND_PRINCESSES, rules, 1);

  assert_is_test_set (document, rules);
}

static void
test_every_facing_is_needed (void)
{
  g_autoptr (GsDocument) document = make_test_set (GS_KIND_SURVEILLANCE, GS_NO_RULES, 4);
  g_autoptr (GHashTable) needed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < document->cases->len; i++) {
    g_autoptr (GsSolution) plain =
        gs_solve (gs_document_get_case (document, i)->board, GS_NO_RULES, NULL);
    g_autoptr (GsSolution) extended = gs_solve_extras (plain, NULL);
    const GsSurveillanceSolution *solution = gs_surveillance_solution (extended);

    for (guint c = 0;
         solution->uniqueness == GS_UNIQUENESS_UNIQUE && c < solution->layout->n_cameras; c++)
      g_hash_table_add (needed, GUINT_TO_POINTER (solution->layout->cameras[c].facing));
  }
  /* A facing tells its type, and there are fifteen. */
  g_assert_cmpuint (g_hash_table_size (needed), ==, 15);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/test-set/exposes-every-mistake", test_exposes_every_mistake);
  g_test_add_func ("/test-set/other-rules", test_other_rules);
  g_test_add_func ("/test-set/every-facing-is-needed", test_every_facing_is_needed);
  return g_test_run ();
}
