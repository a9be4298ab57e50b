#include "lib/princesses/reason/reasoner.h"

#include "lib/princesses/reason/explain.h"
#include "lib/princesses/reason/make-unique.h"
#include "lib/princesses/reason/steps.h"

#include <glib/gi18n-lib.h>

static void
add_step_json (const GsDeduction *deduction, const GsBoard *board, json_t *object)
{
  const GsSeatStep *step = gs_seat_step (deduction);
  json_t *seats = json_array ();

  for (guint i = 0; i < step->seats->len; i++)
    json_array_append_new (seats, gs_cell_to_json (board, g_array_index (step->seats, guint, i)));
  json_object_set_new (object, "groups", json_sprintf ("%u", step->groups));
  json_object_set_new (object, "seats", seats);
}

const GsReasoner gs_princesses_reasoner = {
  .level_descriptions = {
    [GS_DIFFICULTY_NONE] = N_ ("A board has a difficulty when it has from 1 to 50 groups, and a group needs an ally."),
    [GS_DIFFICULTY_EASY] = N_ ("The allies that belong together stand out, with two near misses at most."),
    [GS_DIFFICULTY_MEDIUM] = N_ ("A few sets of allies have to be tried, and a group may have to branch."),
    [GS_DIFFICULTY_HARD] = N_ ("Several sets of allies miss by one seat, so each needs careful counting."),
    [GS_DIFFICULTY_EXPERT] = N_ ("Many sets of allies look right, and the groups hide among the near misses."),
  },
  .grade = gs_grade_seats,
  .explain = gs_explain_seats,
  .add_step_json = add_step_json,
  .make_unique = gs_make_seats_unique,
};
