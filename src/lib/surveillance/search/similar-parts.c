/* The cost of a layout is the sum of the weights of the terms, gaps and crossings, that it leaves
 * blind. So against a solved part, no layout can gain more than the weights have fallen, and that
 * part's best layout changes by exactly the changes of its blind terms. */
#include "lib/surveillance/search/similar-parts.h"

#include "lib/surveillance/search/branch.h"

#define MAX_FAMILIES 32
#define MAX_MEMBERS 48

/* Smaller parts are solved faster than they are compared, and larger ones would fill the memory. */
#define MIN_SIZE 100
#define MAX_SIZE 50000

/* Each is allocated in one block with its arrays. */
typedef struct {
  guint cost;
  guint8 *blind; /* for each term */
  GsPick *picks;
  gint32 weights[];
} Member;

/* Parts that are the same but for their weights. */
typedef struct {
  GBytes *structure;
  GQueue members; /* the newest first */
} Family;

struct GsSimilarParts {
  GQueue families; /* the last used first */
};

static void
family_free (gpointer data)
{
  Family *self = data;

  g_bytes_unref (self->structure);
  g_queue_clear_full (&self->members, g_free);
  g_free (self);
}

GsSimilarParts *
gs_similar_parts_new (void)
{
  return g_new0 (GsSimilarParts, 1);
}

void
gs_similar_parts_free (GsSimilarParts *self)
{
  g_queue_clear_full (&self->families, family_free);
  g_free (self);
}

static GBytes *
read_structure (const GsProblem *problem)
{
  gsize n_words = 1 + 3 * (gsize) problem->n_gaps + problem->n_crossings;
  guint32 *words = g_new (guint32, n_words);
  guint32 *word = words;

  *word++ = problem->n_gaps;
  for (guint g = 0; g < problem->n_gaps; g++) {
    const GsPost *post = &problem->posts[g];

    *word++ = post->choice;
    *word++ = problem->options[post->choice] << 8 | post->ahead << 4 | post->behind;
    *word++ = problem->gaps[g].first_link;
  }
  for (guint i = 0; i < problem->n_crossings; i++)
    *word++ = problem->links[i].gap;
  return g_bytes_new_take (words, n_words * sizeof *words);
}

static Family *
find_family (GsSimilarParts *self, const GsProblem *problem)
{
  g_autoptr (GBytes) structure = read_structure (problem);
  GList *link = self->families.head;

  while (link != NULL && !g_bytes_equal (((Family *) link->data)->structure, structure))
    link = link->next;
  if (link != NULL) {
    g_queue_unlink (&self->families, link);
    g_queue_push_head_link (&self->families, link);
    return link->data;
  }

  Family *family = g_new0 (Family, 1);

  family->structure = g_steal_pointer (&structure);
  g_queue_push_head (&self->families, family);
  if (self->families.length > MAX_FAMILIES)
    family_free (g_queue_pop_tail (&self->families));
  return family;
}

static gsize
count_terms (const GsProblem *problem)
{
  return (gsize) problem->n_gaps + problem->n_crossings;
}

/* With just its weights. */
static Member *
member_new (const GsProblem *problem)
{
  gsize n_terms = count_terms (problem);
  Member *self = g_malloc (sizeof *self + n_terms * (sizeof (gint32) + 1) + problem->n_choices);

  self->blind = (guint8 *) &self->weights[n_terms];
  self->picks = &self->blind[n_terms];
  for (guint g = 0; g < problem->n_gaps; g++)
    self->weights[g] = (gint32) problem->gaps[g].weight;
  for (guint i = 0; i < problem->n_crossings; i++)
    self->weights[problem->n_gaps + i] = (gint32) problem->links[i].weight;
  return self;
}

static void
member_set_layout (Member *self, const GsProblem *problem, const GsPick *picks, GsSearchWork *work)
{
  GS_SCRATCH (work);
  const guint8 *unwatched = gs_problem_find_unwatched (problem, picks, work);

  memcpy (self->picks, picks, problem->n_choices);
  memcpy (self->blind, unwatched, problem->n_gaps);
  for (guint g = 0; g < problem->n_gaps && problem->gaps[g].first_link < problem->n_crossings;
       g++) {
    GS_FOR_EACH_LINK (link, problem, g)
      self->blind[problem->n_gaps + (link - problem->links)] = unwatched[g] & unwatched[link->gap];
  }
}

/* Sets @picks to the best that a member has for the weights of @part, and its cost to theirs. TRUE
 * if that is proven to be the least. */
static gboolean
apply_bounds (const Family *family, const GsProblem *problem, Member *part, GsPick *picks)
{
  gsize n_terms = count_terms (problem);
  gint32 lower = 0;
  gint32 upper = G_MAXINT32;

  for (const GList *link = family->members.head; link != NULL && lower < upper; link = link->next) {
    const Member *member = link->data;
    gint32 least = (gint32) member->cost;
    gint32 cost = least;

    for (gsize term = 0; term < n_terms; term++) {
      gint32 change = part->weights[term] - member->weights[term];

      if (G_UNLIKELY (change != 0)) {
        least += MIN (change, 0);
        cost += change * member->blind[term];
      }
    }
    lower = MAX (lower, least);
    if (cost < upper) {
      upper = cost;
      memcpy (picks, member->picks, problem->n_choices);
    }
  }
  part->cost = upper;
  return lower == upper;
}

guint
gs_similar_parts_solve (GsSimilarParts *self, const GsProblem *problem, const GsAncestry *ancestry,
                        GsPick *picks, GsSearchWork *work)
{
  GsSearch search = { work, .cutoff = G_MAXUINT, .ancestry = ancestry };

  if (gs_problem_size (problem) < MIN_SIZE || gs_problem_size (problem) > MAX_SIZE)
    return gs_search (&search, problem, picks);

  Family *family = find_family (self, problem);
  g_autofree Member *part = member_new (problem);

  if (apply_bounds (family, problem, part, picks))
    return part->cost;

  guint cost = part->cost = gs_search (&search, problem, picks);

  if (!gs_search_work_stopped (work)) {
    member_set_layout (part, problem, picks, work);
    g_queue_push_head (&family->members, g_steal_pointer (&part));
    if (family->members.length > MAX_MEMBERS)
      g_free (g_queue_pop_tail (&family->members));
  }
  return cost;
}
