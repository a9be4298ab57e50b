/* Goes through the joined sets of seats that have few rivals. A valid group has at most K - T, so
 * on a board with few allies this meets far fewer sets than there are shapes. */
#pragma once

#include "lib/base/budget.h"
#include "lib/princesses/rules.h"

typedef struct GsSeatSearch GsSeatSearch;

/* Called for each set with at least min_allies allies that has just gained an ally or has exactly K
 * seats. Returning FALSE ends the search. */
typedef gboolean (*GsSeatSetFunc) (const GsSeatSearch *search, gpointer user_data);

typedef struct {
  guint max_seats; /* at most K + 1 */
  guint max_rivals;
  guint min_allies;
  GsSeatSetFunc func;
  gpointer user_data;
} GsSeatQuery;

struct GsSeatSearch {
  const GsBoard *board; /* borrowed; it may change between searches */
  guint group_size;
  guint min_s;
  const GsBudget *budget;

  /* Effort is counted in sets met and seats looked at, so unlike time it is the same on every run.
   */
  guint64 effort;
  guint64 max_effort;
  GError *error; /* the budget's; or GS_ERROR_OUT_OF_REACH, past max_effort */

  /* The set in hand, in the order in which it grew. */
  guint seats[GS_MAX_GROUP_SIZE + 1];
  guint n_seats;
  guint n_allies;

  /* Private. */
  GsSeatQuery query;
  guint64 next_check;
  guint8 *states;
  guint queue[3 * GS_MAX_GROUP_SIZE + 5];
};

/* The limit on effort starts at what takes a few tenths of a second. */
GsSeatSearch *gs_seat_search_new (const GsBoard *board, GsRules rules, const GsBudget *budget);
void gs_seat_search_free (GsSeatSearch *self);

/* Meets once each set that holds one of @roots, which are different seats: those with the first
 * root, then those with the second but not the first, and so on. FALSE if the search was ended by
 * the query's function or by an error. */
gboolean gs_seat_search_from (GsSeatSearch *self, const GsSeatQuery *query, const guint *roots,
                              guint n_roots);

/* The same from every ally in reading order, or from every seat if T is 0. */
gboolean gs_seat_search_all (GsSeatSearch *self, const GsSeatQuery *query);

/* The query that meets the valid groups. Its function must skip sets of fewer than K seats. */
GsSeatQuery gs_seat_search_ask_for_groups (const GsSeatSearch *self, GsSeatSetFunc func,
                                           gpointer user_data);

/* Writes the allies of the set in hand in reading order, or all its seats. Returns how many. */
guint gs_seat_search_sort (const GsSeatSearch *self, gboolean only_allies, guint *cells);

/* TRUE, handing it over, if the search has met an error. */
gboolean gs_seat_search_take_error (GsSeatSearch *self, GError **error);

/* The number of steps along rows and columns from one cell to another. */
static inline guint
gs_count_steps (const GsBoard *board, guint a, guint b)
{
  return ABS ((int) (a / board->columns) - (int) (b / board->columns)) +
         ABS ((int) (a % board->columns) - (int) (b % board->columns));
}

/* Whether one of @seats touches three others of them, as in a T or a +. */
gboolean gs_seats_branch (const GsBoard *board, const guint *seats, guint n_seats);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSeatSearch, gs_seat_search_free)
