/* How hard a puzzle is for a person. docs/reasoning.md defines the levels for each puzzle. */
#pragma once

#include <glib.h>

typedef enum {
  GS_DIFFICULTY_NONE, /* the board is not a puzzle, such as one with several best layouts */
  GS_DIFFICULTY_EASY,
  GS_DIFFICULTY_MEDIUM,
  GS_DIFFICULTY_HARD,
  GS_DIFFICULTY_EXPERT,
  GS_N_DIFFICULTIES,
} GsDifficulty;

/* "easy", as in JSON and on the command line. NULL for GS_DIFFICULTY_NONE. */
const char *gs_difficulty_get_id (GsDifficulty difficulty);
gboolean gs_difficulty_from_id (const char *id, GsDifficulty *difficulty);

/* "Easy", translated. */
const char *gs_difficulty_get_name (GsDifficulty difficulty);
