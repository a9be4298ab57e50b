/* Surveillance on the web page: its words, and the CameraHints of hints.js. */
#include "draw/handout.h"
#include "draw/surveillance/handout.h"
#include "draw/surveillance/surveillance-page-resources.h"
#include "lib/surveillance/reason/steps.h"
#include "lib/surveillance/solver.h"

#include <glib/gi18n-lib.h>

static const GsPageWord words[] = {
  { "begin", N_ ("Tap a camera to turn it, or drag from it to aim it.") },
  { "unwatchedCount", N_ ("Cells not watched: %u") },
  { "cannotTurn", N_ ("This camera looks all four ways, so there is no need to turn it.") },
  { "isLocked", N_ ("This camera is locked. Unlock it to turn it.") },
  /* Translators: a button that keeps a camera from being turned. */
  { "lock", N_ ("Lock") },
  { "unlock", N_ ("Unlock") },
  { "pointer",
    N_ ("Tap or click a camera to turn it, or drag from it to aim it. A right click turns it back. Lock a camera when you are sure of it. A dot marks a cell that is not watched.") },
  { "keys",
    N_ ("The arrow keys move, Space turns a camera, Shift+Space turns it back and Delete unsets it. L locks, H gives a hint if there are any, and Ctrl+Z undoes.") },

  /* What a screen reader says of a cell. */
  { "wall", N_ ("wall") },
  { "watched", N_ ("watched") },
  { "unwatched", N_ ("not watched") },
  { "camera1", N_ ("Camera 1 looks one way") },
  { "camera2", N_ ("Camera 2 looks two opposite ways") },
  { "camera3", N_ ("Camera 3 looks two ways, like an L") },
  { "camera4", N_ ("Camera 4 looks three ways, like a T") },
  { "camera5", N_ ("Camera 5 looks all four ways") },
  { "unaimed", N_ ("not aimed") },
  { "faces", N_ ("faces %s") },
  { "locked", N_ ("locked") },
  { "north", N_ ("north") },
  { "east", N_ ("east") },
  { "south", N_ ("south") },
  { "west", N_ ("west") },
  { 0 },
};

static const GsPageWord hint_words[] = {
  { "wrongLook", N_ ("A camera in row %u faces the wrong way.") },
  { "wrongWhy",
    N_ ("While the camera at row %1$u, column %2$u faces this way, too many cells stay unwatched, however you turn the others.") },
  { "clashWhy",
    N_ ("The camera at row %1$u, column %2$u does not go with the others that you have aimed. Together they leave too many cells unwatched.") },
  { "wrongMove", N_ ("It is unset now. Try it another way.") },
  { "revealLook", N_ ("Look at the camera at row %1$u, column %2$u.") },
  { "revealWhy",
    N_ ("Try each way that it can face, and count the cells that only it would watch.") },
  { "revealMove", N_ ("You can reach the goal if it faces %s.") },
  { 0 },
};

static json_t *
describe_step (const GsSolution *proven, const GsDeduction *deduction)
{
  const GsCameraStep *step = gs_camera_step (deduction);

  return json_pack ("{si si}", "camera", step->camera != GS_NO_CELL ? (int) step->camera : -1,
                    "left", step->left);
}

static json_t *
make_hints (const GsSolution *proven, const GsBudget *budget, GError **error)
{
  g_autoptr (GsSolution) extended = gs_handout_solve_extras (proven, budget);
  const GsSurveillanceSolution *solution = gs_surveillance_solution (extended);
  const GsLayout *layout = solution->layout;
  json_t *facings = json_array ();
  json_t *best = json_array ();

  for (guint i = 0; i < layout->n_cameras; i++) {
    guint set = solution->facings != NULL ? solution->facings[i] : 0;

    json_array_append_new (facings, json_integer (layout->cameras[i].facing));
    json_array_append_new (
        best, json_integer (set != 0 ? set : gs_facing_set_all (layout->cameras[i].type)));
  }
  return json_pack ("{so so}", "layout", facings, "best", best);
}

const GsPuzzlePage gs_surveillance_page = {
  .get_resource = gs_surveillance_page_get_resource,
  .words = words,
  .hint_words = hint_words,
  .make_hints = make_hints,
  .describe_step = describe_step,
};
