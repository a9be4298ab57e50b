#include "formats/reading.h"
#include "lib/formats/document-file.h"
#include "lib/model/commands.h"
#include "lib/model/size.h"
#include "support/boards.h"

#define HEADER "[Gridsmith]\nVersion=1\nKind=surveillance\n"

static GsDocument *
import_document (GBytes *file, GsKind kind)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GsImport) import =
      import_text (g_bytes_get_data (file, NULL), g_bytes_get_size (file), &error);

  g_assert_no_error (error);
  g_assert_cmpuint (import->warnings->len, ==, 0);
  return gs_import_dup_document (import, kind);
}

static void
set_hostile_text (GRand *rand, char **field)
{
  static const char *const pieces[] = {
    "<b>&\"%\\{", "\n",     "\r",     "\r\n", "\t", "\f",     "\v",    " ",
    "\\",         "\\n",    "\\s",    "=",    "#",  "[Case]", "[End]", "한글",
    "\u00a0",     "\ufeff", "\u2028", "\033", "😀",  "%s",     "0 1 0", "Size=1x1",
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = g_rand_int_range (rand, 0, 6); i > 0; i--)
    g_string_append (text, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
  gs_set_text (field, text->str);
}

static GsDocument *
random_document (GRand *rand, GsKind kind)
{
  GsDocument *document = gs_document_new (kind);

  set_hostile_text (rand, &document->title);
  set_hostile_text (rand, &document->author);
  set_hostile_text (rand, &document->licence);
  for (int i = g_rand_int_range (rand, 1, 5); i > 0; i--) {
    g_autoptr (GsBoard) board = random_board (rand, kind, 9, gs_puzzle_get (kind)->cells);
    GsCase *added = gs_document_add (document, board, "");

    set_hostile_text (rand, &added->name);
    set_hostile_text (rand, &added->note);
    added->sample = g_rand_boolean (rand);
    if (kind == GS_KIND_PRINCESSES)
      added->rules =
          gs_group_rules (g_rand_int_range (rand, 1, 256), g_rand_int_range (rand, 0, 256));
  }
  if (g_rand_boolean (rand))
    gs_cases_set_rules (document->cases, gs_document_get_rules (document, 0));
  return document;
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 2000; i++) {
    g_autoptr (GsDocument) document = random_document (rand, i % GS_N_KINDS);
    g_autoptr (GBytes) file = gs_document_file_write (document);
    g_autoptr (GsDocument) read = import_document (file, document->kind);
    g_autoptr (GBytes) again = gs_document_file_write (read);

    g_assert_true (gs_document_equal (document, read));
    g_assert_true (g_bytes_equal (file, again));
    g_assert_cmpuint (g_bytes_get_size (file), <=, gs_document_measure (document));
  }
}

static GBytes *
read_sample (const char *name)
{
  gsize length;
  char *text = read_fixture (name, &length);

  return g_bytes_new_take (text, length);
}

/* The samples are never to be changed: files like them are on people's disks. */
static void
test_version_1 (void)
{
  g_autoptr (GBytes) file = read_sample ("version-1.gridsmith");
  g_autoptr (GsDocument) document = import_document (file, GS_KIND_PRINCESSES);
  g_autoptr (GBytes) written = gs_document_file_write (document);
  const GsCase *first = gs_document_get_case (document, 0);

  g_assert_cmpstr (document->title, ==, "<b>&\"%\\{ 칠공주");
  g_assert_cmpstr (document->author, ==, " A setter ");
  g_assert_true (gs_rules_equal (gs_document_get_rules (document, 0), gs_group_rules (3, 2)));
  g_assert_cmpstr (first->note, ==, "Two lines:\n\t[Case]");
  g_assert_true (first->sample);
  assert_board_is (first->board, "SSY/S.Y");
  g_assert_true (g_bytes_equal (file, written));
}

static void
test_version_2 (void)
{
  g_autoptr (GBytes) file = read_sample ("version-2.gridsmith");
  g_autoptr (GsDocument) document = import_document (file, GS_KIND_PRINCESSES);
  g_autoptr (GBytes) written = gs_document_file_write (document);

  g_assert_true (gs_rules_equal (gs_document_get_rules (document, 0), gs_group_rules (2, 1)));
  g_assert_true (gs_rules_equal (gs_document_get_rules (document, 1), gs_group_rules (7, 4)));
  assert_board_is (gs_document_get_case (document, 0)->board, "SSY/S.Y");
  g_assert_true (g_bytes_equal (file, written));
}

