/* What the three parts of a booklet are made from, and the pieces that they share. */
#pragma once

#include "draw/booklet/display-list.h"
#include "draw/booklet/options.h"
#include "draw/booklet/puzzle-booklet.h"
#include "lib/model/document.h"
#include "lib/reason/explanation.h"

/* Pages are laid out at this width within their margins, and are scaled to the paper. */
#define GS_TEXT_WIDTH 503.0
#define GS_GUTTER 24.0

#define GS_GREY 0x555555

/* One case, with all that has been worked out about it. */
typedef struct {
  guint index;
  const GsCase *source;
  GsDifficulty difficulty;
  char *goal;    /* or what to do, where no goal is stated; may be empty */
  char *summary; /* of its rules; may be empty */
  gboolean asks; /* for the answer, since no goal gives it */
  guint n_grids;

  /* For the key. */
  char *answer;
  char *remark;               /* may be NULL */
  GPtrArray *pictures;        /* of GsOverlay; without any, the bare board is shown */
  GsExplanation *explanation; /* may be NULL */
} GsBookletEntry;

typedef struct {
  const GsDocument *document;
  const GsBookletOptions *options;
  const GsPuzzleBooklet *part; /* may be NULL */
  GArray *entries;             /* of GsBookletEntry */
  GPtrArray *pages;            /* of GsDisplayList */
  double height;               /* of a page, within its margins */
} GsBookletDraft;

/* Each appends its pages. */
void gs_booklet_add_instructions (GsBookletDraft *draft);
void gs_booklet_add_questions (GsBookletDraft *draft);
void gs_booklet_add_key (GsBookletDraft *draft);

GsDisplayList *gs_booklet_start_page (GsBookletDraft *draft);

/* A label, and then a line to write on. Returns the height that it takes. */
double gs_display_list_add_blank (GsDisplayList *list, const char *label, double x, double y,
                                  double width);

/* The entry's number and difficulty over a line, at the origin. Returns the height. */
double gs_display_list_add_heading (GsDisplayList *list, const GsBookletEntry *entry, double size,
                                    double width);

/* Copies of a board in rows, each with its row and column numbers. */
typedef struct {
  const GsBoard *board;
  guint count;
  guint n_columns;
  double cell_size;
} GsGrids;

/* The arrangement with the largest cells, up to @max_cell, within the size. */
GsGrids gs_grids_fit (const GsBoard *board, guint count, double width, double height,
                      double max_cell);
double gs_grids_get_width (const GsGrids *grids);

/* Copy i shows overlay i, or the last one, or none. Returns the height that they take. */
double gs_display_list_add_grids (GsDisplayList *list, const GsGrids *grids,
                                  GsOverlay *const *overlays, guint n_overlays, double x, double y);
