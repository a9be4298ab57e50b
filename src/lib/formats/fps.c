/* An FPS file has a problem's samples and then its tests, each an input followed by its output. */
#include "lib/formats/embedded.h"

#include <glib/gi18n-lib.h>

#define MAX_PROLOGUE 4096

typedef struct {
  GsFindings *findings;
  GCancellable *cancellable;
  GString *text; /* of the element in hand */
  char *where;   /* the last input, such as "test_input 3" */
  guint first;   /* the first board of that input */
  guint n_inputs[2];
} Reader;

static void
start_element (GMarkupParseContext *context, const char *name, const char **attributes,
               const char **values, gpointer user_data, GError **error)
{
  g_string_truncate (((Reader *) user_data)->text, 0);
}

static void
add_text (GMarkupParseContext *context, const char *text, gsize length, gpointer user_data,
          GError **error)
{
  g_string_append_len (((Reader *) user_data)->text, text, (gssize) length);
}

static void
end_element (GMarkupParseContext *context, const char *name, gpointer user_data, GError **error)
{
  Reader *self = user_data;
  GsFindings *findings = self->findings;
  GsSpan text = gs_span_of_string (self->text->str);
  gboolean is_sample = g_str_equal (name, "sample_input");

  if (is_sample || g_str_equal (name, "test_input")) {
    g_free (self->where);
    self->where = g_strdup_printf ("%s %u", name, ++self->n_inputs[is_sample]);
    self->first = findings->boards->len;
    if (!gs_findings_add_embedded (findings, text, self->where, self->cancellable, error))
      return;
    if (findings->boards->len == self->first)
      gs_findings_warn (findings, 0, _ ("No board was found in %s"), self->where);
    for (guint i = self->first; is_sample && i < findings->boards->len; i++)
      gs_findings_get (findings, i)->flags |= GS_FINDING_SAMPLE;
  } else if (self->first < findings->boards->len &&
             (g_str_equal (name, "sample_output") || g_str_equal (name, "test_output"))) {
    gs_findings_add_output (findings, self->first, text, self->where);
  }
}

/* A sample that is also a test is one case, at the place of the test. */
static void
merge_samples (GsFindings *findings)
{
  g_autoptr (GHashTable) samples = g_hash_table_new (gs_board_hash, gs_board_equal);

  for (guint i = 0; i < findings->boards->len; i++) {
    GsFinding *finding = gs_findings_get (findings, i);
    GsFinding *sample = g_hash_table_lookup (samples, finding->board);

    if (finding->flags & GS_FINDING_SAMPLE) {
      g_hash_table_replace (samples, finding->board, finding);
    } else if (sample != NULL) {
      finding->flags |= GS_FINDING_SAMPLE;
      g_hash_table_remove (samples, finding->board);
      g_clear_pointer (&sample->board, gs_board_unref);
    }
  }
  gs_findings_compact (findings);
}

GsFindings *
gs_fps_read (GsSpan text, GCancellable *cancellable, GError **error)
{
  static const GMarkupParser parser = { .start_element = start_element,
                                        .end_element = end_element,
                                        .text = add_text };
  GsSpan prologue = { text.start, text.start + MIN (gs_span_length (text), MAX_PROLOGUE) };

  if (!gs_span_has_prefix (gs_span_trim (prologue), "<") || gs_span_find (prologue, "<fps") == NULL)
    return NULL;

  g_autoptr (GsFindings) findings = gs_findings_new ();
  g_autoptr (GString) element_text = g_string_new (NULL);
  Reader self = { .findings = findings, .cancellable = cancellable, .text = element_text };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &self, NULL);
  g_autoptr (GError) refusal = NULL;

  if (g_markup_parse_context_parse (context, text.start, (gssize) gs_span_length (text), &refusal))
    g_markup_parse_context_end_parse (context, &refusal);
  g_free (self.where);
  if (refusal == NULL) {
    merge_samples (findings);
    return g_steal_pointer (&findings);
  }
  if (refusal->domain == G_MARKUP_ERROR)
    gs_refuse (error, GS_ERROR_INVALID, 0, _ ("This is not valid XML: %s"), refusal->message);
  else
    g_propagate_error (error, g_steal_pointer (&refusal));
  return NULL;
}
