#include "lib/princesses/reason/sort-groups.h"

#include "lib/base/count.h"

#include <glib/gi18n-lib.h>

#define MAX_DEPTH 4

/* The groups that start the same way. Where T is 0 a group need have no ally, so its first seats
 * take the place of its first allies. */
typedef struct {
  guint start[MAX_DEPTH]; /* at a depth of 0, just the row of the first */
  guint n_groups;
  guint example[GS_MAX_GROUP_SIZE];
} Pile;

typedef struct {
  const GsBoard *board;
  gboolean by_allies;
  guint depth;
  guint max_piles;
  GArray *piles;
} Sorting;

/* The groups come up in the order of their first allies, so only the last few piles can match. */
static Pile *
find_pile (const Sorting *self, const guint *start)
{
  for (guint i = self->piles->len; i > 0; i--) {
    Pile *pile = &g_array_index (self->piles, Pile, i - 1);

    if (pile->start[0] != start[0])
      break;
    if (memcmp (pile->start, start, sizeof pile->start) == 0)
      return pile;
  }
  return NULL;
}

static gboolean
sort_group (const GsSeatSearch *search, gpointer data)
{
  Sorting *self = data;
  guint cells[GS_MAX_GROUP_SIZE];
  guint start[MAX_DEPTH] = { search->seats[0] };

  if (search->n_seats < search->group_size)
    return TRUE;
  if (self->depth == 0) {
    start[0] /= self->board->columns;
  } else if (self->depth > 1) {
    gs_seat_search_sort (search, self->by_allies, cells);
    memcpy (start, cells, self->depth * sizeof *start);
  }

  Pile *pile = find_pile (self, start);

  if (pile == NULL) {
    if (self->piles->len == self->max_piles)
      return FALSE;
    g_array_set_size (self->piles, self->piles->len + 1);
    pile = &g_array_index (self->piles, Pile, self->piles->len - 1);
    memcpy (pile->start, start, sizeof start);
    gs_seat_search_sort (search, FALSE, pile->example);
  }
  pile->n_groups++;
  return TRUE;
}

static int
compare_piles (gconstpointer a, gconstpointer b)
{
  const guint *first = ((const Pile *) a)->start;
  const guint *second = ((const Pile *) b)->start;
  guint i = 0;

  while (i + 1 < MAX_DEPTH && first[i] == second[i])
    i++;
  return (int) first[i] - (int) second[i];
}

static char *
describe_sorting (const Sorting *self)
{
  if (self->depth == 0)
    return g_strdup (self->by_allies ? _ ("Sort the groups by the row of their first ally.")
                                     : _ ("Sort the groups by the row of their first seat."));
  if (self->depth == 1)
    return g_strdup (self->by_allies ? _ ("Sort the groups by their first ally.")
                                     : _ ("Sort the groups by their first seat."));
  return g_strdup_printf (self->by_allies ? _ ("Sort the groups by their first %u allies.")
                                          : _ ("Sort the groups by their first %u seats."),
                          self->depth);
}

static GsSeatStep *
introduce (const Sorting *self)
{
  GsSeatStep *step = gs_seat_step_new (GS_SEAT_STEP_REMARK, "sort", NULL, 0);

  step->base.look = g_strdup (
      self->by_allies ? _ ("Many groups are easier to count when they are sorted.")
                      : _ ("A group needs no ally here, so every shape that fits is a group."));
  step->base.why = g_strdup (_ (
      "Read the board like a page, row by row. Every group starts in just one way, so none will be counted twice."));
  step->base.move = describe_sorting (self);
  return step;
}

static char *
describe_start (const Sorting *self, const Pile *pile)
{
  if (self->depth == 0)
    return g_strdup_printf (self->by_allies ? _ ("Take the groups whose first ally is in row %u.")
                                            : _ ("Take the groups whose first seat is in row %u."),
                            pile->start[0] + 1);
  if (self->depth == 1) {
    g_autofree char *seat = gs_name_seat (self->board, pile->start[0]);

    return g_strdup_printf (self->by_allies ? _ ("Take the groups whose first ally is at %s.")
                                            : _ ("Take the groups whose first seat is at %s."),
                            seat);
  }

  g_autofree char *seats = gs_name_seats (self->board, pile->start, self->depth);

  return g_strdup_printf (self->by_allies
                              ? _ ("Take the groups whose first allies are (row, column): %s.")
                              : _ ("Take the groups whose first seats are (row, column): %s."),
                          seats);
}

static GsSeatStep *
count_pile (const Sorting *self, const Pile *pile, guint group_size, guint total)
{
  GsSeatStep *step = gs_seat_step_new (GS_SEAT_STEP_COUNT, "count", pile->start, self->depth);
  g_autofree char *count = gs_number_format (pile->n_groups);
  g_autofree char *so_far = gs_number_format (total);
  g_autofree char *example = gs_name_seats (self->board, pile->example, group_size);

  step->groups = pile->n_groups;
  g_array_append_vals (step->seats, pile->example, group_size);
  step->base.look = describe_start (self, pile);
  step->base.why = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "There is just %1$s: %2$s.",
                                                 "There are %1$s, such as %2$s.", pile->n_groups),
                                    count, example);
  step->base.move = g_strdup_printf (_ ("That makes %s so far."), so_far);
  return step;
}

static GsSeatStep *
conclude (guint total)
{
  GsSeatStep *step = gs_seat_step_new (GS_SEAT_STEP_REMARK, "no-more", NULL, 0);

  step->base.look = g_strdup (_ ("Look at the starts that are left."));
  step->base.why = g_strdup (_ ("None of them can be filled up to a valid group."));
  step->base.move =
      g_strdup (total > 0 ? _ ("So there are no more groups.") : _ ("So there is no group."));
  return step;
}

gboolean
gs_explain_by_sorting (GsExplanation *explanation, GsSeatSearch *search, guint max_steps,
                       GError **error)
{
  g_autoptr (GArray) piles = g_array_new (FALSE, TRUE, sizeof (Pile));
  Sorting self = { search->board, search->min_s > 0, .max_piles = max_steps - 2, .piles = piles };
  GsSeatQuery query = gs_seat_search_ask_for_groups (search, sort_group, &self);
  guint total = 0;

  self.depth = MIN (self.by_allies ? search->min_s : search->group_size, MAX_DEPTH);
  while (!gs_seat_search_all (search, &query)) {
    if (gs_seat_search_take_error (search, error))
      return FALSE;
    if (self.depth-- == 0) {
      g_set_error (error, GS_ERROR, GS_ERROR_OUT_OF_REACH,
                   _ ("This board has groups in more than %u rows, which is too many to explain"),
                   self.max_piles);
      return FALSE;
    }
    g_array_set_size (piles, 0);
  }

  g_array_sort (piles, compare_piles);
  g_ptr_array_add (explanation->steps, introduce (&self));
  for (guint i = 0; i < piles->len; i++) {
    const Pile *pile = &g_array_index (piles, Pile, i);

    total += pile->n_groups;
    g_ptr_array_add (explanation->steps, count_pile (&self, pile, search->group_size, total));
  }
  g_ptr_array_add (explanation->steps, conclude (total));
  return TRUE;
}
