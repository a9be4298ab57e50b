#include "lib/surveillance/search/split.h"

#include <stdlib.h>

#include "lib/surveillance/search/sets.h"

/* A line of the whole that has gaps still in play. */
typedef struct {
  guint32 index;
  guint32 part;
  GsGapSpan in_play; /* from the first such gap to the last */
} Line;

/* At least as much as a part will hold. */
typedef struct {
  guint32 set;
  guint32 n_lines;
  guint32 n_gaps;
  guint32 n_links;
} PartSize;

typedef struct {
  GsSplit *split;
  const GsProblem *whole;
  guint n_lines;
  Line *lines;
  guint32 *sets;   /* of lines, by their place in the array above */
  PartSize *sizes; /* likewise */
  guint32 *slots;  /* for each gap of the part in hand, the last link made to it */
} Splitter;

static inline gboolean
is_in_play (const GsReduction *reduction, guint gap)
{
  return (reduction->states[gap] == GS_GAP_OPEN) & (reduction->stakes[gap].most > 0);
}

static gsize
effort_of (const Splitter *self, const Line *line)
{
  const GsGap *first = &self->whole->gaps[line->in_play.first];
  const GsGap *end = &self->whole->gaps[line->in_play.last + 1];

  return 4 + (end - first) + (end->first_link - first->first_link) / 8;
}

/* A post with only those rays that may or may not reach a gap in play. */
static inline GsPost
trim_post (const Splitter *self, const Line *line, guint p)
{
  GsPost post = self->whole->posts[p];
  GsOptions left = self->split->reduction.options[post.choice];

  post.ahead &= p < line->in_play.last ? left : 0;
  post.behind &= p >= line->in_play.first ? left : 0;
  return post;
}

/* An unwatched gap's least counts its own cells, and those that it shares with other unwatched
 * gaps. */
static void
find_lines_in_play (Splitter *self)
{
  const GsReduction *reduction = &self->split->reduction;
  guint twice_settled = 0;

  for (guint g = 0; g < self->whole->n_gaps; g++) {
    const GsGap *gap = &self->whole->gaps[g];

    twice_settled +=
        (reduction->states[g] == GS_GAP_UNWATCHED) * (reduction->stakes[g].least + gap->weight);
    if (is_in_play (reduction, g)) {
      if (self->n_lines == 0 || self->lines[self->n_lines - 1].index != gap->line)
        self->lines[self->n_lines++] = (Line){ gap->line, GS_NONE, { g, g } };
      self->lines[self->n_lines - 1].in_play.last = g;
      self->split->gap_images[g].part = self->n_lines - 1;
    }
  }
  self->split->settled_cost = twice_settled / 2;
}

/* Until the parts are numbered, the images of choices and gaps hold a line in place of a part. */
static void
join_line (Splitter *self, guint l)
{
  const Line *line = &self->lines[l];
  GsGapSpan all = gs_problem_line (self->whole, line->index);
  PartSize *size = &self->sizes[l];

  *size = (PartSize){ l, 1, 1, 0 };
  for (guint p = all.first; p < all.last; p++) {
    GsPost post = trim_post (self, line, p);
    GsImage *image = &self->split->choice_images[post.choice];

    if ((post.ahead | post.behind) == 0)
      continue;
    size->n_gaps++;
    if (image->part != GS_NONE)
      gs_sets_join (self->sets, image->part, l);
    image->part = l;
  }

  for (guint g = line->in_play.first; g <= line->in_play.last; g++) {
    GsStake stake = self->split->reduction.stakes[g];

    if (self->split->gap_images[g].part == GS_NONE || stake.most == stake.least ||
        self->whole->gaps[g].first_link >= self->whole->n_crossings)
      continue;
    GS_FOR_EACH_LINK (link, self->whole, g) {
      guint32 other = self->split->gap_images[link->gap].part;

      if (other != GS_NONE) {
        gs_sets_join (self->sets, other, l);
        size->n_links += 2;
      }
    }
  }
}

static int
compare_sizes (const void *a, const void *b)
{
  const PartSize *first = a;
  const PartSize *second = b;

  return first->n_gaps != second->n_gaps ? (int) first->n_gaps - (int) second->n_gaps
                                         : (int) first->set - (int) second->set;
}

