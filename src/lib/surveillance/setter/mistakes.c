/* Unless a model says otherwise, cameras are taken in reading order. A camera's rays are those of
 * its unturned facing, in the order N, E, S, W, turned clockwise zero to three times. */
#include "lib/surveillance/rules.h"
#include "lib/surveillance/setter/setter.h"

#include <glib/gi18n-lib.h>

#define N_TURNS 4
#define N_TURNING_TYPES 4           /* Type 5 has no facing to miss, and no order to try them in. */
#define N_FACINGS 14                /* of those types */
#define N_ORDERS (24 * 2 * 24 * 24) /* in which to try the facings of each of those types */

/* How a program's idea of a camera differs from the rules. */
typedef struct {
  gboolean cameras_block;
  gboolean rays_chain;
  guint missing;         /* a facing_bit() for each facing that is never tried */
  guint order;           /* below N_ORDERS; see list_turns() */
  gboolean sees_cameras; /* the sets also hold the cameras that a ray passes */
} Quirks;

/* For each camera, the floor cells watched by each turn that the program tries, as bit sets. */
typedef struct {
  guint n_words; /* in a set */
  guint n_cameras;
  guint floor_cells;
  guint8 *n_options;
  guint64 *sets;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->n_options);
  g_free (self->sets);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static guint64 *
options_get (const Options *self, guint camera, guint option)
{
  return &self->sets[((gsize) camera * N_TURNS + option) * self->n_words];
}

static guint
facing_bit (guint type, guint turns)
{
  static const guint8 first_bit[N_TURNING_TYPES] = { 0, 4, 6, 10 };

  return type <= N_TURNING_TYPES ? 1U << (first_bit[type - 1] + turns) : 0;
}

/* Returns the last cell that the ray reached. */
static guint
trace_ray (const GsBoard *board, guint cell, GsDirection direction, const Quirks *quirks,
           guint64 *watched)
{
  for (;;) {
    int row = (int) (cell / board->columns) + gs_direction_row_step (direction);
    int column = (int) (cell % board->columns) + gs_direction_column_step (direction);

    if (!gs_board_contains (board, row, column))
      return cell;

    char value = gs_board_get (board, row, column);

    if (value == GS_WALL || (quirks->cameras_block && gs_is_camera (value)))
      return cell;
    cell = row * board->columns + column;
    watched[cell / 64] |= (guint64) (value == GS_FLOOR || quirks->sees_cameras) << cell % 64;
  }
}

static void
trace_camera (const GsBoard *board, guint cell, guint turns, const Quirks *quirks, guint64 *watched)
{
  guint unturned = gs_camera_facing (board->cells[cell] - '0', 0);

  for (guint ray = 0; ray < N_TURNS; ray++) {
    if (unturned & (GS_NORTH << ray)) {
      guint end = trace_ray (board, cell, GS_NORTH << (ray + turns) % N_TURNS, quirks, watched);

      if (quirks->rays_chain)
        cell = end;
    }
  }
}

/* @order is a number whose digits, in mixed radix, pick each type's facings one after another from
 * those that are left. So 0 is clockwise, and every order has a number. */
static void
list_turns (guint order, guint type, guint *turns)
{
  for (guint earlier = 1; earlier < type; earlier++) {
    for (guint n = gs_camera_n_facings (earlier); n > 1; n--)
      order /= n;
  }
  for (guint i = 0; i < N_TURNS; i++)
    turns[i] = i;
  for (guint i = 0, n_left = gs_camera_n_facings (type); n_left > 1; i++, order /= n_left--) {
    guint picked = turns[i + order % n_left];

    turns[i + order % n_left] = turns[i];
    turns[i] = picked;
  }
}

static void
options_add_camera (Options *self, const GsBoard *board, guint cell, const Quirks *quirks)
{
  guint camera = self->n_cameras++;
  guint type = board->cells[cell] - '0';
  guint turns[N_TURNS];

  /* Chained rays make even a symmetrical camera's turns differ. */
  guint n_turns = quirks->rays_chain ? N_TURNS : gs_camera_n_facings (type);

  list_turns (quirks->order, type, turns);
  for (guint i = 0; i < n_turns; i++) {
    if (!(quirks->missing & facing_bit (type, turns[i])))
      trace_camera (board, cell, turns[i], quirks,
                    options_get (self, camera, self->n_options[camera]++));
  }
}

