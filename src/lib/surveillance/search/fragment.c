#include "lib/surveillance/search/fragment.h"

#include "lib/surveillance/search/persistency.h"
#include "lib/surveillance/search/sets.h"

#define FLOOR_TYPE 0
#define WALL_TYPE (GS_WALL - '0')

/* The most that building and cutting take, besides the reductions. */
#define BYTES_PER_CELL 40
#define BYTES_PER_GAP 36

/* Type 5 is a choice of one option here, which the reductions settle at once. */
static const GsCameraType all_round = { 1, 0x1, { { 0 } }, { { 0, 1, 1 }, { 0, 1, 1 } } };

static inline const GsCameraType *
get_camera_type (guint type)
{
  return type == 5 ? &all_round : &gs_camera_types[type];
}

static inline gboolean
is_camera_type (guint type)
{
  return type != FLOOR_TYPE && type != WALL_TYPE;
}

/* A new row or column skips a number, so that a wall at its start never follows another line. */
static void
number_lines (GsFragment *self, GsAxis axis)
{
  guint32 line = 0;

  for (guint i = 0; i < self->n_cells; i++) {
    GsFragmentCell *cell = &self->cells[axis == GS_AXIS_ROWS ? i : self->by_column[i]];

    line += 2 * ((axis == GS_AXIS_ROWS ? cell->column : cell->row) == 0);
    line += cell->type == WALL_TYPE;
    cell->lines[axis] = line;
  }
}

gboolean
gs_fragment_init (GsFragment *self, const GsLayout *layout, const guint8 *editable, char new_value,
                  GsSearchWork *work)
{
  const GsBoard *board = layout->board;
  guint area = gs_board_area (board);

  if (!gs_search_work_reserve (work, area * (sizeof (GsFragmentCell) + sizeof (guint32))))
    return FALSE;
  *self = (GsFragment){ area, gs_search_work_new (work, GsFragmentCell, area),
                        gs_search_work_new (work, guint32, area), new_value - '0' };

  for (guint row = 0, i = 0; row < board->rows; row++) {
    for (guint column = 0; column < board->columns; column++, i++) {
      self->cells[i] = (GsFragmentCell){ .row = row,
                                         .column = column,
                                         .weight = 1,
                                         .type = board->cells[i] - '0',
                                         .editable = editable[i] };
      self->by_column[column * board->rows + row] = i;
    }
  }
  for (const GsCamera *camera = layout->cameras; camera < layout->cameras + layout->n_cameras;
       camera++) {
    GsFragmentCell *cell = &self->cells[camera->cell];

    cell->options[0] = cell->options[1] = get_camera_type (camera->type)->options;
    gs_camera_type_read_facing (&gs_camera_types[camera->type], camera->facing, cell->picks);
  }
  number_lines (self, GS_AXIS_ROWS);
  number_lines (self, GS_AXIS_COLUMNS);
  return gs_search_work_spend (work, area);
}

typedef struct {
  const GsFragment *fragment;
  GsFragmentProblem *result;
  GsFragmentPlace *places;
  guint8 *uncertain_lines;
  gsize n_uncertain; /* cells */
} Builder;

static inline guint
get_index (const GsFragment *fragment, GsAxis axis, guint i)
{
  return axis == GS_AXIS_ROWS ? i : fragment->by_column[i];
}

static void
add_choices (Builder *self, GsFragmentPlace *place, const GsFragmentCell *cell)
{
  GsProblem *problem = &self->result->problem;
  const GsCameraType *type = get_camera_type (place->type);
  gboolean is_new = place->type != cell->type;

  place->choice = problem->n_choices;
  place->n_choices = type->n_choices;
  for (guint i = 0; i < type->n_choices; i++) {
    problem->options[problem->n_choices] = is_new ? type->options : cell->options[i];
    problem->choices[problem->n_choices] = (GsChoice){ { GS_NONE, GS_NONE } };
    self->result->picks[problem->n_choices++] = is_new ? 0 : cell->picks[i];
  }
}

/* Lays out the line that starts at the i-th cell, and returns where the next one may start. A line
 * goes on through a wall that has been taken away. */
