/* The sets of allies that a person has to try on a board, and the difficulty that comes of them.
 * docs/reasoning.md defines the levels. */
#pragma once

#include "lib/princesses/reason/seat-search.h"
#include "lib/reason/difficulty.h"

/* With more groups than this, finding them all is no puzzle, and a board has no level. */
#define GS_MAX_PUZZLE_GROUPS 50

#define GS_MAX_ALLY_SETS 200

/* Allies that are exactly those of some valid group, or T allies that K + 1 seats can join. Seats
 * join a set when they hold all its allies and no other. */
typedef struct {
  guint *allies; /* in reading order */
  guint n_allies;
  guint *seats; /* one of its groups, or failing that the fewest seats that join it */
  guint n_seats;
  guint fewest_seats; /* that join it; K + 1 for a near miss */
  guint n_groups;
  gboolean has_line; /* one of its groups does not branch */
} GsAllySet;

typedef enum {
  GS_ALLY_TOO_FAR,   /* K joined seats with it hold fewer than T - 1 allies */
  GS_ALLY_ONE_SHORT, /* they hold T - 1 at most, and it is in no set */
  GS_ALLY_IN_SET,
} GsAllyRole;

typedef struct {
  GsSeatSearch *search; /* borrowed */
  GsAllySet sets[GS_MAX_ALLY_SETS];
  guint n_sets;
  gboolean has_all_sets; /* FALSE if there are more than fit */
  guint n_groups;
  guint8 *roles; /* a GsAllyRole for each cell that holds an ally */
  guint *storage;
} GsAllySets;

/* T is from 1 to K. */
GsAllySets *gs_ally_sets_new (GsSeatSearch *search);
void gs_ally_sets_free (GsAllySets *self);

/* Finds them for the search's board as it is now. FALSE, with only a part found, if the search
 * failed or there are more than @max_groups groups. */
gboolean gs_ally_sets_find (GsAllySets *self, guint max_groups);

/* Whether there is a set that has groups, all of which branch. */
gboolean gs_ally_sets_need_branch (const GsAllySets *self);

/* The measure of difficulty. */
guint gs_ally_sets_count_points (const GsAllySets *self);

GsDifficulty gs_ally_sets_grade (const GsAllySets *self);

/* The points that a level starts at; for GS_N_DIFFICULTIES, more than any board has. */
guint gs_level_get_least_points (GsDifficulty level);

/* The most groups that a puzzle of a level can have. */
guint gs_level_get_most_groups (GsDifficulty level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsAllySets, gs_ally_sets_free)
