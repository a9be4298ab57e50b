/* A test set is a sample, the puzzle's edge cases, the puzzle's own test cases, and then a small
 * board for whatever mistake all of those miss. If that makes too many, edge cases give way, but
 * only those that were not the first to expose something. So the limit never costs a mistake. */
#include "lib/setter/test-set.h"

#include <glib/gi18n-lib.h>

#define DRAWS 300
#define MAX_EMPTY_ROUNDS 40 /* of that many draws, for a mistake that is known to show */
#define MAX_VARIANTS 32     /* of one mistake */

char *
gs_name_catch (const char *culprit)
{
  /* Translators: the name of a case; %s is the name of a mistake or of a file. */
  return g_strdup_printf (_ ("Catches: %s"), culprit);
}

/* Variants of one mistake that no case has exposed yet. */
typedef struct {
  const GsMistake *mistake;
  guint n_variants;
  guint variants[MAX_VARIANTS];
} Unexposed;

static Unexposed
list_parts (const GsMistake *mistake, guint parts)
{
  Unexposed self = { .mistake = mistake };

  for (guint i = 0; i < MAX (mistake->n_parts, 1); i++) {
    if (parts >> i & 1)
      self.variants[self.n_variants++] = mistake->n_parts > 0 ? 1U << i : 0;
  }
  return self;
}

/* Each part on its own, or else the usual variant and some others. A board that exposes one order
 * of trying things may well let another through. */
static Unexposed
list_variants (const GsMistake *mistake, GRand *rand)
{
  Unexposed self = list_parts (mistake, gs_mistake_all_parts (mistake));

  for (guint i = 1; mistake->n_parts == 0 && i < MIN (mistake->n_variants, MAX_VARIANTS); i++)
    self.variants[self.n_variants++] =
        mistake->n_variants <= MAX_VARIANTS ? i : gs_random_below (rand, mistake->n_variants);
  return self;
}

static Unexposed
without_exposed (const Unexposed *self, const GsQuestion *question)
{
  Unexposed rest = { .mistake = self->mistake };

  for (guint i = 0; i < self->n_variants; i++) {
    if (!gs_mistake_shows (self->mistake, self->variants[i], question))
      rest.variants[rest.n_variants++] = self->variants[i];
  }
  return rest;
}

/* Of some random boards, the one that exposes most, and of those the smallest. */
static GsBoard *
draw_catch (GsKind kind, GsRules rules, Unexposed *unexposed, gboolean light, GRand *rand,
            const GsBudget *budget)
{
  GsBoard *best = NULL;
  Unexposed best_rest = *unexposed;

  for (guint i = 0; i < DRAWS && gs_budget_check (budget, NULL); i++) {
    g_autoptr (GsBoard) board = gs_setter_get (kind)->new_varied (rand, light);
    gboolean is_smaller = best != NULL && gs_board_area (board) < gs_board_area (best);
    GsQuestion question;

    if (best_rest.n_variants == 0 && !is_smaller)
      continue;
    if (!gs_question_init (&question, board, rules, budget) ||
        unexposed->mistake->predict (&question, 0) == GS_NO_PREDICTION)
      break;

    Unexposed rest = without_exposed (unexposed, &question);

    if (rest.n_variants < best_rest.n_variants ||
        (rest.n_variants == best_rest.n_variants && is_smaller)) {
      g_clear_pointer (&best, gs_board_unref);
      best = g_steal_pointer (&board);
      best_rest = rest;
    }
  }
  *unexposed = best_rest;
  return best;
}

static void
add_catches (GPtrArray *cases, GsKind kind, GsRules rules, Unexposed *unexposed, GRand *rand,
             const GsBudget *budget)
{
  g_autofree char *name = gs_name_catch (_ (unexposed->mistake->name));

  /* Under the contest's rules every mistake shows on some board, so it is worth going on. */
  guint max_empty_rounds = gs_rules_equal (rules, gs_contest_rules (kind)) ? MAX_EMPTY_ROUNDS : 1;

  for (guint empty_rounds = 0; unexposed->n_variants > 0 && empty_rounds < max_empty_rounds;) {
    g_autoptr (GsBoard) board =
        draw_catch (kind, rules, unexposed, empty_rounds % 2 == 0, rand, budget);

    /* If the board is there already, that case does the catching. */
    if (board == NULL)
      empty_rounds++;
    else if (gs_cases_add_distinct (cases, board, name))
      ((GsCase *) cases->pdata[cases->len - 1])->rules = rules;
  }
}

