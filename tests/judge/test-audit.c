#include "judge/fixtures.h"
#include "lib/judge/audit.h"

static GsDocument *
document_of (GsKind kind, const char *literals)
{
  g_auto (GStrv) parts = g_strsplit (literals, " ", -1);
  GsDocument *document = gs_document_new (kind);

  for (char **literal = parts; *literal != NULL; literal++) {
    g_autoptr (GsBoard) board = gs_board_new_from_literal (kind, *literal);

    gs_document_add (document, board, "");
  }
  return document;
}

/* The number of the first case that catches each mistake, or a dash. */
static void
assert_audit_is (const GsDocument *document, const char *expected)
{
  g_autoptr (GArray) findings = gs_audit_mistakes (document, &(GsBudget){ 0 }, NULL);
  g_autoptr (GString) actual = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++) {
    guint first_case = g_array_index (findings, GsFinding, i).first_case;

    g_string_append_c (actual, first_case != GS_NO_CASE ? '1' + first_case : '-');
  }
  g_assert_cmpstr (actual->str, ==, expected);
}

static void
test_first_cases (void)
{
  g_autoptr (GsDocument) offices = document_of (GS_KIND_SURVEILLANCE, "1 6 110 01010");
  g_autoptr (GsDocument) classroom =
      document_of (GS_KIND_PRINCESSES, "YYYYY/SYSYS/YYYYY/YSYYS/YYYYY");

  assert_audit_is (offices, "-4-24-32");
  assert_audit_is (classroom, "-11-");
}

static void
test_catching_what_slips_through (void)
{
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    g_autoptr (GsDocument) document = gs_document_new_blank (kind);
    g_autoptr (GArray) before = gs_audit_mistakes (document, &(GsBudget){ 0 }, NULL);

    g_assert_true (gs_audit_catch_mistakes (document, NULL, document->cases, NULL, NULL));

    g_autoptr (GArray) after = gs_audit_mistakes (document, &(GsBudget){ 0 }, NULL);

    for (guint i = 0; i < after->len; i++) {
      g_assert_cmpuint (g_array_index (before, GsFinding, i).first_case, ==, GS_NO_CASE);
      g_assert_cmpuint (g_array_index (after, GsFinding, i).first_case, !=, GS_NO_CASE);
    }
  }
}

static void
test_wrong_solution (void)
{
  if (skip_without ("gcc"))
    return;

  g_autofree char *text = g_strdup_printf (
      "#define BUG \"missing-facing\"\n#include \"%s\"\n",
      g_test_get_filename (G_TEST_DIST, "judge", "programs", "surveillance.c", NULL));
  g_autofree char *path = write_file ("wrong.c", text, -1);
  g_autoptr (GsDocument) document = document_of (GS_KIND_SURVEILLANCE, "040 040");
  const GsBudget budget = { 0 };
  GsFinding finding;

  g_assert_true (gs_audit_program (document, path, MUST_TRUST, 0, &budget, &finding, NULL));
  g_assert_cmpuint (finding.first_case, ==, GS_NO_CASE);
  g_assert_true (gs_audit_catch_program (document, path, MUST_TRUST, document->cases, NULL, NULL));
  g_assert_cmpstr (gs_document_get_case (document, 2)->name, ==, "Catches: wrong.c");
  g_assert_true (gs_audit_program (document, path, MUST_TRUST, 0, &budget, &finding, NULL));
  g_assert_cmpuint (finding.first_case, ==, 2);
  g_assert_cmpint (finding.verdict, ==, GS_VERDICT_WRONG_ANSWER);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/audit/first-cases", test_first_cases);
  g_test_add_func ("/audit/catching", test_catching_what_slips_through);
  g_test_add_func ("/audit/wrong-solution", test_wrong_solution);
  return run_tests_tidily ();
}
