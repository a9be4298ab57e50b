/* All three methods choose one seat with each move, until there are K. A move's value is the place
 * of that seat in the list from which it was chosen. */
#pragma once

#include "lib/princesses/rules.h"
#include "lib/princesses/trace.h"

#define GS_N_SIDES 4

typedef enum {
  GS_SEAT_CHOSEN = 1 << 0,
  GS_SEAT_SEEN = 1 << 1,    /* among the options, or once was */
  GS_SEAT_VISITED = 1 << 2, /* only while a leaf is judged */
} GsSeatFlags;

typedef struct {
  GsBoard *board;
  guint group_size;
  guint min_s;
  GArray *seats; /* their cells, in reading order */
  guint8 *flags; /* for each cell */

  GsTraceMove chosen[GS_MAX_GROUP_SIZE];
  guint n_chosen;
  guint n_allies;

  /* For growing: the seats next to the group, in the order found. */
  guint options[GS_N_SIDES * GS_MAX_GROUP_SIZE];
  guint n_options[GS_MAX_GROUP_SIZE + 1]; /* at each depth */
} GsPartialGroup;

gpointer gs_partial_group_new (const GsBoard *board, GsRules rules);
void gs_partial_group_free (gpointer state);
gboolean gs_partial_group_is_leaf (gconstpointer state);
void gs_partial_group_choose (gpointer state, GsTraceMove move);
void gs_partial_group_unchoose (gpointer state, GsTraceMove move);

/* The seats next to @cell whose flags, of those in @mask, are just @wanted; in reading order. */
guint gs_partial_group_find_neighbours (const GsPartialGroup *self, guint cell, guint mask,
                                        guint wanted, guint found[GS_N_SIDES]);

void gs_partial_group_forget_visits (GsPartialGroup *self);

/* Each move takes a seat from later in the list than the one before. */
guint gs_partial_group_get_first_place (const GsPartialGroup *self);

GsTraceMove gs_partial_group_get_later_seat (gconstpointer state, guint child);

/* Visits the chosen seats that are connected to @cell, and returns how many they are. */
guint gs_partial_group_flood (GsPartialGroup *self, guint cell);

GsTraceEvent gs_partial_group_judge_allies (gpointer state);

extern const GsTracePuzzle gs_seat_trace_puzzle;
extern const GsTraceMethod gs_seat_trace_combinations;
extern const GsTraceMethod gs_seat_trace_grow;
extern const GsTraceMethod gs_seat_trace_paths;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPartialGroup, gs_partial_group_free)
