/* A case's answer with its reasons, as a picture shows them. */
#pragma once

#include "draw/scene.h"
#include "lib/packs/job.h"

typedef struct {
  GsOverlay *overlay; /* or NULL */
  char *caption;      /* like "Fewest blind cells: 13", or NULL */
} GsAnswerKey;

/* Solves a case, and fails only if cancelled. An answer that is not proven is left out with its
 * overlay, and the job is told. */
gboolean gs_answer_key_solve (GsAnswerKey *self, GsExportJob *job, guint index, GError **error);
void gs_answer_key_clear (GsAnswerKey *self);

/* The caption for a proven @solution. */
char *gs_describe_answer (const GsSolution *solution);

/* The caption in place of an answer that is not proven. */
char *gs_describe_missing_answer (GsKind kind);
