/* What a teacher chooses about a booklet. */
#pragma once

#include "draw/booklet/paper.h"

#define GS_USUAL_PUZZLES_A_PAGE 4
#define GS_MAX_PUZZLES_A_PAGE 12

typedef struct {
  const GsPaper *paper;
  guint per_page; /* a board that would be too small to write in gets a page to itself */
  gboolean goals; /* the questions state them, which gives each answer's number away */
  gboolean names; /* the questions carry the cases' names */
  gboolean key;
  gboolean steps; /* in the key */
} GsBookletOptions;
