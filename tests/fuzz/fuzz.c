#include "fuzz/fuzz.h"

#include "lib/formats/document-file.h"
#include "lib/formats/judge-text.h"

static GsDocument *
read_back (GBytes *written, GsKind kind)
{
  g_autoptr (GsImport) import = gs_import_new (NULL);

  g_assert_true (gs_import_add_bytes (import, written, NULL, NULL));
  return gs_import_dup_document (import, kind);
}

static void
check_document (const GsDocument *document)
{
  const GsBoard *board = gs_document_get_case (document, 0)->board;
  char *text = gs_judge_text_write (board);
  g_autoptr (GBytes) judge_text = g_bytes_new_take (text, strlen (text));
  g_autoptr (GBytes) file = gs_document_file_write (document);
  g_autoptr (GsDocument) from_file = read_back (file, document->kind);
  g_autoptr (GsDocument) from_text = read_back (judge_text, document->kind);

  g_assert_true (gs_document_equal (document, from_file));
  g_assert_true (gs_board_equal (board, gs_document_get_case (from_text, 0)->board));
}

static void
check_message (const GError *error)
{
  g_autofree char *message = gs_read_error_format (error);
  const char *line = gs_read_error_get_line_text (error);

  g_assert_true (g_utf8_validate (message, -1, NULL));
  g_assert_true (line == NULL || g_utf8_validate (line, -1, NULL));
}

void
check_import (const char *head, const guint8 *data, size_t size)
{
  g_autoptr (GString) input = g_string_append_len (g_string_new (head), (const char *) data, size);
  /* A copy of the exact size, so that reading one byte too far is caught. */
  g_autoptr (GBytes) bytes = g_bytes_new (input->str, input->len);
  g_autoptr (GsImport) import = gs_import_new (NULL);
  g_autoptr (GError) error = NULL;

  if (!gs_import_add_bytes (import, bytes, "input", &error)) {
    check_message (error);
    return;
  }
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    g_autoptr (GsDocument) document = gs_import_dup_document (import, kind);

    if (document != NULL)
      check_document (document);
  }
  for (guint i = 0; i < import->warnings->len; i++)
    check_message (import->warnings->pdata[i]);
}
