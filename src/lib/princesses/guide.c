#include "lib/princesses/guide.h"

#include "lib/princesses/rules.h"

#include <glib/gi18n-lib.h>

/* How many to find on a board that has too many to find them all. */
#define SOME_GROUPS 5

static GStrv
tell_rules (const GsRules *rules)
{
  g_autofree char *group =
      rules == NULL
          ? g_strdup (_ (
                "Each puzzle says how many seats make a group, and how many of them must be allies (S)."))
          : g_strdup_printf (
                _ ("The number of seats in a group is exactly %1$u. At least %2$u of them must be allies (S)."),
                gs_group_size (*rules), gs_min_s (*rules));
  const char *lines[] = {
    _ ("The grid is a classroom. Look for groups of seats in it."),
    group,
    _ ("The seats of a group must join up side by side, in one piece. Touching at a corner is not enough. A group may branch, like a T."),
    _ ("Groups may share seats. Two groups are different if even one seat is different."),
    NULL,
  };

  return g_strdupv ((GStrv) lines);
}

static guint
get_target (const mpz_t answer)
{
  return mpz_cmp_ui (answer, GS_MAX_GROUPS_TO_FIND) <= 0 ? (guint) mpz_get_ui (answer)
                                                         : SOME_GROUPS;
}

static char *
describe_goal (const mpz_t answer)
{
  guint target = get_target (answer);
  g_autofree char *all = NULL;

  if (target == 0)
    return g_strdup (_ ("Find a group, or show that there is none"));
  if (target == 1)
    return g_strdup (_ ("Find the group"));
  if (target == 2)
    return g_strdup (_ ("Find both groups"));
  if (mpz_cmp_ui (answer, target) == 0)
    return g_strdup_printf (_ ("Find all %u groups"), target);
  all = gs_count_to_short_string (answer, 9);
  return g_strdup_printf (_ ("Find %1$u of the %2$s groups"), target, all);
}

static const GsIllustration key[] = {
  { "S", ".", N_ ("An ally") },
  { "Y", ".", N_ ("A rival") },
  { ".", ".", N_ ("No seat here") },
  { 0 },
};

static const GsIllustration example[] = {
  { "SYYS/YYSY/SYYS", "x..x/x.xx/xx..",
    N_ ("Not a group: the two pieces touch only at a corner.") },
  { "SYYS/YYSY/SYYS", "x.../xxx./xxx.", N_ ("Not a group: only 3 of the seats are allies.") },
  { "SYYS/YYSY/SYYS", "x..x/xxxx/x...", N_ ("A group! Its 7 seats join up, and 4 are allies.") },
  { 0 },
};

const GsGuide gs_princesses_guide = {
  .tell_rules = tell_rules,
  .key = key,
  .example_intro = N_ ("Here a group has 7 seats, and at least 4 must be allies."),
  .example = example,
  .task = N_ ("Find as many groups as you can"),
  .describe_goal = describe_goal,
  .get_target = get_target,
};