static Options
options_new (const GsBoard *board, Quirks quirks)
{
  gsize n_cameras = gs_board_count (board, GS_CAMERAS);
  guint n_words = (gs_board_area (board) + 63) / 64;
  Options self = {
    .n_words = n_words,
    .floor_cells = gs_board_count (board, "0"),
    .n_options = g_new0 (guint8, n_cameras),
    .sets = g_new0 (guint64, n_cameras * N_TURNS * n_words),
  };

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (gs_is_camera (board->cells[cell]))
      options_add_camera (&self, board, cell, &quirks);
  }
  return self;
}

static guint
count_cells (const Options *options, const guint64 *set)
{
  guint count = 0;

  for (guint word = 0; word < options->n_words; word++)
    count += __builtin_popcountll (set[word]);
  return count;
}

static void
unite (const Options *options, guint64 *result, const guint64 *a, const guint64 *b)
{
  for (guint word = 0; word < options->n_words; word++)
    result[word] = a[word] | b[word];
}

/* Returns the most cells that it sees watched. @watched has room for a set for each camera after
 * the first, which holds what the earlier cameras watch. */
typedef guint (*SearchFunc) (const Options *options, guint camera, guint64 *watched);

static guint
search_properly (const Options *options, guint camera, guint64 *watched)
{
  guint64 *next = watched + options->n_words;
  guint most = 0;

  if (camera == options->n_cameras)
    return count_cells (options, watched);
  for (guint option = 0; option < options->n_options[camera]; option++) {
    unite (options, next, watched, options_get (options, camera, option));

    guint count = search_properly (options, camera + 1, next);

    most = MAX (most, count);
  }
  return most;
}

static guint
search_erasing (const Options *options, guint camera, guint64 *watched)
{
  guint most = 0;

  if (camera == options->n_cameras)
    return count_cells (options, watched);
  for (guint option = 0; option < options->n_options[camera]; option++) {
    const guint64 *rays = options_get (options, camera, option);

    unite (options, watched, watched, rays);

    guint count = search_erasing (options, camera + 1, watched);

    most = MAX (most, count);
    for (guint word = 0; word < options->n_words; word++)
      watched[word] &= ~rays[word];
  }
  return most;
}

static gint64
predict_by_search (const GsQuestion *question, Quirks quirks, SearchFunc search)
{
  g_auto (Options) options = options_new (question->board, quirks);
  double layouts = 1;
  double steps = 0;

  for (guint camera = 0; camera < options.n_cameras; camera++) {
    layouts *= options.n_options[camera];
    steps += layouts * options.n_words;
  }
  if (layouts == 0 || !(steps <= GS_MODEL_MAX_STEPS))
    return GS_NO_PREDICTION;

  g_autofree guint64 *watched = g_new0 (guint64, (gsize) (options.n_cameras + 1) * options.n_words);

  return options.floor_cells - search (&options, 0, watched);
}

/* How a greedy program rates a facing: by the floor cells that it adds, unless these say otherwise.
 * A variant is a combination of these, and above them one of a few orders for breaking ties, with
 * every other of which the cameras are taken backwards. */
enum {
  COUNTS_WATCHED = 1 << 0, /* cells that an earlier camera watches */
  COUNTS_CAMERAS = 1 << 1,
  N_SCORINGS = 1 << 2,
  N_TIE_ORDERS = 8,
  TIE_ORDER_STRIDE = 3457, /* a prime near N_ORDERS / N_TIE_ORDERS, so every type's order varies */
};

/* Sets a bit for each of a camera's options that has the highest score. */
static guint
find_best_options (const Options *options, guint camera, guint scoring, const guint64 *watched)
{
  guint best = 0;
  guint most = 0;

  for (guint option = 0; option < options->n_options[camera]; option++) {
    const guint64 *seen = options_get (options, camera, option);
    guint score = 0;

    for (guint word = 0; word < options->n_words; word++)
      score += __builtin_popcountll (seen[word] & ~(scoring & COUNTS_WATCHED ? 0 : watched[word]));
    if (score >= most)
      best = (score == most ? best : 0) | 1U << option;
    most = MAX (most, score);
  }
  return best;
}

static guint
first_option (guint options)
{
  return g_bit_nth_lsf (options, -1);
}