/* Leaves one entry of the sizes for each part, in order, and tells each line its part. */
static void
number_parts (Splitter *self)
{
  guint n_parts = 0;

  for (guint l = 0; l < self->n_lines; l++) {
    PartSize *size = &self->sizes[gs_sets_find (self->sets, l)];

    if (size->set != l) {
      size->n_lines++;
      size->n_gaps += self->sizes[l].n_gaps;
      size->n_links += self->sizes[l].n_links;
    }
  }
  for (guint l = 0; l < self->n_lines; l++) {
    if (self->sets[l] == l)
      self->sizes[n_parts++] = self->sizes[l];
  }
  qsort (self->sizes, n_parts, sizeof (PartSize), compare_sizes);
  for (guint part = 0; part < n_parts; part++)
    self->lines[self->sizes[part].set].part = part;
  for (guint l = 0; l < self->n_lines; l++)
    self->lines[l].part = self->lines[gs_sets_find (self->sets, l)].part;
  self->split->n_parts = n_parts;
}

static void
allocate_part (GsPart *part, const PartSize *size, GsSearchWork *work)
{
  guint n_posts = size->n_gaps - size->n_lines;

  part->origins = gs_search_work_new (work, guint32, n_posts);
  part->problem = (GsProblem){
    .options = gs_search_work_new (work, GsOptions, n_posts),
    .choices = gs_search_work_new (work, GsChoice, n_posts),
    .line_start = gs_search_work_new (work, guint32, size->n_lines + 1),
    .posts = gs_search_work_new (work, GsPost, size->n_gaps),
    .gaps = gs_search_work_new (work, GsGap, size->n_gaps + 1),
    .links = gs_search_work_new (work, GsLink, size->n_links),
  };
  part->problem.line_start[0] = 0;
  part->problem.gaps[0].first_link = 0;
}

static void
copy_post (GsSplit *split, guint part, GsPost post)
{
  GsProblem *problem = &split->parts[part].problem;
  GsImage *image = &split->choice_images[post.choice];

  if (image->index == GS_NONE) {
    *image = (GsImage){ part, problem->n_choices++ };
    split->parts[part].origins[image->index] = post.choice;
    problem->options[image->index] = split->reduction.options[post.choice];
    problem->choices[image->index] = (GsChoice){ { problem->n_gaps, GS_NONE } };
  } else {
    problem->choices[image->index].posts[1] = problem->n_gaps;
  }
  problem->posts[problem->n_gaps++] = (GsPost){ image->index, post.ahead, post.behind };
}

/* Only a post that treats its two sides differently keeps the gaps around it apart. */
static void
copy_line (Splitter *self, const Line *line)
{
  GsSplit *split = self->split;
  GsProblem *problem = &split->parts[line->part].problem;
  GsGapSpan all = gs_problem_line (self->whole, line->index);
  guint merged = problem->n_gaps;

  problem->gaps[merged] = (GsGap){ .line = problem->n_lines };
  for (guint g = all.first; g <= all.last; g++) {
    GsPost post = trim_post (self, line, g);

    if (split->gap_images[g].part != GS_NONE) {
      split->gap_images[g] = (GsImage){ line->part, merged };
      problem->gaps[merged].weight += split->reduction.stakes[g].least;
    }
    if ((post.ahead | post.behind) != 0) {
      copy_post (split, line->part, post);
      problem->gaps[problem->n_gaps] = (GsGap){ .line = problem->n_lines };
      if (post.ahead != post.behind)
        merged = problem->n_gaps;
    }
  }
  problem->posts[problem->n_gaps++] = (GsPost){ 0 };
  problem->line_start[++problem->n_lines] = problem->n_gaps;
}

/* Adds the links of a gap of the whole to those of its image, which end the part's links. */
static void
copy_links (Splitter *self, guint gap, GsProblem *problem, guint32 *slots)
{
  GsSplit *split = self->split;
  GsGap *image = &problem->gaps[split->gap_images[gap].index];
  guint first = image[0].first_link;
  guint end = image[1].first_link;

  GS_FOR_EACH_LINK (link, self->whole, gap) {
    GsImage other = split->gap_images[link->gap];

    if (other.part == GS_NONE)
      continue;
    if (slots[other.index] < first || slots[other.index] >= end) {
      slots[other.index] = end;
      problem->links[end++] = (GsLink){ other.index, 0 };
    }
    problem->links[slots[other.index]].weight += link->weight;
    if (link < self->whole->links + self->whole->n_crossings)
      split->crossing_images[link - self->whole->links] = slots[other.index];
  }
  image[1].first_link = end;
}

static void
link_line (Splitter *self, const Line *line, guint32 *slots, guint32 *n_linked)
{
  GsProblem *problem = &self->split->parts[line->part].problem;

  for (guint g = line->in_play.first; g <= line->in_play.last; g++) {
    GsImage image = self->split->gap_images[g];
    GsStake stake = self->split->reduction.stakes[g];

    if (image.part == GS_NONE || stake.most == stake.least)
      continue;
    for (; *n_linked <= image.index; ++*n_linked)
      problem->gaps[*n_linked + 1].first_link = problem->gaps[*n_linked].first_link;
    copy_links (self, g, problem, slots);
  }
}

