#include "lib/formats/embedded.h"

#include "lib/base/count.h"
#include "lib/formats/table/reader.h"
#include "lib/formats/text/reader.h"

#include <glib/gi18n-lib.h>

#define MAX_ANSWER_DIGITS 1000

/* Its line is one of the embedded text, and would mislead as a line of the file. */
static char *
describe (const GError *error, const char *where)
{
  if (gs_read_error_get_line (error) == 0)
    return g_strdup_printf ("%s: %s", where, error->message);
  return g_strdup_printf (_ ("In %1$s, line %2$u: %3$s"), where, gs_read_error_get_line (error),
                          error->message);
}

gboolean
gs_findings_add_embedded (GsFindings *self, GsSpan input, const char *where,
                          GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autoptr (GsFindings) found = gs_table_read (input, FALSE, NULL, &refusal);

  if (found == NULL && refusal == NULL)
    found = gs_text_read (input, cancellable, &refusal);
  if (found == NULL) {
    g_autofree char *message = describe (refusal, where);

    if (refusal->domain == GS_READ_ERROR)
      return gs_refuse (error, refusal->code, 0, "%s", message);
    g_propagate_error (error, g_steal_pointer (&refusal));
    return FALSE;
  }
  for (guint i = 0; i < found->warnings->len; i++) {
    g_autofree char *message = describe (found->warnings->pdata[i], where);

    gs_findings_warn (self, 0, "%s", message);
  }
  for (guint i = 0; i < found->boards->len; i++) {
    GsFinding *finding = gs_findings_get (found, i);

    if (!gs_findings_add (self, finding->board, 0, 0, error))
      return FALSE;
    gs_findings_get (self, self->boards->len - 1)->answer = g_steal_pointer (&finding->answer);
  }
  return TRUE;
}

char *
gs_answer_line_read (GsSpan line)
{
  g_autofree char *digits = gs_span_quote (line, MAX_ANSWER_DIGITS);
  g_auto (GsCount) answer = GS_COUNT_INIT (answer);

  return strchr (digits, ' ') == NULL && gs_count_parse (answer, digits)
             ? gs_count_to_string (answer)
             : NULL;
}

void
gs_findings_add_output (GsFindings *self, guint first, GsSpan output, const char *where)
{
  GsLines lines = { .rest = gs_span_trim (output) };

  for (GsSpan line; gs_lines_next (&lines, &line); first++) {
    char *answer = first < self->boards->len ? gs_answer_line_read (line) : NULL;

    if (answer == NULL) {
      gs_findings_warn (self, 0, _ ("The output for %s is not one number for each board"), where);
      return;
    }
    g_free (gs_findings_get (self, first)->answer);
    gs_findings_get (self, first)->answer = answer;
  }
}
