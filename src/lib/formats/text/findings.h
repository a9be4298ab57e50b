/* What has been found in a text so far. */
#pragma once

#include "lib/formats/text/line.h"

typedef struct {
  GsBoard *board;
  guint line;
  gboolean provisional; /* a Surveillance grid with no size line */
  char *answer;         /* as the text states it, or NULL */
  guint answer_line;
} GsTextFinding;

typedef struct {
  GArray *boards;      /* of GsTextFinding, in order */
  GPtrArray *warnings; /* of GError */
  guint n_unlisted;    /* warnings beyond those worth listing */
} GsFindings;

GsFindings *gs_findings_new (void);
void gs_findings_free (GsFindings *self);

/* Refuses one board too many. */
gboolean gs_findings_add (GsFindings *self, const GsBoard *board, guint line, gboolean provisional,
                          GError **error);

void gs_findings_warn (GsFindings *self, guint line, const char *format, ...) G_GNUC_PRINTF (3, 4);

static inline GsTextFinding *
gs_findings_get (const GsFindings *self, guint index)
{
  return &g_array_index (self->boards, GsTextFinding, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsFindings, gs_findings_free)
