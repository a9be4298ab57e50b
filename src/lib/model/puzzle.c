#include "lib/model/puzzle.h"

#include <string.h>

gboolean
gs_kind_from_id (const char *id, GsKind *kind)
{
  for (GsKind candidate = 0; candidate < GS_N_KINDS; candidate++) {
    if (g_strcmp0 (id, gs_puzzle_get (candidate)->id) == 0) {
      *kind = candidate;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
gs_kind_has_cell (GsKind kind, char value)
{
  return value != '\0' && strchr (gs_puzzle_get (kind)->cells, value) != NULL;
}

GsRules
gs_contest_rules (GsKind kind)
{
  const GsPuzzle *puzzle = gs_puzzle_get (kind);
  GsRules rules = GS_NO_RULES;

  for (guint i = 0; i < puzzle->n_parameters; i++)
    rules.values[i] = puzzle->parameters[i].contest;
  return rules;
}

gboolean
gs_rules_equal (GsRules a, GsRules b)
{
  return memcmp (a.values, b.values, sizeof a.values) == 0;
}

char *
gs_rules_find_conflict (GsKind kind, GsRules rules)
{
  const GsPuzzle *puzzle = gs_puzzle_get (kind);

  return puzzle->find_rules_conflict != NULL ? puzzle->find_rules_conflict (rules) : NULL;
}

void
gs_checks_add (GArray *checks, char *message, char *breach)
{
  GsCheck check = { .passed = breach == NULL, .message = message, .breach = breach };

  g_array_append_val (checks, check);
}
