/* Seven Princesses on the web page: its words, and the SeatHints of hints.js. */
#include "draw/princesses/handout.h"
#include "draw/princesses/princesses-page-resources.h"
#include "lib/princesses/guide.h"
#include "lib/princesses/reason/steps.h"
#include "lib/princesses/rules.h"

#include <glib/gi18n-lib.h>

static const GsPageWord words[] = {
  { "begin", N_ ("Tap seats to pick them.") },
  { "picks", N_ ("Seats: %1$u of %2$u · Allies: %3$u") },
  { "found", N_ ("Groups found: %1$u of %2$u") },
  { "pieces", N_ ("These seats are in %u pieces, and must join up.") },
  { "fewAllies", N_ ("Too few allies: %1$u, where %2$u are needed.") },
  { "repeated", N_ ("You have found this group already.") },
  { "tooMany", N_ ("You have picked enough seats. Tap one to put it back.") },
  /* Translators: a button that puts back all the picked seats. */
  { "clear", N_ ("Clear") },
  /* Translators: a button for saying that a puzzle has no group. */
  { "deny", N_ ("No group") },
  { "pointer",
    N_ ("Tap or click a seat to pick it, and again to put it back. A right click crosses out a seat that you do not need. The groups that you find stay under the board.") },
  { "keys",
    N_ ("The arrow keys move, Space picks a seat and Shift+Space crosses it out. C clears, H gives a hint if there are any, and Ctrl+Z undoes.") },

  /* What a screen reader says of a cell, and of a group. */
  { "ally", N_ ("ally") },
  { "rival", N_ ("rival") },
  { "noSeat", N_ ("no seat") },
  { "picked", N_ ("picked") },
  { "crossed", N_ ("crossed out") },
  { "group", N_ ("Group %1$u: %2$s") },
  { 0 },
};

static const GsPageWord hint_words[] = {
  { "wrongLook", N_ ("Look again at the seats that you have picked.") },
  { "wrongWhy",
    N_ ("No group that is still to be found has them all. The marked ones are in the way.") },
  { "doubtWhy",
    N_ ("A group with all of them is hard to find. It is easier without the marked ones.") },
  { "wrongMove", N_ ("They are put back now. Go on from here.") },
  { "crossLook", N_ ("Look again at the seats that are crossed out.") },
  { "crossWhy", N_ ("A group needs the seat at row %1$u, column %2$u.") },
  { "crossMove", N_ ("Its cross is gone now.") },
  { "alliesMove", N_ ("These allies are picked now. Join them up.") },
  { "areaLook", N_ ("Look at rows %1$u to %2$u and columns %3$u to %4$u.") },
  { "seatLook", N_ ("Look at row %u.") },
  { "startWhy", N_ ("A group that you have not found has a seat in this row.") },
  { "joinWhy", N_ ("Your seats are part of a group, which needs one more from this row.") },
  { "seatMove", N_ ("Pick the seat at row %1$u, column %2$u.") },
  { "noneLook", N_ ("Look at the whole board.") },
  { "noneWhy", N_ ("Wherever you start, the seats cannot join up enough allies.") },
  { "noneMove", N_ ("So there is no group.") },
  { 0 },
};

static gboolean
has_few_groups (const GsSolution *proven)
{
  return mpz_cmp_ui (proven->answer, GS_MAX_GROUPS_TO_FIND) <= 0;
}

/* The goal says how many groups there are, so only a board without any needs the sets that fail.
 * Steps that count many groups do not help to find a few. */
static json_t *
describe_step (const GsSolution *proven, const GsDeduction *step)
{
  GsSeatStepKind kind = gs_seat_step (step)->kind;

  if (kind == GS_SEAT_STEP_CROSS_OUT || mpz_sgn (proven->answer) == 0 ||
      (kind == GS_SEAT_STEP_COUNT && has_few_groups (proven)))
    return json_pack ("{sb}", "crosses", kind == GS_SEAT_STEP_CROSS_OUT);
  return NULL;
}

static json_t *
make_hints (const GsSolution *proven, const GsBudget *budget, GError **error)
{
  guint size = gs_group_size (proven->rules);
  g_autoptr (GArray) cells = gs_list_first_groups (proven, GS_MAX_GROUPS_TO_FIND, budget, error);
  json_t *groups;

  if (cells == NULL)
    return NULL;
  groups = json_array ();
  for (guint i = 0; i < cells->len; i += size)
    json_array_append_new (groups, gs_page_list_cells (&g_array_index (cells, guint, i), size));
  return json_pack ("{so sb}", "groups", groups, "complete", has_few_groups (proven));
}

const GsPuzzlePage gs_princesses_page = {
  .get_resource = gs_princesses_page_get_resource,
  .words = words,
  .hint_words = hint_words,
  .make_hints = make_hints,
  .describe_step = describe_step,
};
