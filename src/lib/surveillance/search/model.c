#include "lib/surveillance/search/model.h"

#include "lib/model/reshape.h"
#include "lib/surveillance/scan.h"

/* In place of a gap, for the lines that are left out. */
#define WATCHED GS_NONE
#define NO_CAMERA (GS_NONE - 1)

#define STOPS_PER_CHECK 256

#define N GS_NORTH
#define E GS_EAST
#define S GS_SOUTH
#define W GS_WEST

const GsCameraType gs_camera_types[] = {
  [1] = { 1, 0xf, { { N, E, S, W } }, { { 0, E, W }, { 0, S, N } } },
  [2] = { 1, 0x3, { { N | S, E | W } }, { { 0, 2, 2 }, { 0, 1, 1 } } },
  [3] = { 2, 0x3, { { E, W }, { S, N } }, { { 0, 1, 2 }, { 1, 1, 2 } } },
  [4] = { 1,
          0xf,
          { { E | S | W, N | S | W, N | E | W, N | E | S } },
          { { 0, 0xf ^ E, 0xf ^ W }, { 0, 0xf ^ S, 0xf ^ N } } },
  [5] = { 0 },
  [6] = { 0 },
};

/* A wall or camera. Stops are in reading order, with a row of walls added above the board and a
 * column of them to its right, so that every line starts after a wall and ends at one. */
typedef struct {
  guint32 below;
  guint32 choice;
  guint32 gap_after[2]; /* by GsAxis */
  guint16 column;
  guint8 type;
} Stop;

#define WALL_TYPE (GS_WALL - '0')

typedef struct {
  GsModel *model;
  GsProblem *problem;
  GsSearchWork *work;
  Stop *stops;
  guint n_stops;
  guint32 *lowest_stop; /* in each column so far */
} Builder;

static inline void
add_stop (Builder *self, guint column, guint type)
{
  GsProblem *problem = self->problem;

  self->stops[self->lowest_stop[column]].below = self->n_stops;
  self->lowest_stop[column] = self->n_stops;
  self->stops[self->n_stops++] = (Stop){ 0, problem->n_choices, { 0 }, column, type };

  /* Two are written and as many kept as the type has, which spares a branch. */
  for (guint i = problem->n_choices; i < problem->n_choices + 2; i++) {
    problem->options[i] = gs_camera_types[type].options;
    problem->choices[i] = (GsChoice){ { GS_NONE, GS_NONE } };
  }
  problem->n_choices += gs_camera_types[type].n_choices;
}

static gboolean
find_stops (Builder *self)
{
  GsModel *model = self->model;
  guint columns = model->board->columns;
  guint16 found[GS_MAX_SIDE + 1];

  for (guint column = 0; column <= columns; column++)
    add_stop (self, column, WALL_TYPE);
  self->stops[0].below = 0;

  for (guint row = 0; row < model->board->rows; row++) {
    const char *cells = &model->board->cells[(gsize) row * columns];
    guint n_found = gs_find_obstacles (cells, columns, found);

    for (guint i = 0; i < n_found; i++) {
      guint8 type = cells[found[i]] - '0';

      add_stop (self, found[i], type);
      model->cameras[model->n_cameras] = (GsCamera){ row * columns + found[i], type, 0 };
      model->n_cameras += type != WALL_TYPE;
    }
    add_stop (self, columns, WALL_TYPE);
    if (!gs_search_work_spend (self->work, n_found + columns / 16))
      return FALSE;
  }
  return TRUE;
}

/* For passes over the stops, which are too quick to count one by one. */
static inline gboolean
keeps_going (Builder *self, guint stop)
{
  return stop % STOPS_PER_CHECK != STOPS_PER_CHECK - 1 ||
         gs_search_work_spend (self->work, 4 * (gsize) STOPS_PER_CHECK);
}

static inline Stop *
next_stop (const Builder *self, Stop *stop, GsAxis axis)
{
  return axis == GS_AXIS_ROWS ? stop + 1 : &self->stops[stop->below];
}

