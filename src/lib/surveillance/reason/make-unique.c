/* A beam search, one edit at a time. On a board of ordinary size every single edit is tried, so if
 * one is enough, it is found. After that the boards with the fewest spare facings go on, with edits
 * in line with a camera that can still turn. */
#include "lib/surveillance/reason/make-unique.h"

#include <glib/gi18n-lib.h>

#include "lib/surveillance/reason/solved.h"
#include "lib/surveillance/reason/wording.h"

#define ORDINARY_AREA 400
#define BEAM_WIDTH 4
#define MAX_FOCUS 3 /* with more cameras than this still free, edits are near the first alone */
#define MAX_FREE_CAMERAS 60
#define MAX_EDITS_TO_SPELL_OUT 3

/* The search gives up after solving boards of so many cells in all. */
#define MAX_EFFORT 15000000
#define EFFORT_PER_BOARD 200

typedef struct {
  GsBoard *board;
  GArray *free_cameras; /* the guint cells of those with several facings in best layouts */
  guint n_spare;        /* their facings, less one each */
  guint answer;
  guint n_changed;
  guint harm; /* how far the edits are from what a designer would do first */
} Variant;

typedef struct {
  const GsUniqueRequest *request;
  const GsBudget *budget;
  guint answer;       /* before any edit */
  GHashTable *tried;  /* of boards */
  GPtrArray *reached; /* the Variant items of this round */
  guint64 effort;
  GError *stopped;
} Search;

static void
variant_free (Variant *self)
{
  gs_board_unref (self->board);
  g_array_unref (self->free_cameras);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Variant, variant_free)

/* Walls are the least change to a puzzle, and a type 5 camera takes a question out of it. */
static guint
measure_harm (char before, char after)
{
  if (before == after)
    return 0;
  if (after == '5')
    return 8;
  if (gs_is_camera (before) != gs_is_camera (after))
    return 4;
  return gs_is_camera (after) ? 3 : after == GS_WALL ? 1 : 2;
}

/* NULL if the search has to stop. */
static Variant *
assess (Search *self, const GsBoard *board)
{
  const GsBoard *original = self->request->board;
  g_auto (GsSolvedBoard) solved = { 0 };

  self->effort += gs_board_area (board) + EFFORT_PER_BOARD;
  if (!gs_budget_check (self->budget, &self->stopped) ||
      !gs_solved_board_init (&solved, board, self->budget, &self->stopped))
    return NULL;

  g_autofree GsFacingSet *facings = gs_alternatives_list_facings (solved.alternatives);

  if (!gs_solved_board_check (&solved, &self->stopped))
    return NULL;

  Variant *variant = g_new0 (Variant, 1);

  variant->board = gs_board_ref (board);
  variant->free_cameras = g_array_new (FALSE, FALSE, sizeof (guint));
  variant->answer = solved.best->blind_cells;
  for (guint camera = 0; camera < solved.best->n_cameras; camera++) {
    guint cell = solved.best->cameras[camera].cell;

    variant->n_spare += __builtin_popcount (facings[camera]) - 1;
    if (!gs_facing_set_is_single (facings[camera]))
      g_array_append_val (variant->free_cameras, cell);
  }
  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    variant->n_changed += original->cells[cell] != board->cells[cell];
    variant->harm += measure_harm (original->cells[cell], board->cells[cell]);
  }

  /* A new blind cell spoils a puzzle whose goal is to watch them all. */
  variant->harm += variant->answer > self->answer ? 10 * (variant->answer - self->answer)
                                                  : MIN (self->answer - variant->answer, 2);
  return variant;
}

static void
try_cell (Search *self, const GsBoard *board, guint cell)
{
  guint image = gs_symmetry_get_image (self->request->symmetry, board, cell);

  for (const char *value = gs_puzzle_get (board->kind)->cells;
       *value != '\0' && self->stopped == NULL && self->effort <= MAX_EFFORT; value++) {
    GsBoard *edited = gs_board_copy (board);

    edited->cells[cell] = edited->cells[image] = *value;
    if (g_hash_table_contains (self->tried, edited)) {
      gs_board_unref (edited);
      continue;
    }
    g_hash_table_add (self->tried, edited);

    Variant *variant = assess (self, edited);

    if (variant != NULL)
      g_ptr_array_add (self->reached, variant);
  }
}

/* The camera's own cell, those that it can see, and the walls that end its view. */
static void
try_near (Search *self, const GsBoard *board, guint camera)
{
  try_cell (self, board, camera);
  for (guint side = 0; side < 4; side++) {
    guint cell = camera;

    for (guint n = gs_count_cells_beyond (board, camera, side);
         n > 0 && board->cells[cell] != GS_WALL; n--) {
      cell += gs_side_get_stride (board, side);
      try_cell (self, board, cell);
    }
  }
}

static void
try_edits (Search *self, const Variant *variant)
{
  const GsBoard *board = variant->board;
  guint n_free = variant->free_cameras->len;

  if (variant->n_changed == 0 && gs_board_area (board) <= ORDINARY_AREA) {
    for (guint cell = 0; cell < gs_board_area (board); cell++)
      try_cell (self, board, cell);
  }
  for (guint i = 0; i < (n_free <= MAX_FOCUS ? n_free : 1); i++)
    try_near (self, board, g_array_index (variant->free_cameras, guint, i));
}

static int
compare_variants (gconstpointer a, gconstpointer b)
{
  const Variant *first = *(Variant *const *) a;
  const Variant *second = *(Variant *const *) b;

  if (first->n_spare != second->n_spare)
    return first->n_spare < second->n_spare ? -1 : 1;
  if (first->n_changed != second->n_changed)
    return first->n_changed < second->n_changed ? -1 : 1;
  return (int) first->harm - (int) second->harm;
}

