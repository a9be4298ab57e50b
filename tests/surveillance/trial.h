/* Boards and problems for trying the stages of the search on. */
#pragma once

#include "lib/surveillance/search/model.h"
#include "lib/surveillance/search/prove.h"
#include "lib/surveillance/search/split.h"

typedef struct {
  GsBoard *board;
  GsBudget budget;
  GsSearchJob job;
  GsSearchWork work;
  GsModel model;
} Trial;

/* Takes @board. */
Trial *trial_new (GsBoard *board, GsTechniques disabled);
void trial_free (Trial *self);

/* Splits the board's problem, with every option allowed. */
GsSplit trial_split (Trial *self, GsKeep keep);

/* Cameras of @types and walls are each so many in a thousand cells. */
GsBoard *scattered_office (guint32 seed, guint rows, guint columns, guint cameras, guint walls,
                           const char *types);

/* An open hall that no solve proves in the time of a test. */
GsBoard *hard_office (void);

/* Proves @board on one thread and returns its answer, recounted. */
guint proven_answer (const GsBoard *board, GsTechniques disabled);

/* Step through every layout among @options; FALSE after the last. */
GsPick *first_picks (const GsProblem *problem, const GsOptions *options, GsSearchWork *work);
gboolean next_picks (const GsProblem *problem, const GsOptions *options, GsPick *picks);
GsPick *random_picks (const GsProblem *problem, const GsOptions *options, GsSearchWork *work);

/* The least cost among @options, by trying them all. @n_best may be NULL. */
guint least_cost (const GsProblem *problem, const GsOptions *options, guint *n_best,
                  GsSearchWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trial, trial_free)
