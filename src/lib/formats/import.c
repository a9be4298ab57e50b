#include "lib/formats/import.h"

#include "lib/formats/document-file.h"
#include "lib/formats/lines.h"

#include <glib/gi18n-lib.h>

static void
clear_case (gpointer data)
{
  GsImportedCase *imported = data;

  gs_case_free (imported->item);
  g_free (imported->stated_answer);
}

GsImport *
gs_import_new (GCancellable *cancellable)
{
  GsImport *self = g_new0 (GsImport, 1);

  self->cases = g_array_new (FALSE, FALSE, sizeof (GsImportedCase));
  g_array_set_clear_func (self->cases, clear_case);
  self->warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  self->sources = g_string_chunk_new (256);
  g_set_object (&self->cancellable, cancellable);
  return self;
}

void
gs_import_free (GsImport *self)
{
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++)
    g_clear_pointer (&self->headers[kind], gs_document_free);
  g_array_unref (self->cases);
  g_ptr_array_unref (self->warnings);
  g_string_chunk_free (self->sources);
  g_clear_object (&self->cancellable);
  g_free (self);
}

static gboolean
add_document (GsImport *self, const char *text, gsize length, const char *source, GError **error)
{
  g_autoptr (GsDocument) document = gs_document_file_read (text, length, error);

  if (document == NULL)
    return FALSE;
  for (guint i = 0; i < document->cases->len; i++) {
    GsImportedCase imported = { .item = gs_case_copy (gs_document_get_case (document, i)),
                                .rules = document->rules,
                                .has_own_rules = TRUE,
                                .place = { source },
                                .number = i + 1 };

    g_array_append_val (self->cases, imported);
  }
  g_ptr_array_set_size (document->cases, 0);
  if (self->headers[document->kind] == NULL) {
    GsKind kind = document->kind;

    self->headers[kind] = g_steal_pointer (&document);
  }
  return TRUE;
}

/* Exact judge text only. */
static gboolean
add_text (GsImport *self, const char *text, gsize length, const char *source, GError **error)
{
  GsLines lines = gs_lines_start (text, length);
  GsSpan line;

  while (gs_lines_next (&lines, &line)) {
    guint rows = 5, columns = 5, first = lines.number;

    if (gs_span_is_empty (line))
      continue;
    if (gs_span_skip_number (&line, &rows)) {
      if (!gs_span_skip (&line, " ") || !gs_span_skip_number (&line, &columns) ||
          !gs_lines_next (&lines, &line) || gs_span_is_empty (line) || MIN (rows, columns) == 0)
        return gs_refuse (error, GS_ERROR_INVALID, first, _("No board was found"));
      if (MAX (rows, columns) > GS_MAX_SIDE)
        return gs_refuse_board_size (error, first);
    } else {
      rows = 5;
    }

    GsKind kind = g_ascii_isdigit (*line.start) ? GS_KIND_SURVEILLANCE : GS_KIND_PRINCESSES;
    gsize step = gs_puzzle_get (kind)->spaced_cells ? 2 : 1;
    g_autoptr (GsBoard) board = gs_board_new (kind, rows, columns);

    for (guint row = 0; row < rows; row++) {
      if ((row > 0 && !gs_lines_next (&lines, &line)) ||
          gs_span_length (line) != (columns - 1) * step + 1)
        return gs_refuse (error, GS_ERROR_INVALID, lines.number, _("No board was found"));
      for (guint column = 0; column < columns; column++) {
        if (!gs_kind_has_cell (kind, line.start[column * step]))
          return gs_refuse (error, GS_ERROR_INVALID, lines.number, _("No board was found"));
        gs_board_set (board, row, column, line.start[column * step]);
      }
    }

    GsImportedCase imported = { .item = gs_case_new (board, ""),
                                .rules = GS_CONTEST_RULES,
                                .place = { source, first } };

    g_array_append_val (self->cases, imported);
  }
  return self->cases->len > 0 || gs_refuse (error, GS_ERROR_INVALID, 0, _("No board was found"));
}

