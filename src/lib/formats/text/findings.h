/* What has been found in a text so far. */
#pragma once

#include "lib/formats/text/line.h"

typedef enum {
  GS_FINDING_UNSIZED = 1 << 0, /* rows in a text, with no size line */
  GS_FINDING_GUESSED = 1 << 1, /* and nothing else shows where the board ends */
  GS_FINDING_MARKED = 1 << 2,  /* some cell was written as the puzzle's mark, or in lower case */
  GS_FINDING_BESIDE = 1 << 3,  /* other figures share its lines */
  GS_FINDING_SAMPLE = 1 << 4,
} GsFindingFlags;

typedef struct {
  GsBoard *board;
  guint line;
  GsFindingFlags flags;
  char *answer; /* as the text states it, or NULL */
  guint answer_line;
} GsFinding;

typedef struct {
  GArray *boards;      /* of GsFinding, in order */
  GPtrArray *warnings; /* of GError */
  guint n_unlisted;    /* warnings beyond those worth listing */
  GError *damage;      /* of the first sketch, which refuses a text that has no board */
} GsFindings;

GsFindings *gs_findings_new (void);
void gs_findings_free (GsFindings *self);

/* Refuses one board too many. */
gboolean gs_findings_add (GsFindings *self, const GsBoard *board, guint line, GsFindingFlags flags,
                          GError **error);

/* Removes the findings whose board has been cleared to NULL. */
void gs_findings_compact (GsFindings *self);

void gs_findings_warn (GsFindings *self, guint line, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* The warnings that several readers give. The first takes @damage. */
void gs_findings_skip_sketch (GsFindings *self, GError *damage);
void gs_findings_skip_fragment (GsFindings *self, guint line);
void gs_findings_announce_size (GsFindings *self, const GsBoard *board, guint line);

static inline GsFinding *
gs_findings_get (const GsFindings *self, guint index)
{
  return &g_array_index (self->boards, GsFinding, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsFindings, gs_findings_free)