static gint64
predict_greedy (const GsQuestion *question, guint variant)
{
  guint order = variant / N_SCORINGS * TIE_ORDER_STRIDE;
  g_auto (Options) options = options_new (question->board, (Quirks){ .order = order });
  g_auto (Options) rated = options_new (
      question->board, (Quirks){ .order = order, .sees_cameras = variant & COUNTS_CAMERAS });
  guint64 watched[GS_MODEL_MAX_AREA / 64] = { 0 };

  for (guint i = 0; i < options.n_cameras; i++) {
    guint camera = variant & N_SCORINGS ? options.n_cameras - 1 - i : i;
    guint option = first_option (find_best_options (&rated, camera, variant, watched));

    unite (&options, watched, watched, options_get (&options, camera, option));
  }
  return options.floor_cells - count_cells (&options, watched);
}

/* A search through all that greedy programs can do on a contest board, whose sets are one word. */
typedef struct {
  const Options *options;
  const Options *rated;
  guint scoring;
  gint64 wanted;       /* the number of cells to end up watched */
  GHashTable *visited; /* of the cameras that are left, and the cells watched */
} GreedySearch;

static gboolean
can_end_as_wanted (const GreedySearch *self, guint cameras_left, guint64 watched)
{
  gint64 count = __builtin_popcountll (watched);

  if (cameras_left == 0 || count > self->wanted)
    return cameras_left == 0 && count == self->wanted;
  if (!g_hash_table_add (self->visited,
                         g_bytes_new ((guint64[]){ cameras_left, watched }, 2 * sizeof (guint64))))
    return FALSE;

  for (guint camera = 0; camera < self->options->n_cameras; camera++) {
    guint rest = cameras_left & ~(1U << camera);
    guint best =
        rest != cameras_left ? find_best_options (self->rated, camera, self->scoring, &watched) : 0;

    for (; best != 0; best &= best - 1) {
      if (can_end_as_wanted (self, rest,
                             watched | *options_get (self->options, camera, first_option (best))))
        return TRUE;
    }
  }
  return FALSE;
}

/* Programs take the cameras in any order (by place, by type, the best first) and break ties in any
 * way, so this accepts whatever some order and some choice among the best facings lead to. That is
 * still strong evidence: on most boards every such choice is right, and other mistakes are not. */
static gboolean
is_greedy_answer (const GsQuestion *question, guint variant, gint64 answer)
{
  if (answer < question->right || !gs_board_fits_contest (question->board))
    return FALSE;

  g_auto (Options) options = options_new (question->board, (Quirks){ 0 });
  g_auto (Options) rated =
      options_new (question->board, (Quirks){ .sees_cameras = variant & COUNTS_CAMERAS });
  g_autoptr (GHashTable) visited =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  const GreedySearch search = { &options, &rated, variant, options.floor_cells - answer, visited };

  return can_end_as_wanted (&search, (1U << options.n_cameras) - 1, 0);
}

static gint64
predict_camera_blocks_sight (const GsQuestion *question, guint variant)
{
  return predict_by_search (question, (Quirks){ .cameras_block = TRUE }, search_properly);
}

static gint64
predict_missing_facing (const GsQuestion *question, guint variant)
{
  return predict_by_search (question, (Quirks){ .missing = variant }, search_properly);
}

static char *
describe_missing_facings (guint missing)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint type = 1; type <= N_TURNING_TYPES; type++) {
    g_autoptr (GString) facings = g_string_new (NULL);

    for (guint turns = 0; turns < gs_camera_n_facings (type); turns++) {
      if (missing & facing_bit (type, turns))
        g_string_append_printf (facings, "%s%s", facings->len > 0 ? ", " : "",
                                gs_facing_name (gs_camera_facing (type, turns)));
    }
    if (facings->len > 0) {
      g_string_append (list, list->len > 0 ? "; " : "");
      /* Translators: a camera type, and a list such as "NES, NSW". */
      g_string_append_printf (list, _ ("type %1$u facing %2$s"), type, facings->str);
    }
  }
  return g_strdup (list->str);
}

static gint64
predict_no_camera (const GsQuestion *question, guint variant)
{
  guint side = gs_puzzle_get (GS_KIND_SURVEILLANCE)->contest_side;

  return gs_board_count (question->board, GS_CAMERAS) == 0 ? side * side : question->right;
}

