/* Tries every facing of every camera, skipping the branches that cannot reach the best value. */
#include "lib/surveillance/solver.h"

#define MAX_LISTED_BYTES (1 << 20)

struct GsBestLayouts {
  GsLayout *first;
  GByteArray *facings; /* of the others, one after another */
  gboolean complete;
};

typedef struct {
  const GsRequest *request;
  GsLayout *best;
  GsBestLayouts *listed; /* when set, ties are listed rather than skipped */
  guint16 *watchers;     /* for each cell */
  guint8 *facings;
  guint *gain_left; /* the most that the cameras from each one on can add */
  guint blind;
  guint lower_bound;
} Search;

static void
watch (Search *self, guint cell, guint facing, int change)
{
  const GsBoard *board = self->request->board;

  for (guint direction = GS_NORTH; direction <= GS_WEST; direction <<= 1) {
    int row = (int) (cell / board->columns);
    int column = (int) (cell % board->columns);

    while ((facing & direction) && gs_board_contains (board, row, column) &&
           gs_board_get (board, row, column) != GS_WALL) {
      guint16 *watchers = &self->watchers[row * board->columns + column];

      if (gs_board_get (board, row, column) == GS_FLOOR) {
        self->blind -= *watchers == 0;
        *watchers += change;
        self->blind += *watchers == 0;
      }
      row += gs_direction_row_step (direction);
      column += gs_direction_column_step (direction);
    }
  }
}

static void
clear_best_layouts (gpointer data)
{
  GsBestLayouts *self = data;

  gs_layout_unref (self->first);
  g_byte_array_unref (self->facings);
}

static void
clear_solution (gpointer data)
{
  GsSurveillanceSolution *self = data;

  gs_layout_unref (self->layout);
  if (self->best_layouts != NULL)
    g_atomic_rc_box_release_full (self->best_layouts, clear_best_layouts);
}

static GsSurveillanceSolution *
solution_new (const Search *search, gboolean proven)
{
  GsSurveillanceSolution *self = gs_solution_alloc (sizeof *self, clear_solution,
                                                    search->request->board, search->request->rules);

  self->layout = gs_layout_ref (search->best);
  self->base.has_answer = TRUE;
  self->base.proven = proven;
  mpz_set_ui (self->base.answer, search->best->blind_cells);
  mpz_set_ui (self->base.lower_bound, proven ? search->best->blind_cells : search->lower_bound);
  return self;
}

/* FALSE when there is no need to go on. */
static gboolean
take_layout (Search *self)
{
  guint n = self->best->n_cameras;

  if (self->listed != NULL) {
    for (guint i = 0; i < n; i++) {
      if (self->facings[i] != self->best->cameras[i].facing) {
        g_byte_array_append (self->listed->facings, self->facings, n);
        break;
      }
    }
    return self->listed->facings->len < MAX_LISTED_BYTES;
  }

  gs_layout_unref (self->best);
  self->best = gs_layout_new (self->request->board, self->facings);
  if (self->request->interim != NULL && n > GS_CONTEST_CAMERAS) {
    g_autoptr (GsSolution) interim = &solution_new (self, FALSE)->base;

    self->request->interim (interim, self->request->interim_data);
  }
  return TRUE;
}

static gboolean
is_hopeless (const Search *self, guint depth)
{
  guint gain = MIN (self->blind, self->gain_left[depth]);

  return MAX (self->blind - gain, self->lower_bound) >=
         self->best->blind_cells + (self->listed != NULL);
}

