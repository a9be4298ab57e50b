#include "cli/commands.h"
#include "cli/setting.h"
#include "lib/formats/judge-text.h"
#include "lib/judge/report.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"
#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  char *kind;
  char *cases;
  char *seed;
  char *budget;
  char *time_limit;
  gboolean json;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->kind);
  g_free (self->cases);
  g_free (self->seed);
  g_free (self->budget);
  g_free (self->time_limit);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static void
show_progress (GsPhase phase, guint boards_tried, gpointer user_data)
{
  _Atomic gint64 *last_tick = user_data;
  gint64 tick = g_get_monotonic_time () / PROGRESS_INTERVAL;

  if (atomic_exchange (last_tick, tick) != tick) {
    g_autofree char *text = gs_phase_describe (phase, boards_tried);

    g_printerr (CLEAR_LINE "%s", text);
  }
}

static void
add_string (JsonObject *object, const char *name, const char *text)
{
  if (text != NULL && text[0] != '\0')
    json_object_set_string_member (object, name, text);
  else
    json_object_set_null_member (object, name);
}

static void
print_json (const GsReport *report, guint32 seed)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *seed_text = g_strdup_printf ("%u", seed);
  const GsOutcome *fault = report->fault;
  const GsMistake *mistake = report->diagnosis.mistake;

  add_string (object, "verdict", gs_verdict_id (report->verdict));
  json_object_set_int_member (object, "boards_tried", report->boards_tried);
  add_string (object, "seed", seed_text);
  if (report->verdict != GS_VERDICT_NO_FAULT) {
    g_autofree char *input = fault != NULL ? gs_judge_text_write (fault->solution->board) : NULL;
    g_autofree char *expected = fault != NULL ? gs_count_to_string (fault->solution->answer) : NULL;

    add_string (object, "input", input);
    add_string (object, "expected", expected);
    add_string (object, "got", fault != NULL ? fault->got : NULL);
    add_string (object, "mistake", mistake != NULL ? mistake->id : NULL);
  }

  g_autofree char *text = json_to_string (node, FALSE);

  puts (text);
}

static void
print_text (const GsReport *report, guint32 seed)
{
  const GsOutcome *fault = report->fault;

  if (report->verdict == GS_VERDICT_NO_FAULT) {
    printf ("no fault found in %u board%s (seed %u)\n", report->boards_tried,
            report->boards_tried == 1 ? "" : "s", seed);
    return;
  }
  printf ("verdict: %s\n", gs_verdict_id (report->verdict));
  if (fault == NULL)
    return;

  g_autofree char *input = gs_judge_text_write (fault->solution->board);
  g_autofree char *expected = gs_count_to_string (fault->solution->answer);

  printf ("boards tried: %u (seed %u)\ninput:\n%sexpected: %s\n", report->boards_tried, seed, input,
          expected);
  if (fault->got != NULL)
    printf ("got: %s\n", fault->got);
  if (report->diagnosis.mistake != NULL)
    printf ("mistake: %s\n", report->diagnosis.mistake->id);
}

static void
print_notes (const GsReport *report)
{
  char *notes[] = { gs_report_dup_transcript (report), gs_report_dup_summary (report),
                    gs_report_dup_advice (report) };

  for (guint i = 0; i < G_N_ELEMENTS (notes); i++) {
    if (notes[i][0] != '\0')
      gs_cli_note ("\n%s", notes[i]);
    g_free (notes[i]);
  }
}

static gboolean
read_program (const GsCli *cli, GsTrial *trial, GError **error)
{
  guint n_words = g_strv_length (cli->arguments);

  if (n_words > 0 && cli->n_literal == n_words)
    trial->command = (const char *const *) cli->arguments;
  else if (n_words == 1)
    trial->path = cli->arguments[0];
  else
    gs_cli_usage_error (error, _ ("Give one source file, or a command after --"));
  return trial->command != NULL || trial->path != NULL;
}

/* Without --cases, a document that has none. */
static GsDocument *
load_cases (GsCli *cli, const Options *options, GError **error)
{
  GsKind kind = 0;

  if ((options->kind != NULL || options->cases == NULL) &&
      !gs_cli_parse_kind (options->kind, &kind, error))
    return NULL;
  if (options->cases == NULL)
    return gs_document_new (kind);

  g_autoptr (GsDocument) document =
      gs_cli_load_document (cli, (char *[]){ options->cases, NULL }, error);

  if (document != NULL && options->kind != NULL && document->kind != kind) {
    gs_cli_usage_error (error, _ ("The cases are for %1$s, but --kind is %2$s"),
                        gs_puzzle_get (document->kind)->id, options->kind);
    return NULL;
  }
  return g_steal_pointer (&document);
}

static GsReport *
run_trial (GsCli *cli, GsTrial trial, const GsDocument *document, GError **error)
{
  _Atomic gint64 last_tick = 0;

  trial.kind = document->kind;
  trial.rules =
      document->cases->len > 0
          ? gs_document_get_rules (document, 0)
          : gs_cli_override_rules (cli, document->kind, gs_contest_rules (document->kind));
  trial.cases = document->cases;
  trial.threads = cli->threads;
  trial.cancellable = gs_cli_catch_signals (cli);
  trial.progress = isatty (STDERR_FILENO) ? show_progress : NULL;
  trial.progress_data = (gpointer) &last_tick;

  GsReport *report = gs_trial_run (&trial, error);

  if (trial.progress != NULL)
    g_printerr (CLEAR_LINE);
  return report;
}

GsExit
gs_command_test (GsCli *cli, GError **error)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "kind", 0, 0, G_OPTION_ARG_STRING, &options.kind, N_ ("surveillance or princesses"), "KIND" },
    { "cases", 0, 0, G_OPTION_ARG_FILENAME, &options.cases, N_ ("Run these cases first"), "FILE" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, N_ ("Make the boards repeatable"), "S" },
    { "budget", 0, 0, G_OPTION_ARG_STRING, &options.budget,
      N_ ("Seconds to search for (default: 10)"), "S" },
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &options.time_limit,
      N_ ("Seconds for each run (default: 5 for C and C++, otherwise 15)"), "S" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_ ("Print the verdict as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  GsTrial trial = { .search_seconds = GS_DEFAULT_SEARCH_SECONDS };
  g_autoptr (GsDocument) document = NULL;
  g_autoptr (GsReport) report = NULL;

  if (!gs_cli_parse (cli, GS_OPTIONS_THREADS, entries, error) ||
      !read_program (cli, &trial, error) || !gs_cli_parse_seed (options.seed, &trial.seed, error) ||
      !gs_cli_parse_seconds ("--budget", options.budget, &trial.search_seconds, error) ||
      !gs_cli_parse_seconds ("--time-limit", options.time_limit, &trial.time_limit, error) ||
      !(document = load_cases (cli, &options, error)) ||
      !(report = run_trial (cli, trial, document, error)))
    return GS_EXIT_TROUBLE;

  (options.json ? print_json : print_text) (report, trial.seed);
  print_notes (report);
  return report->verdict == GS_VERDICT_NO_FAULT ? GS_EXIT_DONE : GS_EXIT_NO;
}
