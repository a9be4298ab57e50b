#include "lib/setter/generate.h"
#include "cli/commands.h"
#include "cli/setting.h"
#include "lib/formats/judge-text.h"
#include "lib/setter/test-set.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* What was typed for one of a puzzle's own parameters. */
typedef struct {
  char *text;
  gboolean on;
} Typed;

typedef struct {
  char *kind;
  char *seed;
  char *budget;
  gboolean test_set;

  /* These describe boards, so a test set has no use for them. */
  char *rows;
  char *columns;
  char *density;
  char *answer;
  char *count;
  char *difficulty;
  char *symmetry;
  char *from;
  Typed parameters[GS_N_KINDS][GS_MAX_GENERATOR_PARAMETERS];
} Options;

static void
options_clear (Options *self)
{
  char *texts[] = { self->kind,       self->seed,     self->budget, self->rows,
                    self->columns,    self->density,  self->answer, self->count,
                    self->difficulty, self->symmetry, self->from };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    for (guint i = 0; i < GS_MAX_GENERATOR_PARAMETERS; i++)
      g_free (self->parameters[kind][i].text);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static void
add_parameter_entries (GArray *entries, GsKind kind, Typed *typed)
{
  const GsSetter *setter = gs_setter_get (kind);

  for (guint i = 0; setter != NULL && i < setter->n_parameters; i++) {
    const GsGeneratorParameter *parameter = &setter->parameters[i];
    gboolean is_switch = parameter->type == GS_GENERATOR_SWITCH;
    GOptionEntry entry = {
      .long_name = parameter->option,
      .arg = is_switch ? G_OPTION_ARG_NONE : G_OPTION_ARG_STRING,
      .arg_data = is_switch ? (gpointer) &typed[i].on : &typed[i].text,
      .description = parameter->help,
      .arg_description = parameter->argument,
    };

    g_array_append_val (entries, entry);
  }
}

static gboolean
parse_options (GsCli *cli, Options *self, GError **error)
{
  const GOptionEntry common[] = {
    { "kind", 0, 0, G_OPTION_ARG_STRING, &self->kind, N_ ("surveillance or princesses"), "KIND" },
    { "rows", 0, 0, G_OPTION_ARG_STRING, &self->rows, N_ ("Rows (default: the contest’s)"), "R" },
    { "columns", 0, 0, G_OPTION_ARG_STRING, &self->columns, N_ ("Columns (default: the contest’s)"),
      "C" },
    { "difficulty", 0, 0, G_OPTION_ARG_STRING, &self->difficulty,
      N_ ("Make puzzles of this level, or a rising set such as easy-hard"),
      "easy|medium|hard|expert" },
    { "symmetry", 0, 0, G_OPTION_ARG_STRING, &self->symmetry,
      N_ ("With --difficulty: make the boards symmetric"), "none|mirror|rotate" },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &self->from,
      N_ ("With --difficulty: change this board as little as possible"), "FILE" },
    { "density", 0, 0, G_OPTION_ARG_STRING, &self->density,
      N_ ("The percentage of cells that are walls, or S"), "P" },
    { "answer", 0, 0, G_OPTION_ARG_STRING, &self->answer, N_ ("Exactly this answer"), "N" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &self->count, N_ ("Boards to make (default: 1)"), "N" },
    { "test-set", 0, 0, G_OPTION_ARG_NONE, &self->test_set, N_ ("Make a whole test set"), NULL },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed, N_ ("Make the boards repeatable"), "S" },
    { "budget", 0, 0, G_OPTION_ARG_STRING, &self->budget,
      N_ ("Seconds to search for each board (default: 10)"), "S" },
    { "time-limit", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_STRING, &self->budget, NULL, NULL },
  };
  g_autoptr (GArray) entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  g_array_append_vals (entries, common, G_N_ELEMENTS (common));
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++)
    add_parameter_entries (entries, kind, self->parameters[kind]);
  return gs_cli_parse (cli, GS_OPTIONS_THREADS | GS_OPTIONS_CASE, (GOptionEntry *) entries->data,
                       error);
}

/* The first of that puzzle's own parameters that was typed, or NULL. */
static const GsGeneratorParameter *
find_typed_parameter (const Options *options, GsKind kind)
{
  for (guint i = 0; i < GS_MAX_GENERATOR_PARAMETERS; i++) {
    if (options->parameters[kind][i].text != NULL || options->parameters[kind][i].on)
      return &gs_setter_get (kind)->parameters[i];
  }
  return NULL;
}

