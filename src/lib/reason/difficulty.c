#include "lib/reason/difficulty.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *id;
  const char *name;
} levels[GS_N_DIFFICULTIES] = {
  [GS_DIFFICULTY_NONE] = { NULL, N_ ("No difficulty") },
  [GS_DIFFICULTY_EASY] = { "easy", N_ ("Easy") },
  [GS_DIFFICULTY_MEDIUM] = { "medium", N_ ("Medium") },
  [GS_DIFFICULTY_HARD] = { "hard", N_ ("Hard") },
  [GS_DIFFICULTY_EXPERT] = { "expert", N_ ("Expert") },
};

const char *
gs_difficulty_get_id (GsDifficulty difficulty)
{
  return levels[difficulty].id;
}

gboolean
gs_difficulty_from_id (const char *id, GsDifficulty *difficulty)
{
  for (GsDifficulty level = GS_DIFFICULTY_EASY; level < GS_N_DIFFICULTIES; level++) {
    if (g_strcmp0 (id, levels[level].id) == 0) {
      *difficulty = level;
      return TRUE;
    }
  }
  return FALSE;
}

const char *
gs_difficulty_get_name (GsDifficulty difficulty)
{
  return _ (levels[difficulty].name);
}
