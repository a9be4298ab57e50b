/* A whole solve, from board to layout. docs/solver-surveillance.md describes the stages. */
#pragma once

#include "lib/surveillance/search/memo.h"

typedef struct {
  GsLayout *layout;
  guint lower_bound;
} GsSearchVerdict;

/* Called with a borrowed verdict, on any of the solve's threads but never on two at once. */
typedef void (*GsVerdictFunc) (const GsSearchVerdict *interim, gpointer data);

typedef struct {
  const GsBoard *board;
  const GsBudget *budget;
  GsPartMemo *memo; /* optional, like the rest */
  GsVerdictFunc interim;
  gpointer interim_data;
  GsTechniques disabled;
} GsProof;

/* There is always a layout, which the caller owns. @error is set just when it is not proven. */
GsSearchVerdict gs_prove (const GsProof *proof, GError **error);
