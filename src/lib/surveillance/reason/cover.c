#include "lib/surveillance/reason/cover.h"

guint
gs_cover_get_rounds (GsDifficulty difficulty)
{
  static const guint rounds[GS_N_DIFFICULTIES] = {
    [GS_DIFFICULTY_MEDIUM] = 1,
    [GS_DIFFICULTY_HARD] = 4,
    [GS_DIFFICULTY_EXPERT] = G_MAXUINT,
  };

  return rounds[difficulty];
}

guint
gs_cover_find_useful (GsCandidates *candidates, guint camera)
{
  GsFacingSet facings = candidates->cameras[camera].facings;
  guint useful = 0;

  GS_FOR_EACH_SIDE (side, gs_facing_set_union (facings) & ~gs_facing_set_common (facings)) {
    GS_FOR_EACH_RAY_CELL (cell, candidates, camera, side) {
      if (candidates->cells[cell].n_certain == 0) {
        useful |= 1 << side;
        break;
      }
    }
  }
  candidates->effort += 4;
  return useful;
}

GsFacingSet
gs_cover_find_pointless (GsCandidates *candidates, guint camera)
{
  GsFacingSet facings = candidates->cameras[camera].facings;
  guint useful = gs_cover_find_useful (candidates, camera);
  GsFacingSet pointless = 0;

  GS_FOR_EACH_FACING (facing, facings) {
    GS_FOR_EACH_FACING (other, facings) {
      if ((facing & ~other & useful) == 0 && (other & ~facing & useful) != 0)
        pointless |= gs_facing_set_of (facing);
    }
  }
  return pointless;
}

/* Applies only-watcher to the lone cells from number @first on. Cells that this leaves with one
 * watcher join the end of the list, and so wait for the next round.
 *
 * FALSE, with that cell, if one of them has no watcher when its turn comes. Either it lost its last
 * one in the round before, or its camera has been asked for more in this round than any facing can
 * give. Those are the two kinds of contradiction. */
static gboolean
apply_round (GsCandidates *candidates, guint first, guint *lost_cell)
{
  for (guint i = first, end = candidates->n_lone; i < end; i++) {
    guint cell = candidates->lone_cells[i];
    GsCandidateCell state = candidates->cells[cell];

    if (state.n_possible == 0) {
      *lost_cell = cell;
      return FALSE;
    }
    if (state.n_certain == 0)
      gs_candidates_narrow (candidates, state.rays / 4, gs_facing_set_looking (1 << state.rays % 4),
                            cell);
  }
  return TRUE;
}

/* The lone cells before number @first have been dealt with. */
static guint
apply_rounds (GsCandidates *candidates, guint first, guint max_rounds, guint *lost_cell)
{
  for (guint round = 1; round <= max_rounds && first < candidates->n_lone; round++) {
    guint end = candidates->n_lone;

    if (!apply_round (candidates, first, lost_cell))
      return round;
    first = end;
  }
  return 0;
}

static gboolean
apply_only_watcher (GsCandidates *candidates, guint first)
{
  guint lost_cell;

  return apply_rounds (candidates, first, G_MAXUINT, &lost_cell) == 0;
}

guint
gs_cover_suppose (GsCandidates *candidates, guint camera, guint facing, guint max_rounds,
                  guint *lost_cell)
{
  guint first = candidates->n_lone;

  gs_candidates_narrow (candidates, camera, gs_facing_set_of (facing), GS_NO_CELL);
  return apply_rounds (candidates, first, max_rounds, lost_cell);
}

/* The facings of @camera that pointless rules out or, failing that, suppose does. */
static GsFacingSet
find_ruled_out (GsCandidates *candidates, guint camera, guint max_rounds)
{
  GsFacingSet ruled_out = gs_cover_find_pointless (candidates, camera);
  GsCandidatesMark mark = gs_candidates_mark (candidates);
  guint lost_cell;

  if (ruled_out != 0 || max_rounds == 0)
    return ruled_out;
  GS_FOR_EACH_FACING (facing, candidates->cameras[camera].facings) {
    if (gs_cover_suppose (candidates, camera, facing, max_rounds, &lost_cell) != 0)
      ruled_out |= gs_facing_set_of (facing);
    gs_candidates_undo (candidates, mark);
  }
  return ruled_out;
}

