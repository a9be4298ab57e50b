/* Importing several files, folders, zips and streams. */
#include "formats/reading.h"
#include "lib/formats/member.h"
#include "lib/formats/stated-answers.h"
#include "lib/princesses/rules.h"
#include "support/scratch.h"

#include <archive.h>
#include <archive_entry.h>

#define ZIP_ROOM (1 << 20)

/* Names and contents in turn. A NULL for contents is more zeros than may be unpacked. */
static GBytes *
make_zip (const char *const *members, gsize n_strings)
{
  static const char zeros[1 << 16];
  struct archive *archive = archive_write_new ();
  char *data = g_malloc (ZIP_ROOM);
  gsize size;

  archive_write_set_format_zip (archive);
  archive_write_set_format_option (archive, "zip", "compression-level", "1");
  archive_write_set_bytes_in_last_block (archive, 1);
  archive_write_open_memory (archive, data, ZIP_ROOM, &size);
  for (gsize i = 0; i < n_strings; i += 2) {
    struct archive_entry *entry = archive_entry_new ();
    const char *contents = members[i + 1];

    archive_entry_set_pathname (entry, members[i]);
    archive_entry_set_filetype (entry, AE_IFREG);
    g_assert_cmpint (archive_write_header (archive, entry), ==, ARCHIVE_OK);
    if (contents != NULL)
      archive_write_data (archive, contents, strlen (contents));
    for (gsize written = 0; contents == NULL && written <= GS_MAX_FILE_SIZE;
         written += sizeof zeros)
      archive_write_data (archive, zeros, sizeof zeros);
    archive_entry_free (entry);
  }
  archive_write_free (archive);
  return g_bytes_new_take (data, size);
}

static GsImport *
import_zip (GBytes *zip, GError **error)
{
  return import_text (g_bytes_get_data (zip, NULL), g_bytes_get_size (zip), error);
}

static const char *const test_set[] = {
  "set/10.in",      "1 2\n0 3\n", "set/10.ans",        "7\r\n",      "set/2.in",    "1 2\n0 2\n",
  "set/2.out",      "0\n",        "set/sample/1.IN",   "1 2\n0 1\n", "set/solve.c", "/* 1 1\n7 */",
  "set/.hidden.in", "junk",       "__MACOSX/set/2.in", "junk",
};

static void
assert_is_test_set (GsImport *import)
{
  g_autofree char *summary = summarise_import (import);
  g_autoptr (GsDocument) document = gs_import_dup_document (import, GS_KIND_SURVEILLANCE);

  g_assert_cmpstr (summary, ==, "02=0 03=7 01");
  g_assert_cmpstr (gs_document_get_case (document, 1)->name, ==, "10");
  g_assert_false (gs_document_get_case (document, 1)->sample);
  g_assert_true (gs_document_get_case (document, 2)->sample);

  gs_stated_answers_check (import);
  g_assert_cmpuint (import->warnings->len, ==, 1);
  g_assert_true (
      g_str_has_suffix (gs_read_error_get_source (import->warnings->pdata[0]), "/10.ans"));
}

static void
test_zip (void)
{
  g_autoptr (GBytes) zip = make_zip (test_set, G_N_ELEMENTS (test_set));
  g_autoptr (GsImport) import = import_zip (zip, NULL);

  assert_is_test_set (import);
  for (gsize cut = 4; cut < g_bytes_get_size (zip) - 2; cut += 7)
    g_assert_null (import_text (g_bytes_get_data (zip, NULL), cut, NULL));
}

static void
test_folder (void)
{
  g_autoptr (GsImport) import = gs_import_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (test_set); i += 2)
    scratch_write (test_set[i], test_set[i + 1]);
  g_assert_true (gs_import_add_paths (import, (const char *[]){ scratch_folder (), NULL }, NULL));
  assert_is_test_set (import);
}

static void
test_files_meet_their_answers (void)
{
  g_autofree char *input = scratch_path ("1.in");
  g_autofree char *answer = scratch_path ("1.out");
  g_autoptr (GsImport) import = gs_import_new (NULL);

  scratch_write ("1.in", "1 1\n0\n1 1\n6\n");
  scratch_write ("1.out", "1\n5\n");
  g_assert_true (gs_import_add_paths (import, (const char *[]){ answer, input, NULL }, NULL));
  scratch_write ("1.out", "YES\n");
  g_assert_true (gs_import_add_paths (import, (const char *[]){ input, NULL }, NULL));

  g_autofree char *summary = summarise_import (import);

  g_assert_cmpstr (summary, ==, "0=1 6=5 0 6 !1");
}