static gboolean
try_facings (Search *self, GError **error)
{
  guint n = self->best->n_cameras;
  g_autofree guint8 *turns = g_new0 (guint8, n + 1);
  guint depth = 0;

  for (guint step = 1;; step++) {
    if (step % 256 == 0 && !gs_budget_check (&self->request->budget, error))
      return FALSE;
    if (depth == n && !is_hopeless (self, n) && !take_layout (self))
      return FALSE;
    if (depth < n && turns[depth] < gs_camera_n_facings (self->best->cameras[depth].type) &&
        !is_hopeless (self, depth)) {
      self->facings[depth] = gs_camera_facing (self->best->cameras[depth].type, turns[depth]++);
      watch (self, self->best->cameras[depth].cell, self->facings[depth], 1);
      turns[++depth] = 0;
    } else if (depth-- > 0) {
      watch (self, self->best->cameras[depth].cell, self->facings[depth], -1);
    } else {
      return TRUE;
    }
  }
}

static gboolean
search (Search *self, GError **error)
{
  const GsLayout *start = self->best;
  guint area = gs_board_area (start->board);
  g_autofree guint16 *watchers = self->watchers = g_new0 (guint16, area);
  g_autofree guint8 *facings = self->facings = g_new0 (guint8, start->n_cameras + 1);
  g_autofree guint *gain_left = self->gain_left = g_new0 (guint, start->n_cameras + 1);

  self->blind = start->floor_cells;
  for (guint cell = 0; cell < area; cell++)
    self->lower_bound += start->board->cells[cell] == GS_FLOOR && start->sight[cell] == 0;
  for (guint i = start->n_cameras; i-- > 0;) {
    const GsCamera *camera = &start->cameras[i];

    if (!gs_budget_check (&self->request->budget, error))
      return FALSE;
    for (guint turns = 0; turns < gs_camera_n_facings (camera->type); turns++) {
      watch (self, camera->cell, gs_camera_facing (camera->type, turns), 1);
      gain_left[i] = MAX (gain_left[i], gain_left[i + 1] + start->floor_cells - self->blind);
      watch (self, camera->cell, gs_camera_facing (camera->type, turns), -1);
    }
  }
  return try_facings (self, error);
}

static GsSolution *
solve (gpointer context, const GsRequest *request)
{
  Search state = { .request = request, .best = gs_layout_new (request->board, NULL) };
  GError *error = NULL;
  GsSurveillanceSolution *solution = solution_new (&state, search (&state, &error));

  solution->base.stopped = error;
  gs_layout_unref (state.best);
  return &solution->base;
}

static GsSolution *
add_extras (gpointer context, const GsSolution *proven, const GsBudget *budget)
{
  GsRequest request = { .board = proven->board, .rules = proven->rules, .budget = *budget };
  GsBestLayouts *listed = g_atomic_rc_box_new0 (GsBestLayouts);
  Search state = { &request, gs_surveillance_solution (proven)->layout, .listed = listed };
  GsSurveillanceSolution *solution = solution_new (&state, TRUE);

  listed->first = gs_layout_ref (state.best);
  listed->facings = g_byte_array_new ();
  listed->complete = search (&state, &solution->base.stopped);
  if (listed->complete || listed->facings->len > 0) {
    solution->best_layouts = listed;
    solution->uniqueness = listed->facings->len > 0 ? GS_UNIQUENESS_SEVERAL : GS_UNIQUENESS_UNIQUE;
  } else {
    g_atomic_rc_box_release_full (listed, clear_best_layouts);
  }
  return &solution->base;
}

gboolean
gs_best_layouts_count (const GsBestLayouts *self, mpz_t count)
{
  mpz_set_ui (count, 1 + self->facings->len / MAX (self->first->n_cameras, 1));
  return self->complete;
}

GsLayout *
gs_best_layouts_get (const GsBestLayouts *self, const mpz_t index)
{
  gsize i = mpz_get_ui (index);

  if (i == 0)
    return gs_layout_ref (self->first);
  return gs_layout_new (self->first->board, self->facings->data + (i - 1) * self->first->n_cameras);
}

static gpointer
context_new (void)
{
  return NULL;
}

const GsSolverMethods gs_surveillance_solver = { context_new, g_free, solve, add_extras };
