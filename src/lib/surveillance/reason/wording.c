#include "lib/surveillance/reason/wording.h"

#include <glib/gi18n-lib.h>

#include "lib/surveillance/reason/cover.h"

/* More cameras than this are counted instead of named. */
#define MAX_NAMED_CAMERAS 3

char *
gs_describe_place (const GsBoard *board, guint cell)
{
  /* Translators: used within sentences, as in "the camera at row 2, column 3". */
  return g_strdup_printf (_ ("row %1$u, column %2$u"), cell / board->columns + 1,
                          cell % board->columns + 1);
}

static const char *
name_side (guint side)
{
  static const char *const names[] = { NC_ ("look", "north"), NC_ ("look", "east"),
                                       NC_ ("look", "south"), NC_ ("look", "west") };

  return g_dpgettext2 (GETTEXT_PACKAGE, "look", names[side]);
}

/* "north, east or west", of up to three @directions. */
static char *
describe_any_direction (guint directions)
{
  const char *names[4] = { NULL };
  guint n = 0;

  GS_FOR_EACH_SIDE (side, directions)
    names[n++] = name_side (side);
  if (n == 3)
    /* Translators: directions, such as "north". */
    return g_strdup_printf (_ ("%1$s, %2$s or %3$s"), names[0], names[1], names[2]);
  /* Translators: directions, such as "north". */
  return n == 2 ? g_strdup_printf (_ ("%1$s or %2$s"), names[0], names[1]) : g_strdup (names[0]);
}

char *
gs_describe_facing (guint facing)
{
  switch (__builtin_popcount (facing)) {
  case 1:
    return g_strdup (name_side (__builtin_ctz (facing)));
  case 2:
    /* Translators: directions, such as "north". */
    return g_strdup_printf (C_ ("directions", "%1$s and %2$s"), name_side (__builtin_ctz (facing)),
                            name_side (__builtin_ctz (facing & (facing - 1))));
  case 3:
    /* Translators: as in "the camera must look every way but west". */
    return g_strdup_printf (_ ("every way but %s"), name_side (__builtin_ctz (~facing)));
  default:
    return g_strdup (_ ("every way"));
  }
}

static char *
describe_any_facing (GsFacingSet facings)
{
  if (gs_facing_set_is_single (facings))
    return gs_describe_facing (gs_facing_set_first (facings));
  if (facings & gs_facing_set_all (1) && facings != gs_facing_set_all (1))
    return describe_any_direction (gs_facing_set_union (facings));

  g_autofree char *first = gs_describe_facing (gs_facing_set_first (facings));
  g_autofree char *rest = describe_any_facing (facings & (facings - 1));

  /* Translators: ways to face, such as "north and east". */
  return g_strdup_printf (_ ("%1$s, or %2$s"), first, rest);
}

/* Says it by directions where it can, which is shorter than listing facings. */
static char *
describe_move (GsFacingSet before, GsFacingSet left)
{
  guint needed = gs_facing_set_common (left) & ~gs_facing_set_common (before);
  guint barred = gs_facing_set_union (before) & ~gs_facing_set_union (left);
  GsFacingSet with_needed = before;
  GsFacingSet without_barred = before;
  g_autofree char *ways = NULL;

  GS_FOR_EACH_SIDE (side, needed)
    with_needed &= gs_facing_set_looking (1 << side);
  GS_FOR_EACH_SIDE (side, barred)
    without_barred &= ~gs_facing_set_looking (1 << side);

  if (gs_facing_set_is_single (left)) {
    ways = gs_describe_facing (gs_facing_set_first (left));
    return g_strdup_printf (_ ("So the camera must look %s."), ways);
  }
  if (with_needed == left) {
    ways = gs_describe_facing (needed);
    return g_strdup_printf (_ ("So the camera must look %s, wherever else it looks."), ways);
  }
  if (without_barred == left) {
    ways = describe_any_direction (barred);
    return g_strdup_printf (_ ("So the camera does not look %s."), ways);
  }
  ways = describe_any_facing (before & ~left);
  return g_strdup_printf (_ ("So the camera does not look %s at once."), ways);
}

static void
clear_step (gpointer data)
{
  GsCameraStep *step = data;

  g_array_unref (step->consequences);
  g_array_unref (step->lost_cells);
}