static guint
count_comments (const GsDocument *document)
{
  g_autoptr (GBytes) written = gs_document_file_write (document);
  GsLines lines = { .rest = gs_span_of_bytes (written) };
  guint count = 0;

  for (GsSpan line; gs_lines_next (&lines, &line);)
    count += gs_span_has_prefix (line, "#");
  return count;
}

static void
test_comments_outlive_their_lines (void)
{
  g_autoptr (GBytes) file = read_sample ("version-2.gridsmith");
  g_autoptr (GsDocument) document = import_document (file, GS_KIND_PRINCESSES);
  GsCase *first = gs_document_get_case (document, 0);

  gs_set_text (&document->title, "");
  gs_cases_set_rules (document->cases, first->rules);
  gs_board_unref (first->board);
  first->board = gs_board_new (GS_KIND_PRINCESSES, 1, 1);
  g_assert_cmpuint (count_comments (document), ==, 8);
}

static void
test_joined_documents_keep_their_comments (void)
{
  g_autoptr (GBytes) file = read_sample ("version-2.gridsmith");
  g_autoptr (GsImport) import = gs_import_new (NULL);

  for (guint i = 0; i < 2; i++)
    g_assert_true (gs_import_add_bytes (import, file, NULL, NULL));

  g_autoptr (GsDocument) document = gs_import_dup_document (import, GS_KIND_PRINCESSES);

  g_assert_cmpuint (count_comments (document), ==, 16);
}

static void
test_every_truncation_is_refused (void)
{
  gsize length;
  g_autofree char *text = read_fixture ("version-1.gridsmith", &length);

  for (gsize cut = 0; cut < length - 1; cut++)
    g_assert_null (import_text (text, cut, NULL));
}

static void
test_edited_by_hand (void)
{
  assert_text_reads_as (
      "\xef\xbb\xbf# Mine\r\n[Gridsmith]\r\nKind = surveillance\r\nVersion = 1\r\n"
      "[Case]\r\nSize=1x2 \r\n\r\n  01\r\n[End]",
      -1, "01");
}

static void
test_refusals (void)
{
  static const char *const refusals[][2] = {
    { "[Gridsmith]\nColour=red\nVersion=3\n", "line 3: Format version 3 needs a newer Gridsmith" },
    { "[Gridsmith]\nVersion=one\n", "line 2: Version must be 1" },
    { "[Gridsmith]\nKind=princesses\n", "line 1: The key “Version” is missing" },
    { "[Gridsmith]\nVersion=1\nKind=chess\n", "line 3: “chess” is not" },
    { HEADER "Command=ls\n", "line 4: The key “Command” is unknown" },
    { HEADER "Title=a\nTitle=b\n", "line 5: The key “Title” is unknown or repeated" },
    { HEADER "Title=a\\qb\n", "line 4: A backslash" },
    { "[Gridsmith]\nVersion=2\nKind=princesses\nGroupSize=256\n",
      "line 4: GroupSize must be a whole number from 1 to 255" },
    { HEADER "[End]\n", "line 4: Expected [Case]" },
    { HEADER "[Case]\nSize=1025x1\n", "line 5: The board is larger than the limit of 1024" },
    { HEADER "[Case]\nSize=0x1\n", "line 5: Size must be" },
    { HEADER "[Case]\nSample=yes\nSize=1x1\n0\n[End]\n", "line 5: Sample must be" },
    { HEADER "[Case]\nSize=2x2\n00\n07\n[End]\n", "line 7: Expected row 2" },
    { HEADER "[Case]\nSize=1x2\n00\n00\n[End]\n", "line 7: Expected [Case]" },
    { HEADER "[Case]\nSize=1x1\n0\n[End]\n[Case]\n", "line 8: Nothing may follow" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (import_text (refusals[i][0], -1, &error));

    g_autofree char *message = gs_read_error_format (error);

    if (strstr (message, refusals[i][1]) == NULL)
      g_test_fail_printf ("\"%s\" lacks \"%s\"", message, refusals[i][1]);
  }
}

static void
test_limits (void)
{
  g_autoptr (GsDocument) document = gs_document_new (GS_KIND_SURVEILLANCE);
  g_autoptr (GsBoard) small = gs_board_new (GS_KIND_SURVEILLANCE, 1, 1);
  g_autoptr (GsBoard) large = gs_board_new (GS_KIND_SURVEILLANCE, GS_MAX_SIDE, GS_MAX_SIDE);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i <= GS_MAX_CASES; i++)
    gs_document_add (document, small, "");

  g_autoptr (GBytes) file = gs_document_file_write (document);

  g_assert_null (import_text (g_bytes_get_data (file, NULL), g_bytes_get_size (file), &error));
  g_assert_error (error, GS_READ_ERROR, GS_ERROR_TOO_LARGE);
  g_clear_error (&error);

  g_ptr_array_set_size (document->cases, 0);
  for (guint i = 0; i < GS_MAX_FILE_SIZE / gs_board_area (large); i++)
    gs_document_add (document, large, "");
  g_assert_null (gs_document_file_write_checked (document, &error));
  g_assert_error (error, GS_READ_ERROR, GS_ERROR_TOO_LARGE);
}

