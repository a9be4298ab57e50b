/* Each fact of the whole is now a fact of the part, or settled, or lost to another part. A cut
 * stays true when facts are replaced by what they are now; one with a lost fact is left behind. */
#include "lib/surveillance/search/warm-start.h"

#define LOST GS_NONE

typedef struct {
  GsRelaxation *child;
  const GsRelaxation *parent;
  const GsSplit *split;
  guint part;
  GsLiteral *images; /* for each column of the parent */
} Transfer;

static void
inherit_choice (Transfer *self, guint choice)
{
  GsImage image = self->split->choice_images[choice];
  GsOptions left = self->split->reduction.options[choice];
  float values[GS_N_OPTIONS];
  float total = 0;

  for (guint option = 0; option < GS_N_OPTIONS; option++) {
    self->images[gs_option_column (choice, option)] =
        !gs_options_have (left, option) ? GS_FALSE
        : gs_options_count (left) == 1  ? GS_TRUE
        : image.part != self->part      ? LOST
                                   : gs_relaxation_literal (self->child, image.index, 1 << option);
  }
  if (image.part != self->part)
    return;

  GS_FOR_EACH_OPTION (option, left)
    total += values[option] = 1e-3F + gs_relaxation_option_value (self->parent, choice, option);
  GS_FOR_EACH_OPTION (option, left)
    self->child->values[gs_option_column (image.index, option)] = values[option] / total;
}

static GsLiteral
image_of_gap (const Transfer *self, guint gap)
{
  GsImage image = self->split->gap_images[gap];

  if (self->split->reduction.states[gap] != GS_GAP_OPEN)
    return self->split->reduction.states[gap] == GS_GAP_UNWATCHED ? GS_TRUE : GS_FALSE;
  return image.part == self->part ? self->child->gaps[image.index].unwatched : LOST;
}

static void
inherit_gap (Transfer *self, guint gap)
{
  const GsGapFacts *old = &self->parent->gaps[gap];
  GsImage image = self->split->gap_images[gap];
  guint32 row = image.part == self->part ? self->child->gaps[image.index].row : GS_NONE;

  self->images[self->parent->first_gap_column + gap] = image_of_gap (self, gap);
  if (row != GS_NONE && old->row != GS_NONE) {
    self->child->rows[row].price += self->parent->rows[old->row].price;
    self->child->values[self->child->first_gap_column + image.index] =
        gs_relaxation_value (self->parent, old->unwatched);
  }
}

static void
inherit_crossing (Transfer *self, guint crossing, GsLiteral a, GsLiteral b)
{
  guint old_slot = self->parent->slots[crossing];
  guint old_column = self->parent->first_crossing_column + old_slot;

  if (MIN (a, b) == GS_FALSE) {
    self->images[old_column] = GS_FALSE;
  } else if (MIN (a, b) == GS_TRUE || MAX (a, b) == LOST) {
    self->images[old_column] = MAX (a, b);
  } else {
    guint slot = self->child->slots[self->split->crossing_images[crossing]];

    self->images[old_column] = gs_relaxation_blind (self->child, slot);
    self->child->crossing_prices[slot] += self->parent->crossing_prices[old_slot];
    self->child->values[self->child->first_crossing_column + slot] =
        self->parent->values[old_column];
  }
}

static void
inherit_cut (Transfer *self, const GsRelaxationRow *cut)
{
  GsRelaxationRow *row;

  for (guint i = 0; i < cut->n_terms; i++) {
    if (self->images[cut->terms[i].column] == LOST)
      return;
  }
  for (guint i = 0; i < cut->n_terms; i++)
    gs_relaxation_add (self->child, self->images[cut->terms[i].column], cut->terms[i].factor);
  row = gs_relaxation_end_row (self->child, cut->rhs);
  if (row != NULL)
    row->price = cut->price;
}

void
gs_relaxation_warm_start (GsRelaxation *self, const GsAncestry *ancestry, GsSearchWork *work)
{
  GS_SCRATCH (work);
  const GsRelaxation *parent = ancestry->relaxation;
  const GsProblem *whole = parent->problem;
  Transfer transfer = { self, parent, ancestry->split, ancestry->part, NULL };
  const GsLiteral *gap_images;

  if (!gs_search_work_reserve (work, parent->n_columns * sizeof (GsLiteral)))
    return;
  transfer.images = gs_search_work_new (work, GsLiteral, parent->n_columns);
  gap_images = transfer.images + parent->first_gap_column;

  for (guint choice = 0; choice < whole->n_choices; choice++)
    inherit_choice (&transfer, choice);
  for (guint g = 0; g < whole->n_gaps; g++)
    inherit_gap (&transfer, g);
  if (!gs_search_work_spend (work, gs_problem_size (whole)))
    return;
  for (guint g = 0; whole->gaps[g].first_link < whole->n_crossings; g++) {
    GS_FOR_EACH_LINK (link, whole, g)
      inherit_crossing (&transfer, link - whole->links, gap_images[g], gap_images[link->gap]);
  }
  for (guint r = parent->n_gap_rows; r < parent->n_rows && gs_search_work_spend (work, 4); r++) {
    if (parent->rows[r].price > 0)
      inherit_cut (&transfer, &parent->rows[r]);
  }
}
