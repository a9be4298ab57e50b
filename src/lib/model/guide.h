/* A puzzle as it is told to a child who has the picture in front of them: the words of the Play
 * view, the web page and the booklet. A puzzle may have one, as GsPuzzle.guide. */
#pragma once

#include "lib/base/count.h"
#include "lib/model/puzzle.h"

#define GS_MARK_NONE '.'
#define GS_MARK_RINGED '?' /* a cell that the caption points out */

/* A small board in the middle of play. Lists of these end with a NULL board. */
typedef struct {
  const char *board;   /* for gs_board_new_from_literal() */
  const char *marks;   /* laid out like @board: one of the above, or a move, for each cell */
  const char *caption; /* to be translated */
} GsIllustration;

typedef struct GsGuide {
  /* Translated, a rule in each string. @rules is NULL for a set of cases whose rules differ. */
  GStrv (*tell_rules) (const GsRules *rules);

  const GsIllustration *key; /* what each thing on the board is */
  const char *example_intro; /* to be translated */
  const GsIllustration *example;

  /* What to do, without the answer; to be translated. */
  const char *task;

  /* What to do on a board with this proven @answer, translated and without a full stop, such as
   * "Watch every cell" or "Find all 3 groups". */
  char *(*describe_goal) (const mpz_t answer);

  /* The number that the player must reach. It is the answer, unless that is too much to ask. */
  guint (*get_target) (const mpz_t answer);
} GsGuide;