GsCameraStep *
gs_camera_step_new (const char *rule, guint camera, GsFacingSet ruled_out, GsFacingSet left)
{
  GsCameraStep *step = gs_deduction_alloc (sizeof *step, clear_step, rule);

  step->camera = camera;
  step->ruled_out = ruled_out;
  step->left = left;
  step->consequences = g_array_new (FALSE, FALSE, sizeof (GsConsequence));
  step->lost_cells = g_array_new (FALSE, FALSE, sizeof (guint));
  return step;
}

typedef struct {
  GsDeducer *deducer;
  GsCandidates *candidates;
  const GsFinding *finding;
  GsCameraStep *step;
  GString *why;
} Writer;

static void G_GNUC_PRINTF (2, 3) say (Writer *self, const char *format, ...)
{
  va_list arguments;

  if (self->why->len > 0)
    g_string_append_c (self->why, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (self->why, format, arguments);
  va_end (arguments);
}

static char *
describe_camera_place (const Writer *self, guint camera)
{
  return gs_describe_place (self->candidates->board, self->candidates->cameras[camera].cell);
}

static void
add_open_cells (Writer *self, guint directions)
{
  GS_FOR_EACH_SIDE (side, directions) {
    GS_FOR_EACH_RAY_CELL (cell, self->candidates, self->finding->camera, side) {
      if (gs_candidates_is_open (self->candidates, cell))
        g_array_append_val (self->step->base.cells, cell);
    }
  }
}

/* It goes without saying on a board where no cell stays blind. */
static void
say_no_more_blind (Writer *self)
{
  guint answer = self->deducer->answer;

  if (answer > 0)
    say (self,
         g_dngettext (
             GETTEXT_PACKAGE, "A best layout leaves %u cell blind, and one is blind already.",
             "A best layout leaves %u cells blind, and that many are blind already.", answer),
         answer);
}

static void
write_only_watcher (Writer *self)
{
  guint cell = self->finding->cell;
  g_autofree char *place = gs_describe_place (self->candidates->board, cell);
  g_autofree char *camera = describe_camera_place (self, self->finding->camera);

  self->step->base.look = g_strdup_printf (_ ("Look at the cell at %s."), place);
  g_array_append_val (self->step->base.cells, cell);
  say (self, _ ("Only the camera at %s can still watch it."), camera);
  say_no_more_blind (self);
}

static void
write_pointless (Writer *self)
{
  GsCandidates *candidates = self->candidates;
  guint camera = self->finding->camera;
  guint useful = gs_cover_find_useful (candidates, camera);
  guint useless = gs_facing_set_union (self->finding->ruled_out) & ~useful &
                  ~gs_facing_set_common (candidates->cameras[camera].facings);
  g_autofree char *ways = describe_any_direction (useless);
  gboolean has_floor = FALSE;

  GS_FOR_EACH_SIDE (side, useless) {
    GS_FOR_EACH_RAY_CELL (cell, candidates, camera, side)
      has_floor |= candidates->board->cells[cell] == GS_FLOOR;
  }
  add_open_cells (self, useful);
  if (has_floor)
    say (self, _ ("Any floor that it could see to the %s is watched already."), ways);
  else
    say (self, _ ("It has no floor to watch to the %s."), ways);
  say (self, "%s", _ ("Turned another way, it loses nothing and sees more."));
}

static void
write_outweighed (Writer *self)
{
  const GsFinding *finding = self->finding;
  g_autofree char *better = gs_describe_facing (finding->better);
  g_autofree char *worse = describe_any_facing (finding->ruled_out);
  guint shared = finding->better & gs_facing_set_common (finding->ruled_out);

  add_open_cells (self, (finding->better | gs_facing_set_union (finding->ruled_out)) & ~shared);
  say (
      self,
      g_dngettext (
          GETTEXT_PACKAGE,
          "Turning it from looking %1$s to looking %2$s loses at least %3$u cell that no other camera can watch, and gains at most %4$u.",
          "Turning it from looking %1$s to looking %2$s loses at least %3$u cells that no other camera can watch, and gains at most %4$u.",
          finding->n_lost),
      better, worse, finding->n_lost, finding->n_gained);
  if (finding->n_lost == finding->n_gained)
    say (self, "%s", _ ("That is never better."));
}

/* The facings that the consequences so far leave to @camera. */
static GsFacingSet
find_supposed_facings (const Writer *self, guint camera)
{
  const GsCandidateCamera *state = &self->candidates->cameras[camera];
  GsFacingSet facings = state->facings;

  for (guint i = 0; i < self->step->consequences->len; i++) {
    const GsConsequence *earlier = &g_array_index (self->step->consequences, GsConsequence, i);

    if (earlier->camera == state->cell)
      facings = earlier->facings;
  }
  return facings;
}

static void
say_suppose (Writer *self)
{
  g_autofree char *facing = gs_describe_facing (gs_facing_set_first (self->finding->ruled_out));

  say (self, _ ("Suppose that it looks %s."), facing);
}

static void
write_suppose (Writer *self)
{
  const GsBoard *board = self->candidates->board;
  const GsFinding *finding = self->finding;
  g_autofree char *lost = gs_describe_place (board, finding->cell);

  say_suppose (self);
  for (guint i = 0; i < finding->chain->len; i++) {
    const GsForcedLook *look = &g_array_index (finding->chain, GsForcedLook, i);
    g_autofree char *camera = describe_camera_place (self, look->camera);
    g_autofree char *place = gs_describe_place (board, look->cell);
    GsConsequence consequence = {
      self->candidates->cameras[look->camera].cell,
      find_supposed_facings (self, look->camera) & gs_facing_set_looking (look->direction),
      look->cell,
    };

    say (self, _ ("Then only the camera at %1$s can watch %2$s, so it must look %3$s."), camera,
         place, name_side (__builtin_ctz (look->direction)));
    g_array_append_val (self->step->consequences, consequence);
    g_array_append_val (self->step->base.cells, look->cell);
  }
  say (self, _ ("But then no camera can watch %s."), lost);
  say_no_more_blind (self);
  g_array_append_val (self->step->base.cells, finding->cell);
  g_array_append_val (self->step->lost_cells, finding->cell);
}

static void
say_unwatched (Writer *self, const GsTeam *team)
{
  g_autofree char *place =
      gs_describe_place (self->candidates->board, g_array_index (team->cells, guint, 0));

  g_array_append_vals (self->step->lost_cells, team->cells->data, team->cells->len);
  if (team->n_missed == 1)
    say (self, _ ("Then no camera can watch %s."), place);
  else
    say (self,
         g_dngettext (GETTEXT_PACKAGE,
                      "Then %1$u more cell has no camera that can watch it, such as %2$s.",
                      "Then %1$u more cells have no camera that can watch them, such as %2$s.",
                      team->n_missed),
         team->n_missed, place);
}

/* "the cameras at … and at …" */
static char *
describe_team (const Writer *self, const GArray *cameras)
{
  g_autofree char *first = describe_camera_place (self, g_array_index (cameras, guint, 0));
  g_autofree char *second = describe_camera_place (self, g_array_index (cameras, guint, 1));

  if (cameras->len == 2)
    return g_strdup_printf (_ ("the cameras at %1$s and at %2$s"), first, second);
  if (cameras->len > MAX_NAMED_CAMERAS)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "the camera at %1$s and the %2$u camera tied to it",
                     "the camera at %1$s and the %2$u cameras tied to it", cameras->len - 1),
        first, cameras->len - 1);

  g_autofree char *third = describe_camera_place (self, g_array_index (cameras, guint, 2));

  return g_strdup_printf (_ ("the cameras at %1$s, at %2$s and at %3$s"), first, second, third);
}