static inline guint
add_line (Builder *self, GsAxis axis, guint first)
{
  const GsFragment *fragment = self->fragment;
  GsProblem *problem = &self->result->problem;
  guint32 line = fragment->cells[get_index (fragment, axis, first)].lines[axis];
  guint gap = problem->n_gaps;
  guint8 uncertain = FALSE;
  guint end;

  for (end = first; end < fragment->n_cells; end++) {
    guint index = get_index (fragment, axis, end);
    const GsFragmentCell *cell = &fragment->cells[index];
    GsFragmentPlace *place = &self->places[index];

    line += end > first && cell->type == WALL_TYPE;
    if (cell->lines[axis] != line || place->type == WALL_TYPE)
      break;
    uncertain |= place->uncertain;
    place->gaps[axis] = gap;
    if (place->type != FLOOR_TYPE) {
      GsPost post = get_camera_type (place->type)->posts[axis];

      post.choice += place->choice;
      problem->choices[post.choice].posts[axis] = gap;
      problem->posts[gap] = post;
      problem->gaps[gap++] = (GsGap){ .line = problem->n_lines };
    }
  }

  if (gap == problem->n_gaps && !uncertain) {
    for (guint i = first; i < end; i++)
      self->places[get_index (fragment, axis, i)].gaps[axis] = GS_NONE;
    return MAX (end, first + 1);
  }
  problem->posts[gap] = (GsPost){ 0 };
  problem->gaps[gap] = (GsGap){ .line = problem->n_lines };
  self->uncertain_lines[problem->n_lines] = uncertain;
  problem->line_start[++problem->n_lines] = problem->n_gaps = gap + 1;
  return end;
}

/* Goes on from the links and gaps of the axis before. */
static inline void
add_links (Builder *self, GsAxis axis, guint *n_links, guint *n_linked)
{
  GsProblem *problem = &self->result->problem;

  for (guint i = 0; i < self->fragment->n_cells; i++) {
    guint index = get_index (self->fragment, axis, i);
    const GsFragmentPlace *place = &self->places[index];
    guint weight = self->fragment->cells[index].weight;
    guint32 gap = place->gaps[axis];
    guint32 other = place->gaps[!axis];

    if (place->type != FLOOR_TYPE)
      continue;
    if (gap == GS_NONE) {
      self->result->out_of_reach += axis == GS_AXIS_ROWS && other == GS_NONE ? weight : 0;
    } else if (other == GS_NONE) {
      problem->gaps[gap].weight += weight;
    } else {
      while (*n_linked <= gap)
        problem->gaps[(*n_linked)++].first_link = *n_links;
      problem->links[(*n_links)++] = (GsLink){ other, weight };
    }
  }
}

/* The caller then sets the type of each place. */
static gboolean
builder_init (Builder *self, const GsFragment *fragment, GsFragmentProblem *result,
              GsSearchWork *work)
{
  gsize n_cells = fragment->n_cells;

  if (!gs_search_work_reserve (work, n_cells * BYTES_PER_CELL) ||
      !gs_search_work_spend (work, n_cells))
    return FALSE;
  *self =
      (Builder){ fragment, result, .places = gs_search_work_new (work, GsFragmentPlace, n_cells) };
  for (gsize i = 0; i < n_cells; i++)
    self->places[i] = (GsFragmentPlace){ { GS_NONE, GS_NONE }, .type = fragment->cells[i].type };
  return TRUE;
}

static void
allocate_problem (Builder *self, GsSearchWork *work)
{
  gsize n_cells = self->fragment->n_cells;
  gsize n_cameras = 0;

  for (gsize i = 0; i < n_cells; i++)
    n_cameras += is_camera_type (self->places[i].type);

  gsize max_lines = 2 * (n_cameras + self->n_uncertain);
  gsize max_gaps = max_lines + 2 * n_cameras;

  gs_search_work_reserve (work, n_cells * BYTES_PER_CELL + max_gaps * BYTES_PER_GAP);
  self->uncertain_lines = gs_search_work_new (work, guint8, max_lines);
  *self->result = (GsFragmentProblem){
    .problem.options = gs_search_work_new (work, GsOptions, 2 * n_cameras + 1),
    .problem.choices = gs_search_work_new (work, GsChoice, 2 * n_cameras + 1),
    .problem.line_start = gs_search_work_new (work, guint32, max_lines + 1),
    .problem.posts = gs_search_work_new (work, GsPost, max_gaps),
    .problem.gaps = gs_search_work_new (work, GsGap, max_gaps + 1),
    .problem.links = gs_search_work_new (work, GsLink, 2 * (n_cells - n_cameras)),
    .places = self->places,
    .picks = gs_search_work_new (work, GsPick, 2 * n_cameras + 1),
  };
  self->result->problem.line_start[0] = 0;
}

