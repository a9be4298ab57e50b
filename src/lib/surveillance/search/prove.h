/* A whole solve, from board to layout. docs/solver-surveillance.md describes the stages. */
#pragma once

#include "lib/surveillance/search/memo.h"

typedef struct {
  GsLayout *layout;
  guint lower_bound;
} GsSearchResult;

/* Called with a borrowed result, on any of the solve's threads but never on two at once. */
typedef void (*GsInterimResultFunc) (const GsSearchResult *interim, gpointer data);

typedef struct {
  const GsBoard *board;
  const GsBudget *budget;
  GsPartMemo *memo; /* optional, like the rest */
  GsInterimResultFunc interim;
  gpointer interim_data;
  GsTechniques disabled;
} GsProveRequest;

/* There is always a layout, which the caller owns. @error is set just when it is not proven. */
GsSearchResult gs_prove (const GsProveRequest *request, GError **error);
