/* A board without its geometry. Every stage of the search works on this one form.
 *
 * A choice picks one of up to four options. A line is a stretch of a row or column between walls,
 * and its posts, the cameras, cut it into gaps. A post's rays, ahead and behind, are each on for
 * some options of its choice. A gap is watched if a post before it looks ahead or a post after it
 * looks behind. Floor cells are only weights: those of a gap are blind when it is unwatched, and
 * those of a crossing when both its gaps are.
 *
 *   gap 0   post 0   gap 1   post 1   gap 2   (post 2, with no rays, ends the line)
 */
#pragma once

#include "lib/surveillance/search/work.h"

#define GS_N_OPTIONS 4
#define GS_NONE G_MAXUINT32

/* A set of options, a bit each. */
typedef guint8 GsOptions;

/* The option that a choice takes. An array of these is a layout. */
typedef guint8 GsPick;

typedef struct {
  guint32 posts[2]; /* in a row and in a column, in any order; either may be GS_NONE */
} GsChoice;

typedef struct {
  guint32 choice;
  GsOptions ahead;
  GsOptions behind;
} GsPost;

typedef struct {
  guint32 line;
  guint32 weight;
  guint32 first_link; /* its links end where those of the next gap start */
} GsGap;

/* A crossing, as seen from one of its gaps. */
typedef struct {
  guint32 gap;
  guint32 weight;
} GsLink;

/* Lines in rows come first, so the first n_crossings links name each crossing once. */
typedef struct {
  guint n_choices;
  guint n_lines;
  guint n_gaps;
  guint n_crossings;
  GsOptions *options; /* for each choice */
  GsChoice *choices;
  guint32 *line_start; /* the first gap and post of each line, and one more entry for the end */
  GsPost *posts;
  GsGap *gaps; /* with one more entry for the end of the links */
  GsLink *links;

  /* Optional, and heeded only in narrowing the options: a flag for each line that an edit may yet
   * change. */
  const guint8 *uncertain_lines;
} GsProblem;

/* Gaps from first to last; none if first is greater. The unwatched gaps of a line are such a run:
 * they lie after its last post that looks behind, and before its first that looks ahead. */
typedef struct {
  guint32 first;
  guint32 last;
} GsGapSpan;

/* NOLINTBEGIN(bugprone-macro-parentheses): they declare their first argument. */
#define GS_FOR_EACH_LINK(link, problem, gap)                                                       \
  for (const GsLink *link = (problem)->links + (problem)->gaps[gap].first_link,                    \
                    *link##_end = (problem)->links + (problem)->gaps[(gap) + 1].first_link;        \
       link < link##_end; link++)

#define GS_FOR_EACH_OPTION(option, options)                                                        \
  for (guint option##_left = (options), option;                                                    \
       option##_left != 0 && (option = gs_options_first (option##_left), TRUE);                    \
       option##_left &= option##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline guint
gs_options_first (guint options)
{
  return __builtin_ctz (options);
}

static inline guint
gs_options_count (guint options)
{
  return G_GUINT64_CONSTANT (0x4332322132212110) >> (4 * options) & 0xf;
}

static inline guint
gs_options_nth (guint options, guint n)
{
  while (n-- > 0)
    options &= options - 1;
  return gs_options_first (options);
}

static inline gboolean
gs_options_have (guint options, guint option)
{
  return (gboolean) (options >> option & 1);
}

/* @pick if it is among @options, otherwise one that is. */
static inline GsPick
gs_options_prefer (guint options, GsPick pick)
{
  return gs_options_have (options, pick) ? pick : gs_options_first (options);
}

static inline gboolean
gs_gap_span_has (GsGapSpan span, guint gap)
{
  return gap >= span.first && gap <= span.last;
}

/* All the gaps of a line. Its posts with rays are those from first to before last. */
static inline GsGapSpan
gs_problem_line (const GsProblem *self, guint line)
{
  return (GsGapSpan){ self->line_start[line], self->line_start[line + 1] - 1 };
}

/* The effort of one pass over it. */
static inline gsize
gs_problem_size (const GsProblem *self)
{
  return (gsize) self->n_choices + self->n_gaps + self->n_crossings;
}

GsGapSpan gs_problem_unwatched_span (const GsProblem *self, guint line, const GsPick *picks);

/* For each gap, whether @picks leave it unwatched. */
guint8 *gs_problem_find_unwatched (const GsProblem *self, const GsPick *picks, GsSearchWork *work);

/* The blind cells. */
guint gs_problem_cost (const GsProblem *self, const GsPick *picks, GsSearchWork *work);
