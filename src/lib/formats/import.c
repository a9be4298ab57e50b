/* Gathers the cases that each text holds. import-files.c finds the texts. */
#include "lib/formats/import-private.h"

#include "lib/formats/document-file.h"
#include "lib/formats/embedded.h"
#include "lib/formats/encoding.h"
#include "lib/formats/foreign.h"
#include "lib/formats/member.h"
#include "lib/formats/table/reader.h"
#include "lib/formats/text/reader.h"

#include <glib/gi18n-lib.h>

#define MAX_RULES_LENGTH 200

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
  self->files = g_ptr_array_new_with_free_func (g_object_unref);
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
  g_ptr_array_unref (self->files);
  g_string_chunk_free (self->sources);
  g_clear_object (&self->cancellable);
  g_free (self);
}

gboolean
gs_import_fail_in (const char *source, GError *refusal, GError **error)
{
  if (refusal->domain == G_IO_ERROR && refusal->code != G_IO_ERROR_CANCELLED) {
    GError *placed = gs_read_error_new (GS_ERROR_INVALID, 0, "%s", refusal->message);

    g_error_free (refusal);
    refusal = placed;
  }
  gs_read_error_set_source (refusal, source);
  g_propagate_error (error, refusal);
  return FALSE;
}

void
gs_import_warn (GsImport *self, const char *source, GError *warning)
{
  gs_read_error_set_source (warning, source);
  g_ptr_array_add (self->warnings, warning);
}

/* Takes what @imported owns. */
static gboolean
add_case (GsImport *self, GsImportedCase *imported, GError **error)
{
  g_array_append_vals (self->cases, imported, 1);
  return self->cases->len <= GS_MAX_CASES || gs_refuse_case_count (error, imported->place.line);
}

/* Takes @taken, which is NULL if reading it has failed. */
static gboolean
add_document (GsImport *self, GsDocument *taken, gboolean is_page, const char *source,
              GError **error)
{
  g_autoptr (GsDocument) document = taken;

  if (document == NULL)
    return FALSE;
  if (self->headers[document->kind] != NULL)
    gs_document_file_move_comments (document, gs_document_get_case (document, 0));
  for (guint i = 0; i < document->cases->len; i++) {
    GsImportedCase imported = { .item = gs_case_copy (gs_document_get_case (document, i)),
                                .has_own_rules = TRUE,
                                .is_from_document = !is_page,
                                .place = { source, 0 },
                                .number = i + 1 };

    if (!add_case (self, &imported, error))
      return FALSE;
  }

  GsKind kind = document->kind;

  g_ptr_array_set_size (document->cases, 0);
  if (self->headers[kind] == NULL)
    self->headers[kind] = g_steal_pointer (&document);
  return TRUE;
}

/* A text may have no board at all, but not just the remains of one. */
static gboolean
check_findings (GsFindings *findings, GError **error)
{
  if (findings->boards->len == 0 && findings->damage != NULL) {
    g_propagate_error (error, g_steal_pointer (&findings->damage));
    return FALSE;
  }
  if (findings->boards->len == 0 && findings->warnings->len > 0 &&
      gs_read_error_get_line (findings->warnings->pdata[0]) != 0)
    return gs_refuse (error, GS_ERROR_INVALID,
                      gs_read_error_get_line (findings->warnings->pdata[0]),
                      _ ("This looks like part of a board, but no whole board was found"));
  return TRUE;
}

static gboolean
add_findings (GsImport *self, GsFindings *findings, const char *source, GError **error)
{
  if (!check_findings (findings, error))
    return FALSE;
  for (guint i = 0; i < findings->warnings->len; i++)
    gs_import_warn (self, source, g_error_copy (findings->warnings->pdata[i]));
  if (findings->n_unlisted > 0)
    gs_import_warn (self, source,
                    gs_read_error_new (GS_ERROR_INVALID, 0, _ ("Further warnings, not listed: %u"),
                                       findings->n_unlisted));
  for (guint i = 0; i < findings->boards->len; i++) {
    GsFinding *finding = gs_findings_get (findings, i);
    GsImportedCase imported = { .item = gs_case_new (finding->board, ""),
                                .place = { source, finding->line },
                                .number = i + 1,
                                .stated_answer = g_steal_pointer (&finding->answer),
                                .stated_place = { source, finding->answer_line } };

    imported.item->sample = (finding->flags & GS_FINDING_SAMPLE) != 0;
    if (!add_case (self, &imported, error))
      return FALSE;
  }
  return TRUE;
}