static void
build (Builder *self, GsSearchWork *work)
{
  const GsFragment *fragment = self->fragment;
  GsProblem *problem = &self->result->problem;
  guint n_links = 0;
  guint n_linked = 0;

  allocate_problem (self, work);
  for (guint i = 0; i < fragment->n_cells; i++) {
    if (is_camera_type (self->places[i].type))
      add_choices (self, &self->places[i], &fragment->cells[i]);
  }

  /* The post that ends a line names choice 0, and an uncertain line needs no camera. */
  if (problem->n_choices == 0)
    add_choices (self, &(GsFragmentPlace){ .type = 5 }, &(GsFragmentCell){ .type = FLOOR_TYPE });
  for (guint i = 0; i < fragment->n_cells;)
    i = add_line (self, GS_AXIS_ROWS, i);
  for (guint i = 0; i < fragment->n_cells;)
    i = add_line (self, GS_AXIS_COLUMNS, i);
  add_links (self, GS_AXIS_ROWS, &n_links, &n_linked);
  add_links (self, GS_AXIS_COLUMNS, &n_links, &n_linked);
  while (n_linked <= problem->n_gaps)
    problem->gaps[n_linked++].first_link = n_links;
  problem->n_crossings = n_links / 2;
}

gboolean
gs_fragment_make_problem (const GsFragment *self, guint edited, GsFragmentProblem *result,
                          GsSearchWork *work)
{
  Builder builder;

  if (!builder_init (&builder, self, result, work))
    return FALSE;
  if (edited != GS_NONE)
    builder.places[edited].type = self->new_type;
  build (&builder, work);
  return !gs_search_work_stopped (work);
}

void
gs_fragment_set_picks (GsFragment *self, const GsPick *picks)
{
  for (GsFragmentCell *cell = self->cells; cell < self->cells + self->n_cells; cell++) {
    for (guint i = 0; i < get_camera_type (cell->type)->n_choices; i++)
      cell->picks[i] = *picks++;
  }
}

/* Cutting.
 *
 * Every line through an editable cell is marked as uncertain, and runs on through walls that may
 * go. The reductions then take none of its cells to be surely watched or surely unwatched, and
 * count on none of its rays to win anything. Each editable cell counts as floor. So what a ray can
 * lose is never understated and what it wins never overstated, whichever edit is made, and each
 * reduction is one that the edited board allows. What is then joined to no uncertain line is the
 * same with or without the edit, and drops out of the difference. */

typedef enum {
  SIDE_NEITHER, /* it is settled */
  SIDE_KEPT,
  SIDE_REST,
} Side;

typedef struct {
  Builder builder;
  GsFragmentProblem built;
  GsReduction reduction;

  /* Of lines, counted from 1. Set 0 is that of the uncertain ones, and a line that has nothing left
   * to decide is alone in its own. */
  guint32 *sets;
} Cutter;

/* The member of the sets for a gap whose fate is open, and GS_NONE for any other. */
static inline guint32
get_open_line (const Cutter *self, guint32 gap)
{
  if (gap == GS_NONE || self->reduction.states[gap] != GS_GAP_OPEN)
    return GS_NONE;
  return self->built.problem.gaps[gap].line + 1;
}

static inline gboolean
is_watched (const Cutter *self, guint32 gap)
{
  return gap != GS_NONE && self->reduction.states[gap] == GS_GAP_WATCHED;
}

