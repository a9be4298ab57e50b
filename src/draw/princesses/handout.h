/* The parts that Seven Princesses has in the web page and the booklet. */
#pragma once

#include "draw/booklet/puzzle-booklet.h"
#include "draw/page/puzzle-page.h"

extern const GsPuzzlePage gs_princesses_page;
extern const GsPuzzleBooklet gs_princesses_booklet;

/* The guint cells of up to @most groups, one group after another. */
GArray *gs_list_first_groups (const GsSolution *proven, guint most, const GsBudget *budget,
                              GError **error);
