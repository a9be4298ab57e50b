#include "lib/model/puzzle.h"

#include "lib/model/board.h"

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

gboolean
gs_rules_equal (GsRules a, GsRules b)
{
  return a.group_size == b.group_size && a.min_s == b.min_s;
}

static void
clear_check (gpointer data)
{
  GsCheck *check = data;

  g_free (check->message);
  g_free (check->breach);
}

GArray *
gs_check_limits (const GsBoard *board, GsRules rules)
{
  GArray *checks = g_array_new (FALSE, FALSE, sizeof (GsCheck));

  g_array_set_clear_func (checks, clear_check);
  gs_puzzle_get (board->kind)->check_limits (board, rules, checks);
  return checks;
}

gboolean
gs_is_within_limits (const GsBoard *board, GsRules rules)
{
  g_autoptr (GArray) checks = gs_check_limits (board, rules);

  for (guint i = 0; i < checks->len; i++) {
    if (!g_array_index (checks, GsCheck, i).passed)
      return FALSE;
  }
  return TRUE;
}

void
gs_checks_add (GArray *checks, char *message, char *breach)
{
  GsCheck check = { .passed = breach == NULL, .message = message, .breach = breach };

  g_array_append_val (checks, check);
}
