/* A puzzle's part of the web page. Besides this, its folder has a page.css, a page.js that calls
 * startPage(), and a hints.js; types.d.ts says what they must provide. The puzzle needs a guide. */
#pragma once

#include "lib/base/resource.h"
#include "lib/reason/explanation.h"
#include "lib/solve/solver.h"

#include <jansson.h>

/* A text that a script looks up by its key. Lists of these end with a NULL key. */
typedef struct {
  const char *key;
  const char *text; /* to be translated */
} GsPageWord;

typedef struct GsPuzzlePage {
  GsResourceFunc get_resource; /* has the three files, in GS_PAGE_RESOURCES/ID/ */
  const GsPageWord *words;
  const GsPageWord *hint_words;

  /* An object with what hints.js needs for one board, apart from the "steps". */
  json_t *(*make_hints) (const GsSolution *proven, const GsBudget *budget, GError **error);

  /* The puzzle's own members of a step, or NULL if its hints have no use for that step. */
  json_t *(*describe_step) (const GsSolution *proven, const GsDeduction *step);
} GsPuzzlePage;

#define GS_PAGE_RESOURCES "/app/gridsmith/page"

json_t *gs_page_list_cells (const guint *cells, guint n_cells);
