/* Sizes of paper, in points. */
#pragma once

#include <glib.h>

typedef struct {
  const char *id; /* on the command line and in the settings */
  const char *name;
  const char *pwg_name; /* by which printers know it */
  double width;
  double height;
} GsPaper;

#define GS_PAPER_IDS "a4|a5|b4|b5|letter|legal"

/* Ends with one whose id is NULL. */
const GsPaper *gs_papers (void);

/* NULL for an unknown @id. Capitals do not matter. */
const GsPaper *gs_paper_find (const char *id);

/* US Letter where the user's region has it, and otherwise A4. */
const GsPaper *gs_paper_get_default (void);
