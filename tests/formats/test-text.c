/* The text reader, on the texts of texts.txt and as-typed/, in each encoding and at the limits. */
#include "formats/reading.h"
#include "lib/formats/stated-answers.h"
#include "lib/solve/solver.h"

#define BOARD_A "YYYYY/SYSYS/YYYYY/YSYYS/YYYYY"
#define BOARD_B "SSSSS/YYYYY/SSSSS/YYYYY/SSYYY"

static void
expect_summary (const char *how, const char *text, gssize length, const char *expected)
{
  g_autofree char *actual = summarise_text (text, length);

  if (!g_str_equal (actual, expected))
    g_test_fail_printf ("%s: read \"%s\", not \"%s\"", how, actual, expected);
}

static void
expect_summary_in (const char *encoding, const char *text, const char *expected)
{
  /* A word or two is too little to tell CP949 by. */
  g_autofree char *longer =
      g_str_is_ascii (text) ? g_strdup (text)
                            : g_strconcat (text, "\n\n예제 입력과 예제 출력은 위와 같습니다", NULL);
  gsize length;
  g_autofree char *encoded = g_convert (longer, -1, encoding, "UTF-8", NULL, &length, NULL);

  if (encoded != NULL)
    expect_summary (encoding, encoded, length, expected);
}

/* @data is "name: expected", a newline, and the text. No way of saving it may change the result. */
static void
test_text (gconstpointer data)
{
  static const char *const line_ends[] = { "\r\n", "\r", "  \n", "\u200b\n" };
  static const char *const encodings[] = { "UTF-16", "UTF-32", "CP949" };
  const char *colon = strchr (data, ':');
  const char *text = strchr (data, '\n') + 1;
  g_autoptr (GString) expected = g_string_new_len (colon + 2, text - colon - 3);

  g_string_replace (expected, "A", BOARD_A, 0);
  g_string_replace (expected, "B", BOARD_B, 0);
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    expect_summary_in (encodings[i], text, expected->str);
  /* Nothing may stand between a backslash and the line end that it escapes, nor outside the root of
   * XML. */
  for (guint i = 0; i < (strstr (text, "\\\n") != NULL || strstr (text, "<fps") != NULL
                             ? 2
                             : G_N_ELEMENTS (line_ends));
       i++) {
    g_autoptr (GString) saved = g_string_new (text);

    g_string_append_c (saved, '\n');
    g_string_replace (saved, "\n", line_ends[i], 0);
    expect_summary ("with other line ends", saved->str, -1, expected->str);
  }
  expect_summary ("as written", text, -1, expected->str);
}

/* The same for a table, whose separator may not change the result either. */
static void
test_table (gconstpointer data)
{
  const char *colon = strchr (data, ':');
  const char *text = strchr (data, '\n') + 1;
  g_autofree char *expected = g_strndup (colon + 2, text - colon - 3);

  for (const char *separator = strchr (text, ';') != NULL ? "," : ",;\t"; *separator != '\0';
       separator++) {
    g_autofree char *saved = g_strdelimit (g_strconcat (text, "\n", NULL), ",", *separator);
    g_autofree char *named = summarise_file ("table.csv", saved, -1);

    expect_summary ("pasted", saved, -1, expected);
    if (!g_str_equal (named, expected))
      g_test_fail_printf ("named: read \"%s\", not \"%s\"", named, expected);
  }
}

static char *
solve_all (const GsImport *import)
{
  GString *answers = g_string_new (NULL);

  for (guint i = 0; i < import->cases->len; i++) {
    const GsImportedCase *imported = gs_import_get_case (import, i);
    g_autoptr (GsSolution) solution = gs_solve (imported->item->board, imported->item->rules, NULL);
    g_autofree char *answer = gs_count_to_string (solution->answer);

    g_string_append_printf (answers, "%s%s", i > 0 ? " " : "", answer);
  }
  return g_string_free (answers, FALSE);
}

/* @data is a line of as-typed.tsv: the file, its answers, and what must be reported. */
static void
test_as_typed (gconstpointer data)
{
  g_auto (GStrv) fields = g_strsplit (data, "\t", 3);
  g_autofree char *name = g_build_filename ("as-typed", fields[0], NULL);
  g_autoptr (GError) error = NULL;
  gsize length;
  g_autofree char *text = read_fixture (name, &length);
  g_autoptr (GsImport) import = import_text (text, length, &error);

  if (g_str_equal (fields[1], "refuse")) {
    g_assert_null (import);

    g_autofree char *message = gs_read_error_format (error);
    g_autofree char *place = g_strconcat ("text: ", fields[2], NULL);

    g_assert_true (g_str_has_prefix (message, place));
    return;
  }
  g_assert_no_error (error);

  g_autofree char *answers = solve_all (import);

  g_assert_cmpstr (answers, ==, fields[1]);
  gs_stated_answers_check (import);
  g_assert_cmpint (import->warnings->len > 0, ==, g_str_equal (fields[2], "warns"));
}

