#include "lib/setter/generate.h"

#include <glib/gi18n-lib.h>

/* Boards in a row that the set has already, before we take it that there is no other. */
#define MAX_REPEATS 50
#define MAX_REPEATS_FROM_BOARD 3 /* few boards are nearest to a given one, and each takes long */

/* The budget's own message would not say that the search proves nothing. */
static void
explain_stop (const GsGeneratorOptions *options, GError *stopped, GError **error)
{
  if (!g_error_matches (stopped, GS_ERROR, GS_ERROR_TIME_LIMIT)) {
    g_propagate_error (error, stopped);
    return;
  }
  g_set_error (error, GS_ERROR, GS_ERROR_TIME_LIMIT,
               _ ("No such board was found in %g s, though one may exist"), options->seconds);
  g_error_free (stopped);
}

static GsBoard *
make_puzzle (const GsGeneratorOptions *options, GRand *rand, const GsBudget *budget, GError **error)
{
  GsBudget own = *budget;
  GError *stopped = NULL;

  own.deadline = gs_deadline_after (options->seconds);
  own.progress = NULL;

  GsBoard *board = gs_setter_get (options->kind)->make_puzzle (options, rand, &own, &stopped);

  if (board == NULL)
    explain_stop (options, stopped, error);
  return board;
}

static GsBoard *
search_for_board (const GsGeneratorOptions *options, GRand *rand, const GsBudget *budget,
                  GsCase **nearest, GError **error)
{
  g_auto (GsBoardSearch) search;
  g_autoptr (GError) failure = NULL;

  gs_board_search_init (&search, options, rand, budget);
  gs_setter_get (options->kind)->search (&search);
  if (gs_board_search_has_found (&search))
    return g_steal_pointer (&search.nearest);

  explain_stop (options, g_steal_pointer (&search.stopped), &failure);
  if (search.nearest == NULL || nearest == NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }

  g_autofree char *answer = gs_count_format (search.nearest_answer);

  *nearest = gs_case_new (search.nearest, "");
  (*nearest)->rules = options->rules;
  /* Translators: %1$s says why no board with the wanted answer was made. */
  g_set_error (error, failure->domain, failure->code,
               _ ("%1$s. The nearest board found has the answer %2$s"), failure->message, answer);
  return NULL;
}

static gboolean
needs_search (const GsGeneratorOptions *options)
{
  const GsSetter *setter = gs_setter_get (options->kind);

  for (guint i = 0; i < setter->n_parameters; i++) {
    if (setter->parameters[i].type == GS_GENERATOR_SWITCH && options->values[i].on)
      return TRUE;
  }
  return options->answer != NULL;
}

static GsBoard *
make_board (const GsGeneratorOptions *options, GRand *rand, const GsBudget *budget,
            GsCase **nearest, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return NULL;
  if (options->difficulty != GS_DIFFICULTY_NONE)
    return make_puzzle (options, rand, budget, error);
  if (needs_search (options))
    return search_for_board (options, rand, budget, nearest, error);
  return gs_setter_get (options->kind)->new_random (options, rand);
}

static gboolean
check_options (const GsGeneratorOptions *options, guint count, GError **error)
{
  const GsSetter *setter = gs_setter_get (options->kind);
  const char *name = _ (gs_puzzle_get (options->kind)->name);

  if (setter == NULL) {
    g_set_error (error, GS_ERROR, GS_ERROR_INVALID, _ ("Gridsmith cannot generate %s boards"),
                 name);
    return FALSE;
  }
  if (options->difficulty != GS_DIFFICULTY_NONE && setter->make_puzzle == NULL) {
    g_set_error (error, GS_ERROR, GS_ERROR_INVALID,
                 _ ("Gridsmith cannot make %s boards of a given difficulty"), name);
    return FALSE;
  }
  /* A cell takes up to two bytes of text. */
  if ((guint64) options->rows * options->columns * count > GS_MAX_FILE_SIZE / 2) {
    g_set_error (error, GS_ERROR, GS_ERROR_TOO_LARGE,
                 _ ("So many boards of this size would not fit in a file of %d MiB"),
                 GS_MAX_FILE_SIZE >> 20);
    return FALSE;
  }
  return setter->check_order == NULL || setter->check_order (options, error);
}

GsDifficulty
gs_generate_get_difficulty (const GsGeneratorOptions *options, guint index, guint count)
{
  if (options->last_difficulty <= options->difficulty || count == 1)
    return options->difficulty;

  guint rise = options->last_difficulty - options->difficulty;

  /* With fewer puzzles than levels, the set still ends on the last. */
  return options->difficulty +
         (count > rise ? index * (rise + 1) / count : index * rise / (count - 1));
}

GPtrArray *
gs_generate (const GsGeneratorOptions *options, guint count, guint32 seed, const GsBudget *budget,
             GsCase **nearest, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) cases = gs_cases_new ();
  g_autoptr (GHashTable) boards = g_hash_table_new (gs_board_hash, gs_board_equal);
  guint max_repeats = options->from != NULL ? MAX_REPEATS_FROM_BOARD : MAX_REPEATS;
  GsGeneratorOptions one = *options;
  guint repeats = 0;

  if (options->from != NULL) {
    one.rows = options->from->rows;
    one.columns = options->from->columns;
  }
  if (!check_options (&one, count, error))
    return NULL;
  for (one.serial = seed; cases->len < count; one.serial++) {
    one.difficulty = gs_generate_get_difficulty (options, cases->len, count);

    g_autoptr (GsBoard) board = make_board (&one, rand, budget, nearest, error);

    if (board == NULL)
      return NULL;
    repeats = g_hash_table_contains (boards, board) ? repeats + 1 : 0;
    if (repeats == 0 || repeats > max_repeats) {
      g_ptr_array_add (cases, gs_case_new (board, ""));
      g_hash_table_add (boards, board);
      gs_budget_report (budget, (double) cases->len / count);
    }
  }
  gs_cases_set_rules (cases, options->rules);
  return g_steal_pointer (&cases);
}