static void
say_team (Writer *self, const GsTeam *team)
{
  gboolean is_alone = team->cameras->len == 1;
  g_autofree char *who = is_alone
                             ? describe_camera_place (self, g_array_index (team->cameras, guint, 0))
                             : describe_team (self, team->cameras);

  if (is_alone)
    say (
        self,
        _ ("However the camera at %1$s turns, it misses at least %2$u of the %3$u cells that only it can watch."),
        who, team->n_missed, team->cells->len);
  else
    say (
        self,
        _ ("However %1$s turn, they miss at least %2$u of the %3$u cells that only they can watch."),
        who, team->n_missed, team->cells->len);
  for (guint i = 0; i < team->cameras->len; i++) {
    const GsCandidateCamera *state =
        &self->candidates->cameras[g_array_index (team->cameras, guint, i)];
    GsConsequence involved = { state->cell, state->facings, GS_NO_CELL };

    g_array_append_val (self->step->consequences, involved);
  }
}

static void
write_count (Writer *self)
{
  const GsBlindCount *count = self->finding->count;
  guint n_blind_before = self->candidates->n_blind;

  say_suppose (self);
  for (guint i = 0; i < count->teams->len; i++) {
    const GsTeam *team = &g_array_index (count->teams, GsTeam, i);

    (team->cameras->len == 0 ? say_unwatched : say_team) (self, team);
    g_array_append_vals (self->step->base.cells, team->cells->data, team->cells->len);
  }
  if (count->allowance == 0)
    say_no_more_blind (self);
  else if (count->allowance == gs_deducer_get_slack (self->deducer) && n_blind_before == 0)
    say (self, _ ("That leaves at least %1$u cells blind, but a best layout leaves only %2$u."),
         count->n_blind, count->allowance);
  else if (count->allowance == gs_deducer_get_slack (self->deducer))
    say (
        self,
        _ ("That leaves at least %1$u cells blind. With the %2$u from before, that is more than the %3$u of a best layout."),
        count->n_blind, n_blind_before, self->deducer->answer);
  else
    say (
        self,
        _ ("That leaves at least %1$u cells blind, but this camera and those that share cells with it can be turned to leave only %2$u."),
        count->n_blind, count->allowance);
}

