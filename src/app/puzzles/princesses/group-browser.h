/* The groups of the case on show, fetched in the background as they are looked at. While the
 * workspace is probing, only those through its cursor. One of them is selected, and positions
 * count from the start of its page. Emits "changed". */
#pragma once

#include "app/session/workspace.h"

/* A list model counts in 32 bits, and a list view's height in pixels must stay exact in a float. */
#define GS_GROUPS_PER_PAGE 100000

#define GS_TYPE_GROUP_BROWSER (gs_group_browser_get_type ())
G_DECLARE_FINAL_TYPE (GsGroupBrowser, gs_group_browser, GS, GROUP_BROWSER, GObject)

typedef struct {
  gboolean ready;    /* the rest is about the current board and filter */
  const char *error; /* why it never will be, or NULL */
  guint filter;      /* a cell, or GS_NO_CELL */
  mpz_t count;
  mpz_t selected;
  mpz_t page_start;
  guint page_length;
  guint selected_position;
} GsBrowsing;

GsGroupBrowser *gs_group_browser_new (GsWorkspace *workspace);
const GsBrowsing *gs_group_browser_get_state (GsGroupBrowser *self);

/* The cells of a group, or NULL for now; ask again after "changed". */
GArray *gs_group_browser_look_up (GsGroupBrowser *self, guint position);

/* FALSE if there is no such group. */
gboolean gs_group_browser_select (GsGroupBrowser *self, const mpz_t base, long offset);
