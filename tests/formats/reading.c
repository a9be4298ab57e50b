#include "formats/reading.h"

static GsImport *
import_file (const char *name, const char *text, gssize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length < 0 ? strlen (text) : (gsize) length);
  g_autoptr (GsImport) import = gs_import_new (NULL);

  return gs_import_add_bytes (import, bytes, name, error) ? g_steal_pointer (&import) : NULL;
}

GsImport *
import_text (const char *text, gssize length, GError **error)
{
  return import_file ("text", text, length, error);
}

char *
summarise_import (const GsImport *import)
{
  GString *summary = g_string_new (NULL);

  for (guint i = 0; i < import->cases->len; i++) {
    const GsImportedCase *imported = gs_import_get_case (import, i);
    g_autofree char *literal = gs_board_to_literal (imported->item->board);

    g_string_append_printf (summary, "%s%s", i > 0 ? " " : "", literal);
    if (imported->stated_answer != NULL)
      g_string_append_printf (summary, "=%s", imported->stated_answer);
  }
  for (guint i = 0; i < import->warnings->len; i++)
    g_string_append_printf (summary, " !%u", gs_read_error_get_line (import->warnings->pdata[i]));
  return g_string_free (summary, FALSE);
}

char *
summarise_file (const char *name, const char *text, gssize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GsImport) import = import_file (name, text, length, &error);

  if (import == NULL)
    return g_strdup_printf ("refused %u", gs_read_error_get_line (error));
  return summarise_import (import);
}

char *
summarise_text (const char *text, gssize length)
{
  return summarise_file ("text", text, length);
}

char *
read_fixture (const char *name, gsize *length)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "formats", name, NULL);
  g_autoptr (GError) error = NULL;
  char *contents;

  g_file_get_contents (path, &contents, length, &error);
  g_assert_no_error (error);
  return contents;
}