static char *
describe_edit (const GsBoard *before, const GsBoard *after, guint cell)
{
  g_autofree char *place = gs_describe_place (before, cell);
  char old = before->cells[cell];
  char new = after->cells[cell];

  if (new == GS_FLOOR)
    return old == GS_WALL ? g_strdup_printf (_ ("Remove the wall at %s."), place)
                          : g_strdup_printf (_ ("Remove the camera at %s."), place);
  if (new == GS_WALL)
    return old == GS_FLOOR ? g_strdup_printf (_ ("Put a wall at %s."), place)
                           : g_strdup_printf (_ ("Replace the camera at %s with a wall."), place);
  return gs_is_camera (old)
             ? g_strdup_printf (_ ("Change the camera at %1$s to type %2$c."), place, new)
             : g_strdup_printf (_ ("Put a type %2$c camera at %1$s."), place, new);
}

static char *
describe_edits (const GsBoard *before, const Variant *variant)
{
  guint n = variant->n_changed;

  if (n > MAX_EDITS_TO_SPELL_OUT)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Change %u cell.", "Change %u cells.", n),
                            n);

  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (n, g_free, TRUE);

  for (guint cell = 0; cell < gs_board_area (before); cell++) {
    if (before->cells[cell] != variant->board->cells[cell])
      g_ptr_array_add (sentences, describe_edit (before, variant->board, cell));
  }
  return g_strjoinv (" ", (char **) sentences->pdata);
}

static gboolean
changes_same_cells (const GsBoard *before, const GsBoard *a, const GsBoard *b)
{
  for (guint cell = 0; cell < gs_board_area (before); cell++) {
    if ((a->cells[cell] != before->cells[cell]) != (b->cells[cell] != before->cells[cell]))
      return FALSE;
  }
  return TRUE;
}

/* From the unique boards at the head of those reached; only the best for each set of cells. */
static GPtrArray *
suggest (const Search *self, GError **error)
{
  const GsUniqueRequest *request = self->request;
  g_autoptr (GPtrArray) suggestions = gs_suggestions_new ();

  for (guint i = 0; i < self->reached->len && suggestions->len < request->max_suggestions; i++) {
    const Variant *variant = self->reached->pdata[i];
    gboolean is_wanted = variant->n_spare == 0;
    GsDifficulty difficulty;

    for (guint j = 0; j < suggestions->len && is_wanted; j++)
      is_wanted = !changes_same_cells (request->board, variant->board,
                                       ((GsSuggestion *) suggestions->pdata[j])->board);
    if (!is_wanted)
      continue;

    /* A board too large to grade is still unique. */
    if (!gs_grade (variant->board, request->rules, self->budget, &difficulty, NULL) &&
        !gs_budget_check (self->budget, error))
      return NULL;
    g_ptr_array_add (suggestions,
                     gs_suggestion_new (request->board, variant->board,
                                        describe_edits (request->board, variant), difficulty));
  }
  return g_steal_pointer (&suggestions);
}

static const Variant *
get_best (const Search *self)
{
  return self->reached->len > 0 ? self->reached->pdata[0] : NULL;
}

static GPtrArray *
search_edits (Search *self, GError **error)
{
  guint n_spare = get_best (self)->n_spare;
  guint width = gs_board_area (self->request->board) <= ORDINARY_AREA ? BEAM_WIDTH : 1;
  guint fewest = n_spare;

  while (get_best (self) != NULL && get_best (self)->n_spare > 0) {
    g_autoptr (GPtrArray) beam = g_steal_pointer (&self->reached);

    self->reached = g_ptr_array_new_with_free_func ((GDestroyNotify) variant_free);
    for (guint i = 0; i < MIN (width, beam->len); i++)
      try_edits (self, beam->pdata[i]);
    if (self->stopped != NULL) {
      g_propagate_error (error, g_steal_pointer (&self->stopped));
      return NULL;
    }
    g_ptr_array_sort (self->reached, compare_variants);
    fewest = get_best (self) != NULL ? MIN (fewest, get_best (self)->n_spare) : fewest;
    gs_budget_report (self->budget, 1 - (double) fewest / n_spare);
  }
  if (get_best (self) != NULL)
    return suggest (self, error);
  g_set_error_literal (error, GS_ERROR, GS_ERROR_OUT_OF_REACH,
                       _ ("No small change was found that leaves one best layout"));
  return NULL;
}

GPtrArray *
gs_surveillance_make_unique (const GsUniqueRequest *request, const GsBudget *budget, GError **error)
{
  g_autoptr (GHashTable) tried =
      g_hash_table_new_full (gs_board_hash, gs_board_equal, (GDestroyNotify) gs_board_unref, NULL);
  Search self = { request, budget, .tried = tried };
  g_autoptr (Variant) start = assess (&self, request->board);

  if (start == NULL) {
    g_propagate_error (error, self.stopped);
    return NULL;
  }
  if (start->n_spare == 0)
    return gs_suggestions_new ();
  if (start->free_cameras->len > MAX_FREE_CAMERAS) {
    g_set_error (error, GS_ERROR, GS_ERROR_OUT_OF_REACH,
                 _ ("Too many cameras can face more than one way: %1$u, and the limit is %2$u"),
                 start->free_cameras->len, MAX_FREE_CAMERAS);
    return NULL;
  }
  self.answer = start->answer;
  self.reached = g_ptr_array_new_with_free_func ((GDestroyNotify) variant_free);
  g_hash_table_add (tried, gs_board_ref (request->board));
  g_ptr_array_add (self.reached, g_steal_pointer (&start));

  GPtrArray *suggestions = search_edits (&self, error);

  g_ptr_array_unref (self.reached);
  return suggestions;
}