gboolean
gs_cover_deduce (GsCandidates *candidates, guint max_rounds)
{
  guint n_cameras = candidates->n_cameras;

  if (!apply_only_watcher (candidates, 0))
    return FALSE;

  /* Round and round the cameras, until a whole lap changes nothing. */
  for (guint camera = 0, n_unchanged = 0; n_unchanged < n_cameras;
       camera = camera + 1 < n_cameras ? camera + 1 : 0) {
    GsFacingSet ruled_out = gs_candidates_is_settled (candidates, camera)
                                ? 0
                                : find_ruled_out (candidates, camera, max_rounds);
    guint first = candidates->n_lone;

    n_unchanged = ruled_out == 0 ? n_unchanged + 1 : 0;
    if (ruled_out == 0)
      continue;
    if (ruled_out == candidates->cameras[camera].facings)
      return FALSE;
    gs_candidates_narrow (candidates, camera, ~ruled_out, GS_NO_CELL);
    if (!apply_only_watcher (candidates, first))
      return FALSE;
  }
  return TRUE;
}

GsDifficulty
gs_cover_grade (GsCandidates *candidates)
{
  GsDifficulty difficulty = GS_DIFFICULTY_EASY;
  guint n_lone = 0;

  /* Cells that earlier steps have left blind are no contradiction. */
  for (guint i = 0; i < candidates->n_lone; i++) {
    if (gs_candidates_is_lone (candidates, candidates->lone_cells[i]))
      candidates->lone_cells[n_lone++] = candidates->lone_cells[i];
  }
  candidates->n_lone = n_lone;
  while (difficulty < GS_DIFFICULTY_EXPERT &&
         gs_cover_deduce (candidates, gs_cover_get_rounds (difficulty)) &&
         gs_candidates_count_unsettled (candidates) > 0)
    difficulty++;
  return difficulty;
}

/* Counts up to @enough. The cameras before @camera are settled. */
static guint
count_layouts (GsCandidates *candidates, guint camera, guint enough)
{
  GsCandidatesMark mark = gs_candidates_mark (candidates);
  guint count = 0;
  guint lost_cell;

  while (camera < candidates->n_cameras && gs_candidates_is_settled (candidates, camera))
    camera++;
  if (camera == candidates->n_cameras)
    return 1;
  GS_FOR_EACH_FACING (facing, candidates->cameras[camera].facings) {
    if (count < enough && gs_cover_suppose (candidates, camera, facing, G_MAXUINT, &lost_cell) == 0)
      count += count_layouts (candidates, camera + 1, enough - count);
    gs_candidates_undo (candidates, mark);
  }
  return count;
}

gboolean
gs_cover_has_one_layout (GsCandidates *candidates)
{
  return apply_only_watcher (candidates, 0) && count_layouts (candidates, 0, 2) == 1;
}

gboolean
gs_cover_has_free_camera (const GsCandidates *candidates)
{
  for (guint camera = 0; camera < candidates->n_cameras; camera++) {
    const GsCandidateCamera *state = &candidates->cameras[camera];
    GsFacingSet enough = gs_facing_set_all (candidates->board->cells[state->cell] - '0');

    GS_FOR_EACH_SIDE (side, gs_facing_set_first (state->facings)) {
      GS_FOR_EACH_RAY_CELL (cell, candidates, camera, side) {
        if (candidates->cells[cell].n_certain == 1)
          enough &= gs_facing_set_looking (1 << side);
      }
    }
    if (!gs_facing_set_is_single (enough))
      return TRUE;
  }
  return FALSE;
}
