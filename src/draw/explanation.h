/* A case's answer with its reasons, as a picture or an answer key shows them. */
#pragma once

#include "draw/scene.h"
#include "lib/packs/job.h"

typedef struct {
  GsOverlay overlay;
  char *caption; /* like "Fewest blind cells: 13", or NULL */
} GsExplanation;

typedef enum {
  GS_EXPLAIN_BRIEFLY, /* without the heat map, which is illegible in a small print */
  GS_EXPLAIN_FULLY,
} GsExplanationDepth;

/* Solves a case, and fails only if cancelled. An answer that is not proven is left out with its
 * overlay, and the job is told. */
gboolean gs_explanation_solve (GsExplanation *self, GsExportJob *job, guint index,
                               GsExplanationDepth depth, GError **error);
void gs_explanation_clear (GsExplanation *self);

/* The caption for a proven @solution. */
char *gs_describe_answer (const GsSolution *solution);
