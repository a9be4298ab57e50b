#include "lib/formats/text/findings.h"

#define MAX_WARNINGS 100

static void
clear_finding (gpointer data)
{
  GsTextFinding *finding = data;

  gs_board_unref (finding->board);
  g_free (finding->answer);
}

GsFindings *
gs_findings_new (void)
{
  GsFindings *self = g_new0 (GsFindings, 1);

  self->boards = g_array_new (FALSE, FALSE, sizeof (GsTextFinding));
  g_array_set_clear_func (self->boards, clear_finding);
  self->warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  return self;
}

void
gs_findings_free (GsFindings *self)
{
  g_array_unref (self->boards);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

gboolean
gs_findings_add (GsFindings *self, const GsBoard *board, guint line, gboolean provisional,
                 GError **error)
{
  if (self->boards->len == GS_MAX_CASES)
    return gs_refuse_case_count (error, line);

  GsTextFinding finding = { .board = gs_board_ref (board),
                            .line = line,
                            .provisional = provisional };

  g_array_append_val (self->boards, finding);
  return TRUE;
}

void
gs_findings_warn (GsFindings *self, guint line, const char *format, ...)
{
  va_list arguments;

  if (self->warnings->len == MAX_WARNINGS) {
    self->n_unlisted++;
    return;
  }
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_ptr_array_add (self->warnings, gs_read_error_new (GS_ERROR_INVALID, line, "%s", message));
}