static void
test_refusal_quotes_the_line (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (import_text ("제목\r\n2 3\r\n0 1 0\r\n0\t7 0 <b>\033\r\n", -1, &error));

  g_autoptr (GError) copy = g_error_copy (error);
  g_autofree char *message = gs_read_error_format (copy);

  g_assert_cmpstr (gs_read_error_get_line_text (copy), ==, "0 7 0 <b>\ufffd");
  g_assert_true (g_str_has_prefix (message, "text: line 4: “7”"));
}

static void
test_odd_bytes (void)
{
  assert_text_reads_as ("", 0, "refused 0");
  assert_text_reads_as ("\xef\xbb\xbf", -1, "refused 0");
  assert_text_reads_as ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16, "refused 0");
  assert_text_reads_as ("1 2\n0 1\n\0", 9, "refused 0");
  /* UTF-16 without its mark, and CP949 that is taken for something else. */
  assert_text_reads_as ("1\0 \0001\0\n\0000\0", 10, "refused 0");
  assert_text_reads_as ("// \xc4\xa5\xb0\xf8\xc1\xd6\n1 2\n0 1\n", -1, "01");
  /* No-break spaces in Latin-1, and one stray byte in UTF-8. */
  assert_text_reads_as ("1 2\n0\xa0"
                        "1\n",
                        -1, "01");
  assert_text_reads_as ("1 2\n0\u00a0\u20601\n\xff\n답: 0", -1, "01=0");
}

static void
test_differing_answer (void)
{
  g_autoptr (GsImport) import = import_text ("1 3\n0 1 0\n1\n1 3\n0 2 0\n\nanswer: 2\n", -1, NULL);

  gs_stated_answers_check (import);
  g_assert_cmpuint (import->warnings->len, ==, 1);

  g_autofree char *message = gs_read_error_format (import->warnings->pdata[0]);

  g_assert_cmpstr (message, ==, "text: line 7: The stated answer is 2, but the answer is 0");
}

static GString *
repeat (const char *head, const char *piece, guint times)
{
  GString *text = g_string_new (head);

  for (guint i = 0; i < times; i++)
    g_string_append (text, piece);
  return text;
}

/* One more @piece than @times must be refused, naming @limit. */
static void
assert_limit (const char *head, const char *piece, guint times, const char *limit)
{
  g_autoptr (GString) text = repeat (head, piece, times);
  g_autoptr (GError) error = NULL;
  g_autoptr (GsImport) import = import_text (text->str, text->len, &error);

  g_assert_no_error (error);
  g_string_append (text, piece);
  g_assert_null (import_text (text->str, text->len, &error));
  g_assert_error (error, GS_READ_ERROR, GS_ERROR_TOO_LARGE);
  g_assert_nonnull (strstr (error->message, limit));
}

static void
test_limits (void)
{
  assert_limit ("", "S", GS_MAX_SIDE, "1024");
  assert_limit ("", "0 ", GS_MAX_SIDE, "1024");
  assert_limit ("", "SYS\n", GS_MAX_SIDE, "1024");
  assert_limit ("", "0 1 0\n", GS_MAX_SIDE, "1024");
  assert_limit ("", "1 1\n0\n", GS_MAX_CASES, "10,000");
  assert_limit ("", "SYSYS\nYYYYY\nSYSYS\nYYYYY\nSYSYS\n", GS_MAX_CASES, "10,000");
  assert_limit ("", "SYS\nYYY\n\n", GS_MAX_CASES, "10,000");
}

static void
test_warnings_are_capped (void)
{
  g_autoptr (GString) text = repeat ("1 1\n0\n", "see\n0 1 0\n0 0 0\n", 500);
  g_autoptr (GsImport) import = import_text (text->str, text->len, NULL);
  const GError *last = import->warnings->pdata[import->warnings->len - 1];

  g_assert_cmpuint (import->warnings->len, ==, 101);
  g_assert_true (g_str_has_suffix (last->message, "400"));
}

static void
add_tests_from (const char *file, const char *separator, const char *group, GTestDataFunc test)
{
  g_autofree char *contents = read_fixture (file, NULL);
  g_auto (GStrv) entries = g_strsplit (contents, separator, -1);

  for (guint i = 1; entries[i] != NULL && entries[i][0] != '\0'; i++) {
    g_autofree char *path =
        g_strdup_printf ("/text/%s/%.*s", group, (int) strcspn (entries[i], ":\t"), entries[i]);

    g_test_add_data_func_full (path, g_strdup (entries[i]), test, g_free);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_tests_from ("as-typed.tsv", "\n", "as-typed", test_as_typed);
  add_tests_from ("texts.txt", "\n@ ", "pasted", test_text);
  add_tests_from ("tables.txt", "\n@ ", "table", test_table);
  g_test_add_func ("/text/refusal-quotes-the-line", test_refusal_quotes_the_line);
  g_test_add_func ("/text/odd-bytes", test_odd_bytes);
  g_test_add_func ("/text/differing-answer", test_differing_answer);
  g_test_add_func ("/text/limits", test_limits);
  g_test_add_func ("/text/warnings-are-capped", test_warnings_are_capped);
  return g_test_run ();
}