/* NULL if the options go together. */
static const char *
find_misuse (const GsCli *cli, const Options *options)
{
  gboolean describes_boards = options->rows || options->columns || options->density ||
                              options->answer || options->count || options->difficulty ||
                              options->symmetry || options->from;

  for (GsKind kind = 0; kind < GS_N_KINDS; kind++)
    describes_boards |= find_typed_parameter (options, kind) != NULL;

  if (cli->arguments[0] != NULL)
    return _ ("To start from a file, give it with --from");
  if (options->test_set && describes_boards)
    return _ ("--test-set chooses its own boards, so it takes no options that describe them");
  if (!options->difficulty &&
      (options->from || (options->symmetry && !g_str_equal (options->symmetry, "none"))))
    return _ ("--symmetry and --from need --difficulty");
  if (cli->case_number != 0 && !options->from)
    return _ ("--case needs --from");
  return NULL;
}

static gboolean
parse_cell_values (const GsGeneratorParameter *parameter, const char *text, GsGeneratorValue *value,
                   GError **error)
{
  g_autofree char *allowed = g_strconcat (parameter->cells, ",", NULL);
  guint n_chosen = 0;

  for (const char *cell = parameter->cells; *cell != '\0'; cell++) {
    if (strchr (text, *cell) != NULL)
      value->cells[n_chosen++] = *cell;
  }
  value->cells[n_chosen] = '\0';
  if (n_chosen > 0 && text[strspn (text, allowed)] == '\0')
    return TRUE;
  gs_cli_usage_error (error, _ ("--%1$s needs one or more of %2$s"), parameter->option,
                      parameter->cells);
  return FALSE;
}

static gboolean
parse_parameter (const GsGeneratorParameter *parameter, const Typed *typed, GsGeneratorValue *value,
                 GError **error)
{
  g_autofree char *option = g_strconcat ("--", parameter->option, NULL);
  guint64 number = 0;

  if (parameter->type == GS_GENERATOR_SWITCH)
    value->on = typed->on;
  if (typed->text == NULL)
    return TRUE;
  if (parameter->type == GS_GENERATOR_CELLS)
    return parse_cell_values (parameter, typed->text, value, error);
  if (!gs_cli_parse_number (option, typed->text, 0, G_MAXINT, &number, error))
    return FALSE;
  value->number = (int) number;
  return TRUE;
}

static gboolean
parse_parameters (const Options *options, GsGeneratorOptions *order, GError **error)
{
  const GsSetter *setter = gs_setter_get (order->kind);

  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    const GsGeneratorParameter *parameter = find_typed_parameter (options, kind);

    if (kind != order->kind && parameter != NULL) {
      gs_cli_usage_error (error, _ ("--%1$s is only for %2$s"), parameter->option,
                          _ (gs_puzzle_get (kind)->name));
      return FALSE;
    }
  }
  for (guint i = 0; setter != NULL && i < setter->n_parameters; i++) {
    if (!parse_parameter (&setter->parameters[i], &options->parameters[order->kind][i],
                          &order->values[i], error))
      return FALSE;
  }
  return TRUE;
}

/* One level, or the first and the last with a hyphen between them. */
static gboolean
parse_difficulty (const char *text, GsGeneratorOptions *order, GError **error)
{
  if (text == NULL)
    return TRUE;

  g_auto (GStrv) levels = g_strsplit (text, "-", 2);

  if (gs_difficulty_from_id (levels[0], &order->difficulty) &&
      (levels[1] == NULL || (gs_difficulty_from_id (levels[1], &order->last_difficulty) &&
                             order->last_difficulty >= order->difficulty)))
    return TRUE;
  gs_cli_usage_error (
      error,
      _ ("--difficulty needs easy, medium, hard or expert, or a rising range such as easy-hard"));
  return FALSE;
}