/* The line that starts after @wall. */
static inline void
add_line (Builder *self, Stop *wall, GsAxis axis)
{
  GsProblem *problem = self->problem;
  Stop *first = next_stop (self, wall, axis);
  Stop *stop = first;
  guint gap = problem->n_gaps;

  if (first->type == WALL_TYPE) {
    wall->gap_after[axis] = NO_CAMERA;
    return;
  }
  while (stop->type < 5)
    stop = next_stop (self, stop, axis);
  if (stop->type == 5) {
    wall->gap_after[axis] = WATCHED;
    for (stop = first; stop->type != WALL_TYPE; stop = next_stop (self, stop, axis))
      stop->gap_after[axis] = WATCHED;
    return;
  }

  wall->gap_after[axis] = gap;
  for (stop = first; stop->type != WALL_TYPE; stop = next_stop (self, stop, axis)) {
    GsPost post = gs_camera_types[stop->type].posts[axis];

    post.choice += stop->choice;
    problem->choices[post.choice].posts[axis] = gap;
    problem->posts[gap] = post;
    problem->gaps[gap] = (GsGap){ .line = problem->n_lines };
    stop->gap_after[axis] = ++gap;
  }
  problem->posts[gap] = (GsPost){ 0 };
  problem->gaps[gap] = (GsGap){ .line = problem->n_lines };
  problem->line_start[++problem->n_lines] = problem->n_gaps = gap + 1;
}

static inline gboolean
add_lines (Builder *self, GsAxis axis)
{
  for (guint s = 0; s + 1 < self->n_stops; s++) {
    if (self->stops[s].type == WALL_TYPE)
      add_line (self, &self->stops[s], axis);
    if (!keeps_going (self, s))
      return FALSE;
  }
  return TRUE;
}

/* Cells that only @gap can watch. */
static inline void
add_weight (Builder *self, guint32 gap, guint weight)
{
  if (gap < NO_CAMERA)
    self->problem->gaps[gap].weight += weight;
  self->model->out_of_reach += gap == NO_CAMERA ? weight : 0;
}

static inline void
add_crossings (GsProblem *problem, guint32 row_gap, const guint32 *column_gaps, guint length)
{
  GsLink *link = &problem->links[problem->n_crossings];
  guint weight = 0;

  problem->gaps[row_gap].first_link = problem->n_crossings;
  for (guint i = 0; i < length; i++) {
    *link = (GsLink){ column_gaps[i], 1 };
    link += column_gaps[i] < NO_CAMERA;
    weight += column_gaps[i] == NO_CAMERA;
  }
  problem->gaps[row_gap].weight = weight;
  problem->n_crossings = link - problem->links;
}

/* Walks the runs of floor between stops, knowing which gap each column is in. */
static gboolean
add_cells (Builder *self)
{
  GsSearchWork *work = self->work;
  guint columns = self->model->board->columns;
  guint32 *column_gaps = gs_search_work_new (work, guint32, columns + 1);
  guint16 *column_weights = gs_search_work_new0 (work, guint16, columns + 1);

  for (guint column = 0; column <= columns; column++)
    column_gaps[column] = self->stops[column].gap_after[GS_AXIS_COLUMNS];

  for (guint s = columns + 1; s < self->n_stops; s++) {
    const Stop *before = &self->stops[s - 1];
    guint32 row_gap = before->gap_after[GS_AXIS_ROWS];
    guint start = before->column == columns ? 0 : before->column + 1;
    guint end = self->stops[s].column;

    if (row_gap == NO_CAMERA) {
      for (gsize column = start; column < end; column++)
        column_weights[column]++;
    } else if (row_gap != WATCHED) {
      add_crossings (self->problem, row_gap, column_gaps + start, end - start);
    }
    add_weight (self, column_gaps[end], column_weights[end]);
    column_weights[end] = 0;
    column_gaps[end] = self->stops[s].gap_after[GS_AXIS_COLUMNS];
    if (!keeps_going (self, s))
      return FALSE;
  }
  for (guint column = 0; column < columns; column++)
    add_weight (self, column_gaps[column], column_weights[column]);
  return TRUE;
}

/* Gives the column gaps the other ends of the row gaps' links, by a counting sort. */
static void
mirror_links (GsProblem *problem, guint n_row_gaps)
{
  guint end = problem->n_crossings;

  problem->gaps[problem->n_gaps] = (GsGap){ .first_link = 2 * problem->n_crossings };
  for (guint i = 0; i < problem->n_crossings; i++)
    problem->gaps[problem->links[i].gap].first_link++;
  for (guint g = n_row_gaps; g < problem->n_gaps; g++)
    problem->gaps[g].first_link = end += problem->gaps[g].first_link;

  for (guint g = n_row_gaps, i = problem->n_crossings; g-- > 0;) {
    for (guint first = problem->gaps[g].first_link; i > first; i--)
      problem->links[--problem->gaps[problem->links[i - 1].gap].first_link] = (GsLink){ g, 1 };
  }
}