/* The line of a post if one of its rays may reach a cell at stake, and otherwise GS_NONE. */
static guint32
get_line_in_play (const Cutter *self, guint32 p)
{
  const GsProblem *problem = &self->built.problem;

  if (p == GS_NONE)
    return GS_NONE;

  const GsPost *post = &problem->posts[p];
  GsOptions left = self->reduction.options[post->choice];
  gboolean plays = ((post->behind & left) && self->reduction.rays[2 * p].most > 0) ||
                   ((post->ahead & left) && self->reduction.rays[2 * p + 1].most > 0);

  return plays ? problem->gaps[p].line + 1 : GS_NONE;
}

static void
join_lines (Cutter *self, GsSearchWork *work)
{
  const GsProblem *problem = &self->built.problem;

  self->sets = gs_sets_new (problem->n_lines + 1, work);
  for (guint line = 0; line < problem->n_lines; line++) {
    if (problem->uncertain_lines[line])
      self->sets[line + 1] = 0;
  }
  for (guint gap = 0; gap < problem->n_gaps && problem->gaps[gap].first_link < problem->n_crossings;
       gap++) {
    guint32 line = get_open_line (self, gap);

    if (line == GS_NONE)
      continue;
    GS_FOR_EACH_LINK (link, problem, gap) {
      guint32 other = get_open_line (self, link->gap);

      if (other != GS_NONE)
        gs_sets_join (self->sets, line, other);
    }
  }
  for (guint choice = 0; choice < problem->n_choices; choice++) {
    if (gs_options_count (self->reduction.options[choice]) == 1)
      continue;

    guint32 line = get_line_in_play (self, problem->choices[choice].posts[0]);
    guint32 other = get_line_in_play (self, problem->choices[choice].posts[1]);

    if (line != GS_NONE && other != GS_NONE)
      gs_sets_join (self->sets, line, other);
  }

  /* The least member names a set, so one pass leaves each pointing straight to it. */
  for (guint line = 1; line <= problem->n_lines; line++)
    self->sets[line] = self->sets[self->sets[line]];
}

static inline Side
get_floor_side (const Cutter *self, const GsFragmentPlace *place)
{
  if (is_watched (self, place->gaps[0]) || is_watched (self, place->gaps[1]))
    return SIDE_NEITHER;

  guint32 line = MIN (get_open_line (self, place->gaps[0]), get_open_line (self, place->gaps[1]));

  if (line == GS_NONE)
    return SIDE_NEITHER;
  return self->sets[line] == 0 ? SIDE_KEPT : SIDE_REST;
}

static Side
get_choice_side (const Cutter *self, guint choice)
{
  const guint32 *posts = self->built.problem.choices[choice].posts;

  for (guint i = 0; i < 2; i++) {
    guint32 line = get_line_in_play (self, posts[i]);

    if (line != GS_NONE && self->sets[line] == 0)
      return SIDE_KEPT;
  }
  return gs_options_count (self->reduction.options[choice]) > 1 ? SIDE_REST : SIDE_NEITHER;
}

/* A choice that belongs elsewhere is held to one option, which can watch nothing on this side. */
static gboolean
narrow_camera (const Cutter *self, const GsFragmentPlace *place, Side side, GsFragmentCell *cell)
{
  gboolean belongs = FALSE;

  for (guint i = 0; i < get_camera_type (place->type)->n_choices; i++) {
    GsOptions left = self->reduction.options[place->choice + i];
    gboolean is_here = get_choice_side (self, place->choice + i) == side;

    cell->picks[i] = gs_options_prefer (left, cell->picks[i]);
    cell->options[i] = is_here ? left : 1 << cell->picks[i];
    belongs |= is_here;
  }
  return belongs;
}

/* Cells that only one gap can watch need only one of them to stand for all, unless an edit may yet
 * come between them. @firsts has that one for each gap. TRUE if @cell was added to it. */
static inline gboolean
merge_floor (const Cutter *self, const GsFragmentPlace *place, GsFragmentCell *cell,
             GsFragmentCell **firsts)
{
  guint32 row_line = get_open_line (self, place->gaps[GS_AXIS_ROWS]);
  guint32 column_line = get_open_line (self, place->gaps[GS_AXIS_COLUMNS]);
  GsFragmentCell **first = &firsts[place->gaps[row_line == GS_NONE]];

  if (MAX (row_line, column_line) != GS_NONE ||
      self->built.problem.uncertain_lines[MIN (row_line, column_line) - 1])
    return FALSE;
  if (*first == NULL) {
    *first = cell;
    return FALSE;
  }
  (*first)->weight += cell->weight;
  return TRUE;
}

