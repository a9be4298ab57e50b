#include "lib/surveillance/setter/plan.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "lib/surveillance/reason/candidates.h"
#include "lib/surveillance/reason/wording.h"
#include "lib/surveillance/setter/setter.h"

#define MIN_CAMERAS_BESIDE_FIVE 4

/* Takes @reason, and returns FALSE. */
static gboolean
refuse (GError **error, char *reason)
{
  g_set_error (error, GS_ERROR, GS_ERROR_IMPOSSIBLE, _ ("No such puzzle exists: %s"), reason);
  g_free (reason);
  return FALSE;
}

/* Gives each floor cell the value of its image. */
static gboolean
make_symmetric (GsBoard *base, GsSymmetry symmetry, GError **error)
{
  for (guint cell = 0; cell < gs_board_area (base); cell++) {
    guint image = gs_symmetry_get_image (symmetry, base, cell);

    if (base->cells[cell] == GS_FLOOR) {
      base->cells[cell] = base->cells[image];
    } else if (base->cells[image] != GS_FLOOR && base->cells[image] != base->cells[cell]) {
      g_autofree char *one = gs_describe_place (base, cell);
      g_autofree char *other = gs_describe_place (base, image);

      return refuse (
          error,
          g_strdup_printf (
              _ ("the symmetry needs the same at %1$s and at %2$s, and only floor may change"), one,
              other));
    }
  }
  return TRUE;
}

/* The directions in which @camera can see floor. */
static guint
find_floor (const GsCandidates *candidates, guint camera)
{
  guint directions = 0;

  for (guint side = 0; side < 4; side++) {
    GS_FOR_EACH_RAY_CELL (cell, candidates, camera, side)
      directions |= (candidates->board->cells[cell] == GS_FLOOR) << side;
  }
  return directions;
}

/* In the only best layout, every beam of a camera has a floor cell of its own (for type 2, one of
 * the two), and a camera that is its own image faces symmetrically. Filling floor cells never shows
 * a camera more floor, so one that has no such facing now never will. */
static gboolean
check_base_cameras (const GsPuzzlePlan *self, GError **error)
{
  g_auto (GsCandidates) candidates;

  gs_candidates_init (&candidates, self->base);
  for (guint camera = 0; camera < candidates.n_cameras; camera++) {
    guint cell = candidates.cameras[camera].cell;
    char value = self->base->cells[cell];
    guint floor = find_floor (&candidates, camera);
    gboolean is_own_image = gs_symmetry_get_image (self->symmetry, self->base, cell) == cell;
    gboolean can_be_fixed = value == '5';

    GS_FOR_EACH_FACING (facing, candidates.cameras[camera].facings) {
      can_be_fixed |= (value == '2' ? (facing & floor) != 0 : (facing & ~floor) == 0) &&
                      (!is_own_image || gs_facing_get_image (facing, self->symmetry) == facing);
    }
    if (!can_be_fixed) {
      g_autofree char *place = gs_describe_place (self->base, cell);

      return refuse (
          error,
          g_strdup_printf (
              _ ("the camera at %s would always have two equally good facings, so move it or change its type"),
              place));
    }
  }
  return TRUE;
}

/* At most a fifth walls, and at least half floor. Where the board to start from is past one of
 * those limits already, that limit holds for its floor cells instead. */
static void
set_limits (GsPuzzlePlan *self)
{
  guint area = gs_board_area (self->base);
  guint n_walls = gs_board_count (self->base, "6");
  guint n_cameras = gs_board_count (self->base, GS_CAMERAS);
  guint n_floor = area - n_walls - n_cameras;

  self->max_pieces = n_walls + n_cameras <= area / 2 ? area / 2 : n_walls + n_cameras + n_floor / 2;
  self->walls = (GsRange){ n_walls, n_walls <= area / 5 ? area / 5 : n_walls + n_floor / 5 };
  self->walls.most = MIN (self->walls.most, self->max_pieces - n_cameras);
  self->cameras = (GsRange){ n_cameras, self->max_pieces - n_walls };
}

/* The cells that are their own image, and still floor. */
static guint
count_free_centres (const GsPuzzlePlan *self)
{
  guint count = 0;

  for (guint cell = 0; cell < gs_board_area (self->base); cell++)
    count += self->base->cells[cell] == GS_FLOOR &&
             gs_symmetry_get_image (self->symmetry, self->base, cell) == cell;
  return count;
}

static gboolean
set_walls (GsPuzzlePlan *self, double density, GError **error)
{
  guint area = gs_board_area (self->base);
  guint wanted = lround (density * area);

  /* A fifth may round up past the limit. */
  if (density <= 0.2)
    wanted = MIN (wanted, area / 5);
  if (wanted > self->walls.most)
    return refuse (error, g_strdup (_ ("at most a fifth of a puzzle’s cells are walls")));
  if (wanted < self->walls.least)
    return refuse (error, g_strdup (_ ("the board has more walls than that already")));

  /* Symmetric walls come in pairs, so the percentage is met as nearly as pairs can. */
  if ((wanted - self->walls.least) % 2 == 1 && count_free_centres (self) <= 1)
    self->walls = (GsRange){ wanted - 1, wanted };
  else
    self->walls = (GsRange){ wanted, wanted };
  self->cameras.most = self->max_pieces - self->walls.least;
  return TRUE;
}

