/* Models of the mistakes that people make: what a program with just that bug would print. */
#pragma once

#include "lib/base/budget.h"
#include "lib/solve/solution.h"

/* The models search as plainly as the programs do, so they decline what is too much work. */
#define GS_MODEL_MAX_AREA 4096
#define GS_MODEL_MAX_STEPS (1 << 22)
#define GS_NO_PREDICTION G_MININT64

/* A board with its right answer. Borrows the board. */
typedef struct {
  const GsBoard *board;
  GsRules rules;
  gint64 right;
} GsQuestion;

typedef struct {
  const char *id;
  const char *name;      /* to be translated */
  const char *diagnosis; /* to be translated: a sentence for the program's author */
  const char *remedy;    /* to be translated */

  /* Programs differ in details that change their answers, such as the order in which they try
   * things. Each variant is one choice of those, and 0 is the usual one. */
  guint n_variants;
  gint64 (*predict) (const GsQuestion *question, guint variant);

  /* Optional, for programs that differ in more ways than variants can list. Whether one of them
   * could print @answer, which is not the predicted one. */
  gboolean (*allows) (const GsQuestion *question, guint variant, gint64 answer);

  /* Optional. Whether the wrong @answer comes about as the diagnosis says, and not by a side effect
   * of the mistake. Only such a board is shown to the program's author. */
  gboolean (*is_typical) (const GsQuestion *question, gint64 answer);

  /* Optional. A variant is then a set of independent parts, a bit each, and a test set has caught
   * the mistake only when it has caught every part on its own. */
  guint n_parts;
  char *(*describe_parts) (guint parts);
} GsMistake;

/* FALSE if @board is beyond the models, or was not solved within @budget, which may be NULL. */
gboolean gs_question_init (GsQuestion *self, const GsBoard *board, GsRules rules,
                           const GsBudget *budget);

/* The same for a board that is solved already. */
gboolean gs_question_init_from_solution (GsQuestion *self, const GsSolution *solution);

/* Whether the model gives a wrong answer. */
gboolean gs_mistake_shows (const GsMistake *self, guint variant, const GsQuestion *question);

/* Whether the model could have printed @answer. */
gboolean gs_mistake_explains (const GsMistake *self, guint variant, const GsQuestion *question,
                              gint64 answer);

/* Whether @answer is wrong in the way that the diagnosis describes. */
gboolean gs_mistake_is_typical (const GsMistake *self, const GsQuestion *question, gint64 answer);

/* A mistake that is not made of parts has one. */
guint gs_mistake_all_parts (const GsMistake *self);

/* Those of @parts that @question catches. */
guint gs_mistake_parts_caught (const GsMistake *self, guint parts, const GsQuestion *question);
