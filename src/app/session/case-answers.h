/* The answers beside the cases in the list. The case on show has its live answer; the others are
 * solved in the background once their rows ask. Emits "changed" (guint index). */
#pragma once

#include "app/session/workspace.h"

#define GS_TYPE_CASE_ANSWERS (gs_case_answers_get_type ())
G_DECLARE_FINAL_TYPE (GsCaseAnswers, gs_case_answers, GS, CASE_ANSWERS, GObject)

typedef struct {
  char *text;         /* NULL until something is known, and "?" if the answer is not proven */
  char *short_text;   /* the same, rounded if it would not fit in a row */
  GsOverlay *overlay; /* for the thumbnail, or NULL */
  GsDifficulty difficulty;
} GsCaseAnswer;

GsCaseAnswers *gs_case_answers_new (GsWorkspace *workspace);

/* Valid until the main loop runs again. */
const GsCaseAnswer *gs_case_answers_get (GsCaseAnswers *self, guint index);