static gboolean
link_parts (Splitter *self, GsSearchWork *work)
{
  GS_SCRATCH (work);
  GsSplit *split = self->split;
  guint32 **slots = gs_search_work_new (work, guint32 *, split->n_parts);
  guint32 *n_linked = gs_search_work_new0 (work, guint32, split->n_parts);

  for (guint part = 0; part < split->n_parts; part++)
    slots[part] =
        gs_search_work_new_filled (work, guint32, split->parts[part].problem.n_gaps, 0xff);
  for (const Line *line = self->lines; line < self->lines + self->n_lines; line++) {
    link_line (self, line, slots[line->part], &n_linked[line->part]);
    if (!gs_search_work_spend (work, effort_of (self, line)))
      return FALSE;
  }
  for (guint part = 0; part < split->n_parts; part++) {
    GsProblem *problem = &split->parts[part].problem;

    for (guint g = n_linked[part]; g < problem->n_gaps; g++)
      problem->gaps[g + 1].first_link = problem->gaps[g].first_link;
    problem->n_crossings = problem->gaps[problem->n_gaps].first_link / 2;
  }
  return TRUE;
}

static gboolean
find_parts (Splitter *self, GsSearchWork *work)
{
  find_lines_in_play (self);
  self->sets = gs_sets_new (self->n_lines, work);
  self->sizes = gs_search_work_new (work, PartSize, self->n_lines);
  for (guint l = 0; l < self->n_lines; l++) {
    join_line (self, l);
    if (!gs_search_work_uses (work, GS_TECHNIQUE_COMPONENTS))
      gs_sets_join (self->sets, 0, l);
    if (!gs_search_work_spend (work, effort_of (self, &self->lines[l])))
      return FALSE;
  }
  number_parts (self);
  return gs_search_work_spend (work, gs_problem_size (self->whole));
}

static gboolean
copy_parts (Splitter *self, GsSearchWork *work)
{
  GsSplit *split = self->split;
  gsize bytes = 0;

  for (const PartSize *size = self->sizes; size < self->sizes + split->n_parts; size++)
    bytes += 256 + 48 * (gsize) size->n_gaps + sizeof (GsLink) * size->n_links;
  if (!gs_search_work_reserve (work, bytes))
    return FALSE;

  split->parts = gs_search_work_new (work, GsPart, split->n_parts);
  for (guint part = 0; part < split->n_parts; part++)
    allocate_part (&split->parts[part], &self->sizes[part], work);
  for (guint l = 0; l < self->n_lines; l++) {
    copy_line (self, &self->lines[l]);
    if (!gs_search_work_spend (work, effort_of (self, &self->lines[l])))
      return FALSE;
  }
  return link_parts (self, work);
}

gboolean
gs_split (GsSplit *self, const GsProblem *problem, const GsOptions *options,
          const GsPick *preferred, GsKeep keep, GsSearchWork *work)
{
  Splitter splitter = { .split = self, .whole = problem };

  *self = (GsSplit){ .whole = problem };
  if (!gs_reduce (&self->reduction, problem, options, preferred, keep, work) ||
      !gs_search_work_reserve (work, 8 * gs_problem_size (problem) + 40 * (gsize) problem->n_lines))
    return FALSE;

  self->choice_images = gs_search_work_new_filled (work, GsImage, problem->n_choices, 0xff);
  self->gap_images = gs_search_work_new_filled (work, GsImage, problem->n_gaps, 0xff);
  self->crossing_images = gs_search_work_new (work, guint32, problem->n_crossings);
  splitter.lines = gs_search_work_new (work, Line, problem->n_lines);
  return find_parts (&splitter, work) && copy_parts (&splitter, work);
}

void
gs_split_conform (const GsSplit *self, GsPick *picks)
{
  for (guint choice = 0; choice < self->whole->n_choices; choice++)
    picks[choice] = gs_options_prefer (self->reduction.options[choice], picks[choice]);
}

GsPick *
gs_part_take_picks (const GsPart *self, const GsPick *whole, GsSearchWork *work)
{
  GsPick *picks = gs_search_work_new (work, GsPick, self->problem.n_choices);

  for (guint choice = 0; choice < self->problem.n_choices; choice++)
    picks[choice] = whole[self->origins[choice]];
  return picks;
}

void
gs_part_give_picks (const GsPart *self, const GsPick *picks, GsPick *whole)
{
  for (guint choice = 0; choice < self->problem.n_choices; choice++)
    whole[self->origins[choice]] = picks[choice];
}
