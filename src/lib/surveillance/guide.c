#include "lib/surveillance/guide.h"

#include <glib/gi18n-lib.h>

static GStrv
tell_rules (const GsRules *rules)
{
  const char *lines[] = {
    _ ("Each circle is a camera. Turn it so that its arrows point along its row or column. They always turn together."),
    _ ("A camera watches every cell in a straight line from each arrow, as far as a wall or the edge. It can see past other cameras."),
    _ ("An empty cell that no camera watches is blind. Leave as few blind cells as you can. In many puzzles you can watch them all."),
    _ ("North is up, south is down, west is left and east is right."),
    NULL,
  };

  return g_strdupv ((GStrv) lines);
}

static guint
get_target (const mpz_t answer)
{
  return (guint) mpz_get_ui (answer);
}

static char *
describe_goal (const mpz_t answer)
{
  guint blind = get_target (answer);
  g_autofree char *number = gs_number_format (blind);

  if (blind == 0)
    return g_strdup (_ ("Watch every cell"));
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Leave at most %s cell unwatched",
                                       "Leave at most %s cells unwatched", blind),
                          number);
}

static const GsIllustration key[] = {
  { "000/010/000", ".../.2./...", N_ ("Camera 1 looks one way") },
  { "000/020/000", ".../.a./...", N_ ("Camera 2 looks two opposite ways") },
  { "000/030/000", ".../.3./...", N_ ("Camera 3 looks two ways, like an L") },
  { "000/040/000", ".../.b./...", N_ ("Camera 4 looks three ways, like a T") },
  { "000/050/000", ".../.f./...", N_ ("Camera 5 looks all four ways") },
  { "000/106/000", ".../2../...", N_ ("No camera can see through a wall") },
  { 0 },
};

static const GsIllustration example[] = {
  { "1000/6660/0003", "..../...?/?...",
    N_ ("Start with cells that are hard to see. Only camera 3 can see the two marked cells.") },
  { "1000/6660/0003", ".??./..../...9",
    N_ ("So camera 3 must look west and north. Two cells are left.") },
  { "1000/6660/0003", "2.../..../...9",
    N_ ("Camera 1 looks east, and now every cell is watched.") },
  { 0 },
};

const GsGuide gs_surveillance_guide = {
  .tell_rules = tell_rules,
  .key = key,
  .example_intro = N_ ("The goal here is to watch every cell. A hollow camera is not aimed yet."),
  .example = example,
  .task = N_ ("Leave as few cells unwatched as you can"),
  .describe_goal = describe_goal,
  .get_target = get_target,
};
