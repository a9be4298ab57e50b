#include "lib/setter/generate.h"

#include <glib/gi18n-lib.h>

#define MAX_REPEATS 50 /* in a row, before we take it that there is no other board */

static char *
name_by_answer (const GsBoardSearch *search)
{
  g_autofree char *answer = gs_count_format (search->nearest_answer);

  if (search->order->unique)
    return g_strdup_printf (_ ("Answer %s, unique layout"), answer);
  return g_strdup_printf (_ ("Answer %s"), answer);
}

static GsCase *
search_for_case (const GsGeneratorOptions *order, GRand *rand, const GsBudget *budget,
                 GsCase **nearest, GError **error)
{
  g_auto (GsBoardSearch) search;

  gs_board_search_init (&search, order, rand, budget);
  gs_setter_get (order->kind)->search (&search);

  g_autofree char *name = name_by_answer (&search);

  if (gs_board_search_has_found (&search))
    return gs_case_new (search.nearest, name);
  if (search.nearest != NULL && nearest != NULL) {
    *nearest = gs_case_new (search.nearest, name);
    (*nearest)->rules = order->rules;
  }
  if (g_error_matches (search.stopped, GS_ERROR, GS_ERROR_TIME_LIMIT))
    g_set_error (error, GS_ERROR, GS_ERROR_TIME_LIMIT,
                 _ ("No such board was found in %g s, though one may exist"), order->seconds);
  else
    g_propagate_error (error, g_steal_pointer (&search.stopped));
  return NULL;
}

static GsCase *
draw_case (const GsGeneratorOptions *order, GRand *rand, const GsBudget *budget, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return NULL;

  g_autoptr (GsBoard) board = gs_setter_get (order->kind)->new_random (order, rand);

  return gs_case_new (board, _ ("Random board"));
}

static gboolean
check_total_size (const GsGeneratorOptions *order, guint count, GError **error)
{
  /* A cell takes up to two bytes of text. */
  if ((guint64) order->rows * order->columns * count <= GS_MAX_FILE_SIZE / 2)
    return TRUE;
  g_set_error (error, GS_ERROR, GS_ERROR_TOO_LARGE,
               _ ("So many boards of this size would not fit in a file of %d MiB"),
               GS_MAX_FILE_SIZE >> 20);
  return FALSE;
}

GPtrArray *
gs_generate (const GsGeneratorOptions *order, guint count, guint32 seed, const GsBudget *budget,
             GsCase **nearest, GError **error)
{
  const GsSetter *setter = gs_setter_get (order->kind);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) cases = gs_cases_new ();
  g_autoptr (GHashTable) boards = g_hash_table_new (gs_board_hash, gs_board_equal);
  guint repeats = 0;

  if (!check_total_size (order, count, error) ||
      (setter->check_order != NULL && !setter->check_order (order, error)))
    return NULL;
  while (cases->len < count) {
    g_autoptr (GsCase) item = order->answer != NULL || order->unique
                                  ? search_for_case (order, rand, budget, nearest, error)
                                  : draw_case (order, rand, budget, error);

    if (item == NULL)
      return NULL;
    repeats = g_hash_table_contains (boards, item->board) ? repeats + 1 : 0;
    if (repeats == 0 || repeats > MAX_REPEATS) {
      g_hash_table_add (boards, item->board);
      g_ptr_array_add (cases, g_steal_pointer (&item));
      gs_budget_report (budget, (double) cases->len / count);
    }
  }
  gs_cases_set_rules (cases, order->rules);
  return g_steal_pointer (&cases);
}