gboolean
gs_import_add_bytes (GsImport *self, GBytes *bytes, const char *source, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);

  if (source != NULL)
    source = g_string_chunk_insert (self->sources, source);
  if (gs_document_file_recognise (text, length)
          ? add_document (self, text, length, source, &refusal)
          : add_text (self, text, length, source, &refusal))
    return TRUE;
  gs_read_error_set_source (refusal, source);
  gs_read_error_quote_line (refusal, text, length);
  g_propagate_error (error, g_steal_pointer (&refusal));
  return FALSE;
}

gboolean
gs_import_add_stream (GsImport *self, GInputStream *stream, const char *source, GError **error)
{
  g_autofree char *buffer = g_malloc (GS_MAX_FILE_SIZE + 1);
  gsize size;

  if (!g_input_stream_read_all (stream, buffer, GS_MAX_FILE_SIZE + 1, &size, self->cancellable,
                                error))
    return FALSE;
  if (size > GS_MAX_FILE_SIZE)
    return gs_refuse_file_size (error);

  g_autoptr (GBytes) bytes = g_bytes_new_static (buffer, size);

  return gs_import_add_bytes (self, bytes, source, error);
}

gboolean
gs_import_add_paths (GsImport *self, const char *const *paths, GError **error)
{
  for (; *paths != NULL; paths++) {
    g_autoptr (GFile) file = g_file_new_for_path (*paths);
    g_autoptr (GFileInputStream) stream = g_file_read (file, self->cancellable, error);

    if (stream == NULL || !gs_import_add_stream (self, G_INPUT_STREAM (stream), *paths, error))
      return FALSE;
  }
  return TRUE;
}

void
gs_import_keep_only (GsImport *self, guint index)
{
  g_array_set_size (self->cases, index + 1);
  g_array_remove_range (self->cases, 0, index);
}

void
gs_import_override_rules (GsImport *self, int group_size, int min_s)
{
  for (guint i = 0; i < self->cases->len; i++) {
    GsImportedCase *imported = gs_import_get_case (self, i);

    if (!gs_puzzle_get (imported->item->board->kind)->has_rules)
      continue;
    if (group_size >= 0)
      imported->rules.group_size = group_size;
    if (min_s >= 0)
      imported->rules.min_s = min_s;
  }
}

/* The case whose rules a document of @kind takes. */
static const GsImportedCase *
find_leading_case (const GsImport *self, GsKind kind)
{
  const GsImportedCase *first = NULL;

  for (guint i = 0; i < self->cases->len; i++) {
    const GsImportedCase *imported = gs_import_get_case (self, i);

    if (imported->item->board->kind == kind && imported->has_own_rules)
      return imported;
    if (imported->item->board->kind == kind && first == NULL)
      first = imported;
  }
  return first;
}

static void
warn_of_other_rules (GsImport *self, const GsImportedCase *imported, GsRules rules)
{
  GError *warning = gs_read_error_new (
      GS_ERROR_INVALID, 0,
      _("Its rules, K = %1$u and T = %2$u, give way to K = %3$u and T = %4$u"),
         imported->rules.group_size, imported->rules.min_s, rules.group_size, rules.min_s);

  gs_read_error_set_source (warning, imported->place.source);
  g_ptr_array_add (self->warnings, warning);
}

GsDocument *
gs_import_dup_document (GsImport *self, GsKind kind)
{
  const GsImportedCase *leading = find_leading_case (self, kind);

  if (leading == NULL)
    return NULL;

  GsDocument *document =
      self->headers[kind] != NULL ? gs_document_copy (self->headers[kind]) : gs_document_new (kind);
  const GsImportedCase *warned = NULL;

  document->rules = leading->rules;
  for (guint i = 0; i < self->cases->len; i++) {
    const GsImportedCase *imported = gs_import_get_case (self, i);

    if (imported->item->board->kind != kind)
      continue;
    g_ptr_array_add (document->cases, gs_case_copy (imported->item));
    if (imported->has_own_rules && !gs_rules_equal (imported->rules, document->rules) &&
        (warned == NULL || warned->place.source != imported->place.source)) {
      warn_of_other_rules (self, imported, document->rules);
      warned = imported;
    }
  }
  return document;
}