/* @result has room for all the cells. */
static void
take_side (const Cutter *self, Side side, GsFragment *result, GsSearchWork *work)
{
  GS_SCRATCH (work);
  const GsFragment *whole = self->builder.fragment;
  guint32 *new_indices = gs_search_work_new (work, guint32, whole->n_cells);
  GsFragmentCell **firsts =
      gs_search_work_new0 (work, GsFragmentCell *, self->built.problem.n_gaps);
  guint n_cells = 0;

  for (guint i = 0; i < whole->n_cells; i++) {
    const GsFragmentPlace *place = &self->builder.places[i];
    GsFragmentCell *cell = &result->cells[n_cells];
    gboolean belongs;

    *cell = whole->cells[i];
    cell->editable = place->uncertain;
    if (place->uncertain)
      belongs = side == SIDE_KEPT;
    else if (place->type == FLOOR_TYPE)
      belongs = get_floor_side (self, place) == side && !merge_floor (self, place, cell, firsts);
    else
      belongs = narrow_camera (self, place, side, cell);
    new_indices[i] = belongs ? n_cells : GS_NONE;
    n_cells += belongs;
  }

  result->n_cells = 0;
  for (guint i = 0; result->n_cells < n_cells; i++) {
    result->by_column[result->n_cells] = new_indices[whole->by_column[i]];
    result->n_cells += result->by_column[result->n_cells] != GS_NONE;
  }
}

/* Choices that are held settle more gaps, and so let the reductions go further. */
static gboolean
narrow_options (Cutter *self, GsKeep keep, GsSearchWork *work)
{
  const GsProblem *problem = &self->built.problem;
  const GsPick *picks = self->built.picks;

  if (!gs_reduce (&self->reduction, problem, problem->options, picks, keep, work))
    return FALSE;
  if (keep == GS_KEEP_ONE_BEST &&
      gs_hold_persistent (problem, picks, self->reduction.options, work))
    return gs_reduce (&self->reduction, problem, self->reduction.options, picks, keep, work);
  return !gs_search_work_stopped (work);
}

static GsFragment
allocate_like (const GsFragment *whole, GsSearchWork *work)
{
  return (GsFragment){ 0, gs_search_work_new (work, GsFragmentCell, whole->n_cells),
                       gs_search_work_new (work, guint32, whole->n_cells), whole->new_type };
}

gboolean
gs_fragment_cut (GsFragment *self, GsFragment *rest, const GsFragment *whole, GsRect area,
                 GsKeep keep, GsSearchWork *work)
{
  if (!gs_search_work_reserve (work,
                               2 * (sizeof (GsFragmentCell) + sizeof (guint32)) * whole->n_cells))
    return FALSE;
  *self = allocate_like (whole, work);
  if (keep == GS_KEEP_ALL_BEST)
    *rest = allocate_like (whole, work);

  GS_SCRATCH (work);
  Cutter cutter;
  GsProblem *problem = &cutter.built.problem;

  if (!builder_init (&cutter.builder, whole, &cutter.built, work))
    return FALSE;
  for (guint i = 0; i < whole->n_cells; i++) {
    const GsFragmentCell *cell = &whole->cells[i];

    if (cell->editable && gs_rect_contains (area, cell->row, cell->column)) {
      cutter.builder.places[i] = (GsFragmentPlace){ .type = FLOOR_TYPE, .uncertain = TRUE };
      cutter.builder.n_uncertain++;
    }
  }
  build (&cutter.builder, work);
  problem->uncertain_lines = cutter.builder.uncertain_lines;
  if (!narrow_options (&cutter, keep, work))
    return FALSE;

  join_lines (&cutter, work);
  take_side (&cutter, SIDE_KEPT, self, work);
  if (keep == GS_KEEP_ALL_BEST)
    take_side (&cutter, SIDE_REST, rest, work);
  return TRUE;
}