static void
test_damaged_member_is_named (void)
{
  /* "예제", in CP949. */
  const char *const members[] = { "\xbf\xb9\xc1\xa6/1.in",  "1 1\n0\n",
                                  "\xbf\xb9\xc1\xa6/1.out", "1",
                                  "\xbf\xb9\xc1\xa6/2.in",  "1 2\n0 9\n",
                                  "\xbf\xb9\xc1\xa6/2.out", "1" };
  g_autoptr (GBytes) zip = make_zip (members, G_N_ELEMENTS (members));
  g_autoptr (GError) error = NULL;

  g_assert_null (import_zip (zip, &error));
  g_assert_true (g_str_has_suffix (gs_read_error_get_source (error), "/2.in"));
  /* Windows reads the names in the locale's code page, and the tests set no locale. */
  if (G_DIR_SEPARATOR == '/')
    g_assert_cmpstr (gs_read_error_get_source (error), ==, "text/예제/2.in");
  g_assert_cmpuint (gs_read_error_get_line (error), ==, 2);
  g_assert_cmpstr (gs_read_error_get_line_text (error), ==, "0 9");
}

static void
test_zip_of_texts (void)
{
  const char *const members[] = { "b.txt", "1 1\n6\n", "a.md", "SYS\nYYY\n", "readme.txt", "Hi" };
  g_autoptr (GBytes) zip = make_zip (members, G_N_ELEMENTS (members));

  assert_text_reads_as (g_bytes_get_data (zip, NULL), g_bytes_get_size (zip), "SYS/YYY 6 !0");
}

static void
test_zip_bomb (void)
{
  const char *const members[] = { "1.in", NULL };
  g_autoptr (GBytes) zip = make_zip (members, G_N_ELEMENTS (members));
  g_autoptr (GError) error = NULL;

  g_assert_null (import_zip (zip, &error));
  g_assert_error (error, GS_READ_ERROR, GS_ERROR_TOO_LARGE);
}

static void
test_endless_file (void)
{
  g_autoptr (GsImport) import = gs_import_new (NULL);
  g_autoptr (GError) error = NULL;

  g_assert_false (gs_import_add_paths (import, (const char *[]){ "/dev/zero", NULL }, &error));
  g_assert_error (error, GS_READ_ERROR, GS_ERROR_TOO_LARGE);
  g_assert_nonnull (strstr (error->message, "64 MiB"));
}

static void
test_documents_with_other_rules (void)
{
  g_autofree char *sample = read_fixture ("version-1.gridsmith", NULL);
  g_autoptr (GString) other = g_string_new (sample);
  g_autoptr (GsImport) import = gs_import_new (NULL);

  g_string_replace (other, "GroupSize=3", "GroupSize=4", 1);
  scratch_write ("0.txt", "SYS\nYYY\n");
  scratch_write ("1.gridsmith", sample);
  scratch_write ("2.gridsmith", other->str);
  g_assert_true (gs_import_add_paths (import, (const char *[]){ scratch_folder (), NULL }, NULL));

  g_autoptr (GsDocument) document = gs_import_dup_document (import, GS_KIND_PRINCESSES);

  g_assert_cmpuint (document->cases->len, ==, 5);
  g_assert_cmpuint (gs_group_size (gs_document_get_rules (document, 0)), ==, 3);
  g_assert_cmpuint (gs_group_size (gs_document_get_rules (document, 4)), ==, 4);
  g_assert_cmpuint (import->warnings->len, ==, 0);
  g_assert_null (gs_import_dup_document (import, GS_KIND_SURVEILLANCE));
}

static void
test_natural_order (void)
{
  static const char *const sorted[] = {
    "", "01.in", "1.in", "1a.in", "2.in", "10.in", "99999999999999999999.in", "A2.in", "a10.in", "b"
  };

  for (guint i = 0; i < G_N_ELEMENTS (sorted); i++) {
    for (guint j = 0; j < G_N_ELEMENTS (sorted); j++)
      g_assert_cmpint (gs_compare_naturally (sorted[i], sorted[j]) < 0, ==, i < j);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scratch_add_test ("/bundle/zip", test_zip);
  scratch_add_test ("/bundle/folder", test_folder);
  scratch_add_test ("/bundle/files-meet-their-answers", test_files_meet_their_answers);
  scratch_add_test ("/bundle/damaged-member-is-named", test_damaged_member_is_named);
  scratch_add_test ("/bundle/zip-of-texts", test_zip_of_texts);
  scratch_add_test ("/bundle/zip-bomb", test_zip_bomb);
  scratch_add_test ("/bundle/endless-file", test_endless_file);
  scratch_add_test ("/bundle/documents-with-other-rules", test_documents_with_other_rules);
  scratch_add_test ("/bundle/natural-order", test_natural_order);
  return g_test_run ();
}