static void
count_refusal (guint *n_refusals)
{
  ++*n_refusals;
}

/* Each way of growing is tried on a document that has no room for it. */
static void
test_editor_stays_within_the_limit (void)
{
  GsDocument *document = gs_document_new_blank (GS_KIND_SURVEILLANCE);
  g_autoptr (GsBoard) large = gs_board_new (GS_KIND_SURVEILLANCE, GS_MAX_SIDE, GS_MAX_SIDE);
  g_autoptr (GsEditor) editor = gs_editor_new (document);
  g_autoptr (GsCase) item = gs_case_new (large, "");
  g_autoptr (GError) error = NULL;
  guint n_refusals = 0;

  g_signal_connect_swapped (editor, "refused", G_CALLBACK (count_refusal), &n_refusals);
  while (gs_editor_insert_cases (editor, 1, &item, 1, &error))
    continue;
  g_assert_error (error, GS_ERROR, GS_ERROR_TOO_LARGE);
  g_assert_cmpuint (document->cases->len, ==, 64);

  g_autofree char *filler =
      g_strnfill ((GS_MAX_FILE_SIZE - gs_document_measure (document)) / 2, '\n');

  gs_editor_apply (editor, GS_OWN_STEP, gs_edit_new_credits (document, filler, "", ""));
  gs_editor_set_current (editor, 0);

  GsRevision full = gs_editor_get_revision (editor);

  gs_set_text (&item->note, "more");
  gs_editor_apply (editor, GS_OWN_STEP, gs_edit_new_details (0, gs_editor_get_case (editor), item));
  gs_editor_apply (editor, GS_OWN_STEP, gs_edit_new_credits (document, filler, "more", ""));
  gs_editor_resize (editor, GS_OWN_STEP, 9, 8);
  g_assert_cmpuint (n_refusals, ==, 3);
  g_assert_false (gs_editor_splice_lines (editor, GS_AXIS_COLUMNS, 0, 0, 1, NULL));
  g_assert_cmpuint (gs_editor_get_revision (editor), ==, full);

  g_autoptr (GBytes) file = gs_document_file_write_checked (document, NULL);

  g_assert_nonnull (file);
  gs_editor_resize (editor, GS_OWN_STEP, 7, 8);
  g_assert_cmpuint (gs_editor_get_board (editor)->rows, ==, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/round-trip", test_round_trip);
  g_test_add_func ("/document/version-1", test_version_1);
  g_test_add_func ("/document/version-2", test_version_2);
  g_test_add_func ("/document/comments-outlive-their-lines", test_comments_outlive_their_lines);
  g_test_add_func ("/document/joined-documents-keep-their-comments",
                   test_joined_documents_keep_their_comments);
  g_test_add_func ("/document/every-truncation-is-refused", test_every_truncation_is_refused);
  g_test_add_func ("/document/edited-by-hand", test_edited_by_hand);
  g_test_add_func ("/document/refusals", test_refusals);
  g_test_add_func ("/document/limits", test_limits);
  g_test_add_func ("/document/editor-stays-within-the-limit", test_editor_stays_within_the_limit);
  return g_test_run ();
}