static void
write_choice (Writer *self)
{
  GsCameraStep *step = self->step;
  g_autofree char *all = describe_any_facing (step->left | step->ruled_out);
  g_autofree char *chosen = gs_describe_facing (gs_facing_set_first (step->left));

  if ((step->left | step->ruled_out) ==
      gs_facing_set_all (self->candidates->board->cells[step->camera] - '0'))
    say (self, "%s",
         _ ("There are several best layouts, and each way that it can face is in one of them."));
  else
    say (self, _ ("There are several best layouts, and in them it may look %s."), all);
  step->base.move = g_strdup_printf (_ ("So choose one: let the camera look %s."), chosen);
}

GsCameraStep *
gs_describe_finding (GsDeducer *deducer, const GsFinding *finding)
{
  static const struct {
    const char *id;
    void (*write) (Writer *self);
  } rules[] = {
    [GS_RULE_ONLY_WATCHER] = { "only-watcher", write_only_watcher },
    [GS_RULE_POINTLESS] = { "pointless", write_pointless },
    [GS_RULE_OUTWEIGHED] = { "outweighed", write_outweighed },
    [GS_RULE_SUPPOSE] = { "suppose", write_suppose },
    [GS_RULE_COUNT] = { "count", write_count },
    [GS_RULE_CASES] = { "cases", write_count },
    [GS_RULE_CHOICE] = { "choice", write_choice },
  };
  const GsCandidateCamera *camera = &deducer->candidates.cameras[finding->camera];
  GsCameraStep *step =
      gs_camera_step_new (rules[finding->rule].id, camera->cell, finding->ruled_out,
                          camera->facings & ~finding->ruled_out);
  Writer writer = { deducer, &deducer->candidates, finding, step, g_string_new (NULL) };

  rules[finding->rule].write (&writer);
  step->base.why = g_string_free (writer.why, FALSE);
  if (step->base.look == NULL) {
    g_autofree char *place = describe_camera_place (&writer, finding->camera);

    step->base.look = g_strdup_printf (_ ("Look at the camera at %s."), place);
  }
  if (step->base.move == NULL)
    step->base.move = describe_move (camera->facings, step->left);
  return step;
}

GsCameraStep *
gs_describe_out_of_reach (const GsLayout *best)
{
  const GsBoard *board = best->board;
  guint n = best->out_of_reach;

  if (n == 0)
    return NULL;

  GsCameraStep *step = gs_camera_step_new ("out-of-reach", GS_NO_CELL, 0, 0);

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (board->cells[cell] == GS_FLOOR && !(best->sight[cell] & GS_SIGHT_IN_REACH))
      g_array_append_val (step->base.cells, cell);
  }

  g_autofree char *place = gs_describe_place (board, g_array_index (step->base.cells, guint, 0));

  step->base.look = g_strdup (_ ("Look for floor that no camera can see, however it turns."));
  step->base.why =
      n == 1 ? g_strdup_printf (_ ("There is one such cell, at %s."), place)
             : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                             "There is %1$u such cell, the first at %2$s.",
                                             "There are %1$u such cells, the first at %2$s.", n),
                                n, place);
  step->base.move = g_strdup (n == 1 ? _ ("It stays blind, so set it aside.")
                                     : _ ("They stay blind, so set them aside."));
  return step;
}

char *
gs_describe_outcome (const GsLayout *best, gboolean is_unique)
{
  guint n = best->blind_cells;
  g_autofree char *answer =
      n == 0 ? g_strdup (_ ("Every floor cell is watched."))
             : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                             "%u cell stays blind, and no layout leaves fewer.",
                                             "%u cells stay blind, and no layout leaves fewer.", n),
                                n);

  return g_strjoin (" ", answer,
                    is_unique ? _ ("This is the only best layout.")
                              : _ ("This is one of several best layouts."),
                    NULL);
}