static gboolean
allocate (GsModel *self, gsize n_cameras, gsize n_floor, gsize n_stops, GsSearchWork *work)
{
  GsProblem *problem = &self->problem;
  gsize max_choices = 2 * n_cameras + 2;
  gsize max_lines = 2 * MIN (n_cameras, n_stops - n_cameras);
  gsize max_gaps = 2 * n_cameras + max_lines;
  gsize max_links = 2 * MIN (n_floor, n_cameras * n_cameras) + 1;

  if (!gs_search_work_reserve (
          work, n_cameras * sizeof (GsCamera) + max_choices * 2 * sizeof (GsChoice) +
                    max_gaps * (sizeof (GsGap) + sizeof (GsPost) + sizeof (guint32)) +
                    max_links * sizeof (GsLink) + n_stops * sizeof (Stop)))
    return FALSE;

  self->cameras = gs_search_work_new (work, GsCamera, n_cameras + 1);
  problem->options = gs_search_work_new (work, GsOptions, max_choices);
  problem->choices = gs_search_work_new (work, GsChoice, max_choices);
  problem->line_start = gs_search_work_new (work, guint32, max_lines + 1);
  problem->posts = gs_search_work_new (work, GsPost, max_gaps);
  problem->gaps = gs_search_work_new (work, GsGap, max_gaps + 1);
  problem->links = gs_search_work_new (work, GsLink, max_links);
  problem->line_start[0] = 0;
  return TRUE;
}

static gboolean
build (GsModel *self, guint n_stops, GsSearchWork *work)
{
  GS_SCRATCH (work);
  Builder builder = {
    .model = self,
    .problem = &self->problem,
    .work = work,
    .stops = gs_search_work_new (work, Stop, n_stops),
    .lowest_stop = gs_search_work_new0 (work, guint32, self->board->columns + 1),
  };
  guint n_row_gaps;

  if (!find_stops (&builder) || !add_lines (&builder, GS_AXIS_ROWS))
    return FALSE;
  n_row_gaps = self->problem.n_gaps;
  if (!add_lines (&builder, GS_AXIS_COLUMNS) || !add_cells (&builder))
    return FALSE;
  mirror_links (&self->problem, n_row_gaps);
  return gs_search_work_spend (work, gs_problem_size (&self->problem));
}

gboolean
gs_model_init (GsModel *self, const GsBoard *board, GsSearchWork *work)
{
  guint n_cameras = gs_count_between (board, '1', '5');
  guint n_floor = gs_count_between (board, GS_FLOOR, GS_FLOOR);
  guint n_stops = (board->rows + 1) * (board->columns + 1) - n_floor;

  *self = (GsModel){ .board = board };
  return gs_search_work_spend (work, 0) && allocate (self, n_cameras, n_floor, n_stops, work) &&
         build (self, n_stops, work);
}

void
gs_camera_type_read_facing (const GsCameraType *type, guint facing, GsPick *picks)
{
  for (guint i = 0; i < type->n_choices; i++) {
    GS_FOR_EACH_OPTION (option, type->options) {
      if ((type->facings[i][option] & ~facing) == 0)
        picks[i] = option;
    }
  }
}

GsPick *
gs_model_read_layout (const GsModel *self, const GsLayout *layout, GsSearchWork *work)
{
  GsPick *picks = gs_search_work_new0 (work, GsPick, self->problem.n_choices);

  for (guint i = 0, choice = 0; layout != NULL && i < layout->n_cameras; i++) {
    const GsCameraType *type = &gs_camera_types[layout->cameras[i].type];

    gs_camera_type_read_facing (type, layout->cameras[i].facing, picks + choice);
    choice += type->n_choices;
  }
  return picks;
}

GsLayout *
gs_model_make_layout (const GsModel *self, const GsPick *picks)
{
  return gs_layout_new_from_picks (self->board, self->cameras, self->n_cameras, picks);
}

GsLayout *
gs_layout_new_from_picks (const GsBoard *board, const GsCamera *cameras, guint n_cameras,
                          const GsPick *picks)
{
  GsCamera *turned = g_new (GsCamera, n_cameras + 1);

  for (guint i = 0; i < n_cameras; i++) {
    const GsCameraType *type = &gs_camera_types[cameras[i].type];

    turned[i] = cameras[i];
    turned[i].facing = type->n_choices == 0 ? GS_ALL_DIRECTIONS : 0;
    for (guint nth = 0; nth < type->n_choices; nth++)
      turned[i].facing |= type->facings[nth][*picks++];
  }
  return gs_layout_new_take (board, turned, n_cameras);
}