/* Programs start their minimum at anything from the number of cells to infinity. */
static gboolean
is_starting_minimum (const GsQuestion *question, guint variant, gint64 answer)
{
  return gs_board_count (question->board, GS_CAMERAS) == 0 &&
         answer >= gs_board_area (question->board);
}

static gint64
predict_undo_erases (const GsQuestion *question, guint variant)
{
  return predict_by_search (question, (Quirks){ .order = variant }, search_erasing);
}

static gint64
predict_ray_not_restarted (const GsQuestion *question, guint variant)
{
  return predict_by_search (question, (Quirks){ .rays_chain = TRUE }, search_properly);
}

static gint64
predict_overlap_twice (const GsQuestion *question, guint variant)
{
  g_auto (Options) options = options_new (question->board, (Quirks){ 0 });
  gint64 blind = options.floor_cells;

  for (guint camera = 0; camera < options.n_cameras; camera++) {
    guint option = first_option (find_best_options (&options, camera, COUNTS_WATCHED, NULL));

    blind -= count_cells (&options, options_get (&options, camera, option));
  }
  return blind;
}

static gint64
predict_walls_blind (const GsQuestion *question, guint variant)
{
  return question->right + gs_board_count (question->board, "6");
}

const GsMistake gs_surveillance_mistakes[] = {
  {
      .id = "greedy",
      .name = N_ ("Greedy choice"),
      .diagnosis = N_ (
          "Your answers match a program that gives each camera in turn the facing that sees most."),
      .remedy = N_ ("The best facing depends on the later cameras too. Try every combination."),
      .n_variants = N_SCORINGS * N_TIE_ORDERS,
      .predict = predict_greedy,
      .allows = is_greedy_answer,
  },
  {
      .id = "camera-blocks-sight",
      .name = N_ ("Cameras block sight"),
      .diagnosis = N_ ("Your answers match a program in which cameras block sight."),
      .remedy = N_ ("Sight passes through cameras. Only a wall or the edge stops it."),
      .n_variants = 1,
      .predict = predict_camera_blocks_sight,
  },
  {
      .id = "missing-facing",
      .name = N_ ("A facing is never tried"),
      .diagnosis = N_ ("Your answers match a program that never tries some facings."),
      .remedy = N_ ("Types 1, 3 and 4 have four facings each, and type 2 has two."),
      .n_variants = 1 << N_FACINGS,
      .predict = predict_missing_facing,
      .n_parts = N_FACINGS,
      .describe_parts = describe_missing_facings,
  },
  {
      .id = "no-camera",
      .name = N_ ("Fails on a board without cameras"),
      .diagnosis = N_ (
          "Your answers match a program that prints its starting minimum when there is no camera."),
      .remedy = N_ ("With no camera, every floor cell is blind."),
      .n_variants = 1,
      .predict = predict_no_camera,
      .allows = is_starting_minimum,
  },
  {
      .id = "undo-erases",
      .name = N_ ("Undoing erases too much"),
      .diagnosis = N_ (
          "Your answers match a program whose backtracking clears cells that another camera watches."),
      .remedy = N_ ("Count the cameras that watch each cell, or work on a copy of the board."),
      .n_variants = N_ORDERS,
      .predict = predict_undo_erases,
  },
  {
      .id = "ray-not-restarted",
      .name = N_ ("Rays are not restarted"),
      .diagnosis = N_ (
          "Your answers match a program in which a camera’s second ray starts where the first ended."),
      .remedy = N_ ("Go back to the camera’s own cell before each ray."),
      .n_variants = 1,
      .predict = predict_ray_not_restarted,
  },
  {
      .id = "overlap-twice",
      .name = N_ ("Overlaps count twice"),
      .diagnosis = N_ (
          "Your answers match a program that subtracts a cell once for each camera that watches it."),
      .remedy = N_ ("Mark the watched cells first, then count those left."),
      .n_variants = 1,
      .predict = predict_overlap_twice,
  },
  {
      .id = "walls-blind",
      .name = N_ ("Walls count as blind"),
      .diagnosis = N_ ("Your answers match a program that counts walls as blind cells."),
      .remedy = N_ ("Only floor cells can be blind."),
      .n_variants = 1,
      .predict = predict_walls_blind,
  },
  { NULL },
};
