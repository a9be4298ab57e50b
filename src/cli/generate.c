#include "lib/setter/generate.h"
#include "cli/commands.h"
#include "cli/setting.h"
#include "lib/formats/judge-text.h"
#include "lib/setter/test-set.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  char *kind;
  char *seed;
  char *budget;
  gboolean test_set;

  /* These describe boards, so a test set has no use for them. */
  char *rows;
  char *columns;
  char *density;
  char *cameras;
  char *types;
  char *answer;
  char *count;
  gboolean unique;
} Options;

static void
options_clear (Options *self)
{
  char *texts[] = { self->kind,    self->seed,    self->budget, self->rows,   self->columns,
                    self->density, self->cameras, self->types,  self->answer, self->count };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
parse_options (GsCli *cli, Options *self, GError **error)
{
  const GOptionEntry entries[] = {
    { "kind", 0, 0, G_OPTION_ARG_STRING, &self->kind, N_ ("surveillance or princesses"), "KIND" },
    { "rows", 0, 0, G_OPTION_ARG_STRING, &self->rows, N_ ("Rows (default: the contest’s)"), "R" },
    { "columns", 0, 0, G_OPTION_ARG_STRING, &self->columns, N_ ("Columns (default: the contest’s)"),
      "C" },
    { "density", 0, 0, G_OPTION_ARG_STRING, &self->density,
      N_ ("The percentage of cells that are walls, or S"), "P" },
    { "cameras", 0, 0, G_OPTION_ARG_STRING, &self->cameras, N_ ("Exactly this many cameras"), "N" },
    { "types", 0, 0, G_OPTION_ARG_STRING, &self->types, N_ ("Only these camera types, such as 134"),
      "DIGITS" },
    { "answer", 0, 0, G_OPTION_ARG_STRING, &self->answer, N_ ("Exactly this answer"), "N" },
    { "unique", 0, 0, G_OPTION_ARG_NONE, &self->unique, N_ ("Only one best layout"), NULL },
    { "count", 0, 0, G_OPTION_ARG_STRING, &self->count, N_ ("Boards to make (default: 1)"), "N" },
    { "test-set", 0, 0, G_OPTION_ARG_NONE, &self->test_set, N_ ("Make a whole test set"), NULL },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed, N_ ("Make the boards repeatable"), "S" },
    { "budget", 0, 0, G_OPTION_ARG_STRING, &self->budget,
      N_ ("Seconds to search for each board (default: 10)"), "S" },
    { "time-limit", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_STRING, &self->budget, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };

  return gs_cli_parse (cli, GS_OPTIONS_THREADS, entries, error);
}

/* NULL if the options go together. */
static const char *
find_misuse (const GsCli *cli, const Options *options, GsKind kind)
{
  gboolean about_cameras = options->cameras || options->types || options->unique;

  if (cli->arguments[0] != NULL)
    return _ ("This command reads no file");
  if (options->test_set && (about_cameras || options->rows || options->columns ||
                            options->density || options->answer || options->count))
    return _ ("--test-set chooses its own boards, so it takes no options that describe them");
  if (about_cameras && !gs_setter_get (kind)->has_cameras)
    return _ ("--cameras, --types and --unique are only for Surveillance");
  return NULL;
}

static gboolean
parse_types (const char *text, GsGeneratorOptions *order, GError **error)
{
  if (text == NULL)
    return TRUE;

  g_autoptr (GString) chosen = g_string_new (NULL);
  g_autofree char *allowed = g_strconcat (order->camera_types, ",", NULL);

  for (const char *type = order->camera_types; *type != '\0'; type++) {
    if (strchr (text, *type) != NULL)
      g_string_append_c (chosen, *type);
  }
  if (chosen->len == 0 || text[strspn (text, allowed)] != '\0') {
    gs_cli_usage_error (error, _ ("--types needs digits from 1 to 5"));
    return FALSE;
  }
  g_strlcpy (order->camera_types, chosen->str, sizeof order->camera_types);
  return TRUE;
}

static gboolean
parse_order (const Options *options, GsGeneratorOptions *order, mpz_t answer, GError **error)
{
  guint64 rows = order->rows, columns = order->columns, percent = 0, cameras = 0;

  if (!gs_cli_parse_number ("--rows", options->rows, 1, GS_MAX_SIDE, &rows, error) ||
      !gs_cli_parse_number ("--columns", options->columns, 1, GS_MAX_SIDE, &columns, error) ||
      !gs_cli_parse_number ("--density", options->density, 0, 100, &percent, error) ||
      !gs_cli_parse_number ("--cameras", options->cameras, 0, G_MAXINT, &cameras, error) ||
      !parse_types (options->types, order, error))
    return FALSE;
  if (options->answer != NULL && !gs_count_parse (answer, options->answer)) {
    gs_cli_usage_error (error, _ ("--answer needs a whole number that is not negative"));
    return FALSE;
  }
  order->rows = rows;
  order->columns = columns;
  order->density = options->density != NULL ? (double) percent / 100 : GS_ANY;
  order->cameras = options->cameras != NULL ? (int) cameras : GS_ANY;
  order->answer = options->answer != NULL ? answer : NULL;
  order->unique = options->unique;
  return TRUE;
}

/* Judge text has no room for names, so they go to standard error. */
static void
print_cases (const GPtrArray *cases, gboolean with_names)
{
  for (guint i = 0; i < cases->len; i++) {
    const GsCase *item = cases->pdata[i];
    g_autofree char *text = gs_judge_text_write (item->board);

    printf ("%s%s", i > 0 ? "\n" : "", text);
  }
  for (guint i = 0; with_names && i < cases->len; i++)
    gs_cli_note ("%u: %s", i + 1, ((const GsCase *) cases->pdata[i])->name);
}

/* The nearest board is not what was asked for, so it stays out of standard output. */
static GsExit
report_failure (const GError *failure, const GsCase *nearest)
{
  gs_cli_note_error (failure);
  if (nearest != NULL) {
    g_autofree char *text = gs_judge_text_write (nearest->board);

    gs_cli_note (_ ("The nearest board found (%s):"), nearest->name);
    gs_cli_note ("%s", g_strchomp (text));
  }
  return gs_cli_exit_for (failure);
}

GsExit
gs_command_generate (GsCli *cli, GError **error)
{
  g_auto (Options) options = { 0 };
  g_auto (GsCount) answer = GS_COUNT_INIT (answer);
  guint64 count = 1;
  guint32 seed;
  GsKind kind;

  if (!parse_options (cli, &options, error) || !gs_cli_parse_kind (options.kind, &kind, error))
    return GS_EXIT_TROUBLE;

  GsGeneratorOptions order =
      gs_generator_options_new (kind, gs_cli_override_rules (cli, kind, gs_contest_rules (kind)));
  const char *misuse = find_misuse (cli, &options, kind);

  if (misuse != NULL)
    return gs_cli_usage_error (error, "%s", misuse);
  if (!parse_order (&options, &order, answer, error) ||
      !gs_cli_parse_seed (options.seed, &seed, error) ||
      !gs_cli_parse_number ("--count", options.count, 1, GS_MAX_CASES, &count, error) ||
      !gs_cli_parse_seconds ("--budget", options.budget, &order.seconds, error))
    return GS_EXIT_TROUBLE;

  const GsBudget budget = { .threads = cli->threads };
  g_autoptr (GsCase) nearest = NULL;
  g_autoptr (GError) failure = NULL;
  g_autoptr (GPtrArray) cases =
      options.test_set ? gs_generate_test_set (kind, order.rules, seed, &budget, &failure)
                       : gs_generate (&order, count, seed, &budget, &nearest, &failure);

  if (cases == NULL)
    return report_failure (failure, nearest);
  print_cases (cases, options.test_set);
  return GS_EXIT_DONE;
}
