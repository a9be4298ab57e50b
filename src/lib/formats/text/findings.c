#include "lib/formats/text/findings.h"

#include <glib/gi18n-lib.h>

#define MAX_WARNINGS 100

static void
clear_finding (gpointer data)
{
  GsFinding *finding = data;

  g_clear_pointer (&finding->board, gs_board_unref);
  g_free (finding->answer);
}

GsFindings *
gs_findings_new (void)
{
  GsFindings *self = g_new0 (GsFindings, 1);

  self->boards = g_array_new (FALSE, FALSE, sizeof (GsFinding));
  g_array_set_clear_func (self->boards, clear_finding);
  self->warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  return self;
}

void
gs_findings_free (GsFindings *self)
{
  g_array_unref (self->boards);
  g_ptr_array_unref (self->warnings);
  g_clear_error (&self->damage);
  g_free (self);
}

gboolean
gs_findings_add (GsFindings *self, const GsBoard *board, guint line, GsFindingFlags flags,
                 GError **error)
{
  if (self->boards->len == GS_MAX_CASES)
    return gs_refuse_case_count (error, line);

  GsFinding finding = { .board = gs_board_ref (board), .line = line, .flags = flags };

  g_array_append_val (self->boards, finding);
  return TRUE;
}

void
gs_findings_compact (GsFindings *self)
{
  guint kept = 0;

  for (guint i = 0; i < self->boards->len; i++) {
    GsFinding finding = *gs_findings_get (self, i);

    if (finding.board != NULL) {
      *gs_findings_get (self, i) = *gs_findings_get (self, kept);
      *gs_findings_get (self, kept++) = finding;
    }
  }
  g_array_set_size (self->boards, kept);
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

  const GError *last =
      self->warnings->len > 0 ? self->warnings->pdata[self->warnings->len - 1] : NULL;

  if (last == NULL || gs_read_error_get_line (last) != line ||
      !g_str_equal (last->message, message))
    g_ptr_array_add (self->warnings, gs_read_error_new (GS_ERROR_INVALID, line, "%s", message));
}

void
gs_findings_skip_sketch (GsFindings *self, GError *damage)
{
  gs_findings_warn (self, gs_read_error_get_line (damage),
                    _ ("This was skipped as a sketch, not a board: %s"), damage->message);
  if (self->damage == NULL)
    self->damage = damage;
  else
    g_error_free (damage);
}

void
gs_findings_skip_fragment (GsFindings *self, guint line)
{
  gs_findings_warn (self, line, _ ("This looks like part of a board, but was skipped"));
}

void
gs_findings_announce_size (GsFindings *self, const GsBoard *board, guint line)
{
  gs_findings_warn (self, line,
                    _ ("This board has no size line, so its size, %1$u × %2$u, is a guess"),
                    board->rows, board->columns);
}