/* Whether a camera of one of the plan's types can stand on a cell that is its own image. */
static gboolean
can_centre_camera (const GsPuzzlePlan *self)
{
  for (const char *type = self->types; *type != '\0'; type++) {
    GS_FOR_EACH_FACING (facing, gs_facing_set_all (*type - '0')) {
      if (gs_facing_get_image (facing, self->symmetry) == facing)
        return count_free_centres (self) > 0;
    }
  }
  return FALSE;
}

static gboolean
set_cameras (GsPuzzlePlan *self, guint wanted, GError **error)
{
  if (wanted > self->cameras.most)
    return refuse (
        error,
        g_strdup_printf (
            _ ("at least half of a puzzle’s cells are floor, so the most cameras that fit is %u"),
            self->cameras.most));
  if (wanted < self->cameras.least)
    return refuse (error, g_strdup (_ ("the board has more cameras than that already")));
  if ((wanted - self->cameras.least) % 2 == 1 && !can_centre_camera (self))
    return refuse (error, g_strdup (_ ("with this symmetry, cameras come in pairs")));
  self->cameras = (GsRange){ wanted, wanted };
  return TRUE;
}

/* Some cells lie in no camera's row or column, and they must all be walls. */
static guint
count_cameras_to_cover (const GsPuzzlePlan *self)
{
  guint rows = self->base->rows;
  guint columns = self->base->columns;
  guint count = 0;

  while ((rows - count) * (columns - count) > self->walls.most)
    count++;
  return count;
}

/* One camera has nothing to suppose about. With two, a supposition leaves the other as the only
 * watcher of every open cell, so one round decides. And in a single row or column, two cameras can
 * watch all of a stretch, so a third would be free to turn. */
static gboolean
check_level (GsPuzzlePlan *self, GError **error)
{
  guint to_cover = count_cameras_to_cover (self);
  guint for_level = MIN (self->difficulty, 3);

  if (self->difficulty >= GS_DIFFICULTY_HARD && MIN (self->base->rows, self->base->columns) == 1)
    return refuse (error, g_strdup (_ ("a single row or column is never harder than medium")));
  if (self->cameras.most < for_level || self->cameras.most < to_cover) {
    guint needed = MAX (for_level, to_cover);

    return refuse (
        error, g_strdup_printf (
                   g_dngettext (
                       GETTEXT_PACKAGE,
                       "this size and level need at least %1$u camera, and there can be only %2$u",
                       "this size and level need at least %1$u cameras, and there can be only %2$u",
                       needed),
                   needed, self->cameras.most));
  }
  return TRUE;
}

gboolean
gs_puzzle_plan_init (GsPuzzlePlan *self, const GsGeneratorOptions *options, GError **error)
{
  const char *types = options->values[GS_GENERATE_TYPES].cells;
  int cameras = options->values[GS_GENERATE_CAMERAS].number;

  *self = (GsPuzzlePlan){ .difficulty = options->difficulty, .symmetry = options->symmetry };
  if (options->rows * options->columns > GS_MAX_PUZZLE_AREA) {
    g_autofree char *limit = gs_number_format (GS_MAX_PUZZLE_AREA);

    g_set_error (error, GS_ERROR, GS_ERROR_TOO_LARGE,
                 _ ("A puzzle of a given difficulty can have at most %s cells"), limit);
    return FALSE;
  }
  if (options->answer != NULL && mpz_sgn (options->answer) != 0)
    return refuse (
        error,
        g_strdup (
            _ ("in a puzzle of a given difficulty every cell can be watched, so the answer is 0")));

  /* A type 5 camera leaves nothing to work out, so it is only a last resort. */
  for (guint n = 0; *types != '\0'; types++) {
    if (*types != '5' && strchr (self->types, *types) == NULL)
      self->types[n++] = *types;
  }
  if (self->types[0] == '\0')
    return refuse (error, g_strdup (_ ("type 5 cameras cannot turn, so another type is needed")));

  self->base = options->from != NULL
                   ? gs_board_copy (options->from)
                   : gs_board_new (options->kind, options->rows, options->columns);
  if (!make_symmetric (self->base, self->symmetry, error) || !check_base_cameras (self, error))
    return FALSE;
  self->may_add_five = strchr (options->values[GS_GENERATE_TYPES].cells, '5') != NULL &&
                       gs_board_count (self->base, "5") == 0 &&
                       gs_board_count (self->base, GS_CAMERAS) >= MIN_CAMERAS_BESIDE_FIVE;
  set_limits (self);
  return (options->density == GS_ANY || set_walls (self, options->density, error)) &&
         (cameras == GS_ANY || set_cameras (self, cameras, error)) && check_level (self, error);
}

void
gs_puzzle_plan_clear (GsPuzzlePlan *self)
{
  g_clear_pointer (&self->base, gs_board_unref);
}