guint
gs_generate_catches (GPtrArray *cases, GsKind kind, GsRules rules, const GsMistake *mistake,
                     guint parts, guint32 seed, const GsBudget *budget)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Unexposed unexposed = list_parts (mistake, parts);
  guint left = 0;

  add_catches (cases, kind, rules, &unexposed, rand, budget);
  for (guint i = 0; i < unexposed.n_variants; i++)
    left |= MAX (unexposed.variants[i], 1);
  return left;
}

static void
add_literal (GPtrArray *cases, GsKind kind, const char *literal, const char *name)
{
  g_autoptr (GsBoard) board = gs_board_new_from_literal (kind, literal);

  gs_cases_add_distinct (cases, board, name);
}

/* Crosses off what @item exposes, from an array of Unexposed, and says whether that is anything. */
static gboolean
cross_off (GArray *mistakes, const GsCase *item, const GsBudget *budget)
{
  GsQuestion question;
  gboolean exposes = FALSE;

  if (!gs_question_init (&question, item->board, item->rules, budget))
    return FALSE;
  for (guint i = 0; i < mistakes->len && gs_budget_check (budget, NULL); i++) {
    Unexposed *unexposed = &g_array_index (mistakes, Unexposed, i);
    Unexposed rest = without_exposed (unexposed, &question);

    exposes |= rest.n_variants < unexposed->n_variants;
    *unexposed = rest;
  }
  return exposes;
}

GPtrArray *
gs_generate_test_set (GsKind kind, GsRules rules, guint32 seed, const GsBudget *budget,
                      GError **error)
{
  const GsSetter *setter = gs_setter_get (kind);

  if (setter == NULL || setter->sample == NULL) {
    g_set_error (error, GS_ERROR, GS_ERROR_INVALID, _ ("Gridsmith cannot make a test set for %s"),
                 _ (gs_puzzle_get (kind)->name));
    return NULL;
  }

  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) cases = gs_cases_new ();
  g_autoptr (GArray) mistakes = g_array_new (FALSE, FALSE, sizeof (Unexposed));
  g_autoptr (GPtrArray) spare = g_ptr_array_new ();

  add_literal (cases, kind, setter->sample, _ ("Sample"));
  ((GsCase *) cases->pdata[0])->sample = TRUE;
  for (const GsEdgeCase *edge = setter->edge_cases; edge->name != NULL; edge++)
    add_literal (cases, kind, edge->literal, _ (edge->name));

  guint end_of_edge_cases = cases->len;

  setter->add_test_cases (cases, rand);
  gs_cases_set_rules (cases, rules);
  for (const GsMistake *mistake = setter->mistakes; mistake->id != NULL; mistake++) {
    Unexposed unexposed = list_variants (mistake, rand);

    g_array_append_val (mistakes, unexposed);
  }

  /* The sample does not count: a program is fixed until it passes that. */
  for (guint i = 1; i < cases->len; i++) {
    if (!cross_off (mistakes, cases->pdata[i], budget) && i < end_of_edge_cases)
      g_ptr_array_add (spare, cases->pdata[i]);
  }
  for (guint i = 0; i < mistakes->len; i++) {
    guint first_new = cases->len;

    add_catches (cases, kind, rules, &g_array_index (mistakes, Unexposed, i), rand, budget);
    for (guint added = first_new; added < cases->len; added++)
      cross_off (mistakes, cases->pdata[added], budget);
  }
  while (cases->len > GS_TEST_SET_MAX_CASES && spare->len > 0)
    g_ptr_array_remove (cases, g_ptr_array_steal_index (spare, spare->len - 1));
  return gs_budget_check (budget, error) ? g_steal_pointer (&cases) : NULL;
}