void
gs_import_apply_pack_rules (GsImport *self, guint first, GsSpan text, const char *opener)
{
  g_autofree char *heading = g_strconcat (opener, "Gridsmith rules:", NULL);
  GsLines lines = { .rest = { gs_span_find (text, heading), text.end } };
  GsSpan line;

  if (lines.rest.start == NULL || !gs_lines_next (&lines, &line))
    return;
  line.end = line.start + MIN (gs_span_length (line), MAX_RULES_LENGTH);
  for (guint i = first; i < self->cases->len; i++) {
    GsImportedCase *imported = gs_import_get_case (self, i);
    const GsPuzzle *puzzle = gs_puzzle_get (imported->item->board->kind);

    for (guint j = 0; j < puzzle->n_parameters; j++) {
      g_autofree char *key = g_strconcat (" ", puzzle->parameters[j].key, "=", NULL);
      GsSpan value = { gs_span_find (line, key), line.end };
      guint number;

      if (value.start != NULL && gs_span_skip (&value, key) &&
          gs_span_skip_number (&value, &number) && number >= puzzle->parameters[j].least &&
          number <= puzzle->parameters[j].most) {
        imported->item->rules.values[j] = number;
        imported->has_own_rules = TRUE;
      }
    }
  }
}

/* If something like a table is refused as prose too, what is wrong with it as a table says more,
 * such as which cell holds a spreadsheet's “#N/A”. */
static GsFindings *
read_table_or_prose (GsImport *self, GsSpan text, gboolean is_table, GError **error)
{
  g_autoptr (GError) objection = NULL;
  g_autoptr (GsFindings) findings = gs_table_read (text, is_table, &objection, error);

  if (findings == NULL && *error == NULL)
    findings = gs_text_read (text, self->cancellable, error);
  if (objection == NULL || g_cancellable_is_cancelled (self->cancellable) ||
      (findings != NULL && check_findings (findings, NULL)))
    return g_steal_pointer (&findings);
  g_clear_error (error);
  g_propagate_error (error, g_steal_pointer (&objection));
  return NULL;
}

/* The content decides. A name only says which refusal fits, and that one column is a table. */
static gboolean
add_text (GsImport *self, GsSpan text, const char *source, GError **error)
{
  const char *name = source != NULL ? source : "";
  gboolean is_json =
      gs_member_has_extension (name, ".json") || gs_member_has_extension (name, ".prob");
  gboolean is_table =
      gs_member_has_extension (name, ".csv") || gs_member_has_extension (name, ".tsv");
  guint first = self->cases->len;
  GsDocument *page = gs_page_read (text, error);

  if (page != NULL || *error != NULL)
    return add_document (self, page, TRUE, source, error);

  g_autoptr (GsFindings) findings = gs_fps_read (text, self->cancellable, error);
  gboolean is_pack = findings != NULL;

  if (findings == NULL && *error == NULL)
    findings = gs_json_read (text, is_json, self->cancellable, error);
  if (findings == NULL && *error == NULL)
    findings = read_table_or_prose (self, text, is_table, error);
  if (findings == NULL || !add_findings (self, findings, source, error))
    return FALSE;
  if (is_pack)
    gs_import_apply_pack_rules (self, first, text, "<!-- ");
  return TRUE;
}

gboolean
gs_import_add_contents (GsImport *self, GBytes *bytes, const char *source, GError **error)
{
  GError *refusal = NULL;
  g_autoptr (GBytes) decoded =
      gs_foreign_check (bytes, &refusal) ? gs_text_decode (bytes, &refusal) : NULL;

  if (decoded == NULL)
    return gs_import_fail_in (source, refusal, error);

  GsSpan text = gs_span_of_bytes (decoded);
  gboolean is_document = gs_document_file_recognise (text);

  if (source != NULL)
    source = g_string_chunk_insert (self->sources, source);
  /* A few words are too little to tell an encoding by, and only a document keeps its words. */
  if (is_document && !gs_text_is_utf8 (bytes) && !gs_span_is_ascii (text))
    gs_import_warn (
        self, source,
        gs_read_error_new (
            GS_ERROR_INVALID, 0,
            _ ("This document is not in UTF-8. If its words look wrong, save it as UTF-8 in a text editor and open it again.")));
  if (is_document
          ? add_document (self, gs_document_file_read (text.start, gs_span_length (text), &refusal),
                          FALSE, source, &refusal)
          : add_text (self, text, source, &refusal))
    return TRUE;
  gs_read_error_quote_line (refusal, text.start, gs_span_length (text));
  return gs_import_fail_in (source, refusal, error);
}

void
gs_import_keep_only (GsImport *self, guint index)
{
  g_array_set_size (self->cases, index + 1);
  g_array_remove_range (self->cases, 0, index);
}

/* The case whose rules go to those of @kind that came without any. */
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

GsDocument *
gs_import_dup_document (GsImport *self, GsKind kind)
{
  const GsImportedCase *leading = find_leading_case (self, kind);

  if (leading == NULL)
    return NULL;

  GsDocument *document =
      self->headers[kind] != NULL ? gs_document_copy (self->headers[kind]) : gs_document_new (kind);

  for (guint i = 0; i < self->cases->len; i++) {
    const GsImportedCase *imported = gs_import_get_case (self, i);

    if (imported->item->board->kind != kind)
      continue;

    GsCase *copy = gs_case_copy (imported->item);

    if (!imported->has_own_rules)
      copy->rules = leading->item->rules;
    g_ptr_array_add (document->cases, copy);
  }
  return document;
}