static gboolean
parse_order (const Options *options, GsGeneratorOptions *order, mpz_t answer, GError **error)
{
  const GsBoard *from = order->from;
  guint64 rows = from != NULL ? from->rows : order->rows;
  guint64 columns = from != NULL ? from->columns : order->columns;
  guint64 percent = 0;

  if (!gs_cli_parse_number ("--rows", options->rows, 1, GS_MAX_SIDE, &rows, error) ||
      !gs_cli_parse_number ("--columns", options->columns, 1, GS_MAX_SIDE, &columns, error) ||
      !gs_cli_parse_number ("--density", options->density, 0, 100, &percent, error) ||
      !gs_cli_parse_seconds ("--budget", options->budget, &order->seconds, error) ||
      !parse_difficulty (options->difficulty, order, error) ||
      !parse_parameters (options, order, error))
    return FALSE;

  const char *misuse = NULL;

  if (options->answer != NULL && !gs_count_parse (answer, options->answer))
    misuse = _ ("--answer needs a whole number that is not negative");
  else if (options->symmetry != NULL && !gs_symmetry_from_id (options->symmetry, &order->symmetry))
    misuse = _ ("--symmetry needs none, mirror or rotate");
  else if (from != NULL && (rows != from->rows || columns != from->columns))
    misuse = _ ("--from keeps the size of its board, so leave out --rows and --columns");
  if (misuse != NULL) {
    gs_cli_usage_error (error, "%s", misuse);
    return FALSE;
  }
  order->rows = rows;
  order->columns = columns;
  order->density = options->density != NULL ? (double) percent / 100 : GS_ANY;
  order->answer = options->answer != NULL ? answer : NULL;
  return TRUE;
}

/* The defaults for --kind, or for the board of --from, which @source then holds. */
static gboolean
start_order (GsCli *cli, const Options *options, GsGeneratorOptions *order, GsImport **source,
             GError **error)
{
  GsKind kind = 0;

  if ((options->from == NULL || options->kind != NULL) &&
      !gs_cli_parse_kind (options->kind, &kind, error))
    return FALSE;
  if (options->from == NULL) {
    *order =
        gs_generator_options_new (kind, gs_cli_override_rules (cli, kind, gs_contest_rules (kind)));
    return TRUE;
  }
  if (!(*source = gs_cli_load (cli, (char *[]){ options->from, NULL }, error)) ||
      !gs_cli_require_one_case ((*source)->cases->len, error))
    return FALSE;

  const GsCase *item = gs_import_get_case (*source, 0)->item;

  if (options->kind != NULL && kind != item->board->kind) {
    gs_cli_usage_error (error, _ ("The board of --from is for %s, which is not the --kind given"),
                        _ (gs_puzzle_get (item->board->kind)->name));
    return FALSE;
  }
  *order = gs_generator_options_new (item->board->kind, item->rules);
  order->from = item->board;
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

    gs_cli_note ("%s", g_strchomp (text));
  }
  return gs_cli_exit_for (failure);
}

GsExit
gs_command_generate (GsCli *cli, GError **error)
{
  g_auto (Options) options = { 0 };
  g_auto (GsCount) answer = GS_COUNT_INIT (answer);
  g_autoptr (GsImport) source = NULL;
  GsGeneratorOptions order;
  const char *misuse;
  guint64 count = 1;
  guint32 seed;

  if (!parse_options (cli, &options, error))
    return GS_EXIT_TROUBLE;
  if ((misuse = find_misuse (cli, &options)) != NULL)
    return gs_cli_usage_error (error, "%s", misuse);
  if (!start_order (cli, &options, &order, &source, error) ||
      !parse_order (&options, &order, answer, error) ||
      !gs_cli_parse_seed (options.seed, &seed, error))
    return GS_EXIT_TROUBLE;

  /* A range with no count gets a puzzle of each level. */
  if (order.last_difficulty > order.difficulty)
    count += order.last_difficulty - order.difficulty;
  if (!gs_cli_parse_number ("--count", options.count, 1, GS_MAX_CASES, &count, error))
    return GS_EXIT_TROUBLE;

  const GsBudget budget = { .threads = cli->threads };
  g_autoptr (GsCase) nearest = NULL;
  g_autoptr (GError) failure = NULL;
  g_autoptr (GPtrArray) cases =
      options.test_set ? gs_generate_test_set (order.kind, order.rules, seed, &budget, &failure)
                       : gs_generate (&order, count, seed, &budget, &nearest, &failure);

  if (cases == NULL)
    return report_failure (failure, nearest);
  print_cases (cases, options.test_set);
  return GS_EXIT_DONE;
}
