#include "cli/commands.h"
#include "cli/running.h"
#include "cli/setting.h"
#include "lib/formats/judge-text.h"
#include "lib/judge/report.h"
#include "lib/platform/console.h"

#include <glib/gi18n.h>
#include <jansson.h>
#include <stdatomic.h>
#include <stdio.h>

#define CLEAR_LINE "\r\033[K"
#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  char *kind;
  char *cases;
  char *seed;
  char *budget;
  char *time_limit;
  gboolean document_rules;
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

static json_t *
new_text_or_null (const char *text)
{
  return text != NULL && text[0] != '\0' ? json_string (text) : json_null ();
}

static json_t *
new_input_or_null (const GsBoard *board)
{
  g_autofree char *input = board != NULL ? gs_judge_text_write (board) : NULL;

  return new_text_or_null (input);
}

static void
add_fault (json_t *object, const GsReport *report)
{
  const GsOutcome *fault = report->fault;
  const GsMistake *mistake = report->diagnosis.mistake;
  g_autofree char *expected = fault != NULL ? gs_count_to_string (fault->solution->answer) : NULL;

  json_object_set_new (object, "input",
                       new_input_or_null (fault != NULL ? gs_outcome_get_board (fault) : NULL));
  json_object_set_new (object, "expected", new_text_or_null (expected));
  json_object_set_new (object, "got", new_text_or_null (fault != NULL ? fault->got : NULL));
  json_object_set_new (object, "mistake", new_text_or_null (mistake != NULL ? mistake->id : NULL));
}

static void
add_peaks (json_t *object, const GsPeaks *peaks)
{
  gboolean has_run = peaks->slowest_board != NULL;

  json_object_set_new (object, "slowest_seconds",
                       has_run ? json_real (peaks->seconds) : json_null ());
  json_object_set_new (object, "slowest_input", new_input_or_null (peaks->slowest_board));
  json_object_set_new (object, "peak_bytes",
                       has_run ? json_integer ((json_int_t) peaks->bytes) : json_null ());
  json_object_set_new (object, "peak_input", new_input_or_null (peaks->largest_board));
}

static json_t *
new_rules (const GsPuzzle *puzzle, GsRules rules)
{
  json_t *object = json_object ();

  for (guint i = 0; i < puzzle->n_parameters; i++) {
    g_autofree char *name = g_strdelimit (g_strdup (puzzle->parameters[i].option), "-", '_');

    json_object_set_new (object, name, json_integer (rules.values[i]));
  }
  return object;
}

static void
print_json (const GsReport *report, guint32 seed)
{
  json_t *object = json_object ();

  json_object_set_new (object, "verdict", json_string (gs_verdict_id (report->verdict)));
  json_object_set_new (object, "boards_tried", json_integer (report->boards_tried));
  json_object_set_new (object, "seed", json_sprintf ("%u", seed));
  if (report->verdict != GS_VERDICT_NO_FAULT)
    add_fault (object, report);
  json_object_set_new (object, "rules", new_rules (gs_puzzle_get (report->kind), report->rules));
  add_peaks (object, &report->peaks);
  json_dumpf (object, stdout, JSON_COMPACT | JSON_REAL_PRECISION (4));
  putchar ('\n');
  json_decref (object);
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

/* Takes @text, which may be NULL. */
static void
print_paragraph (char *text)
{
  if (text != NULL && text[0] != '\0')
    gs_cli_note ("\n%s", text);
  g_free (text);
}

/* Likewise takes @note. */
static void
print_with_board (char *note, const GsBoard *board)
{
  g_autofree char *input = note != NULL ? g_strchomp (gs_judge_text_write (board)) : NULL;

  print_paragraph (note);
  if (input != NULL)
    gs_cli_note ("%s", input);
}

static gboolean
has_other_rules (const GsDocument *document, GsRules rules)
{
  for (guint i = 0; i < document->cases->len; i++) {
    if (!gs_rules_equal (gs_document_get_rules (document, i), rules))
      return TRUE;
  }
  return FALSE;
}

static void
print_notes (const GsReport *report, const GsDocument *document)
{
  fflush (stdout);
  print_paragraph (gs_report_dup_transcript (report));
  print_paragraph (gs_report_dup_summary (report));
  print_paragraph (gs_report_dup_advice (report));
  print_with_board (gs_report_dup_time_note (report), report->peaks.slowest_board);
  print_with_board (gs_report_dup_memory_note (report), report->peaks.largest_board);
  print_paragraph (gs_report_dup_judge_notes (report));
  print_paragraph (gs_report_dup_rules (report));
  if (report->verdict != GS_VERDICT_COMPILE_ERROR && has_other_rules (document, report->rules))
    gs_cli_note (_ ("The cases have other rules. To test by those, add --document-rules."));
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

/* A program is not told the rules, and most are written for the contest's. */
static gboolean
choose_rules (const GsCli *cli, const Options *options, const GsDocument *document, GsRules *rules,
              GError **error)
{
  if (options->document_rules &&
      (document->cases->len == 0 || !gs_document_has_common_rules (document))) {
    gs_cli_usage_error (error,
                        _ ("--document-rules needs --cases, with the same rules for every case"));
    return FALSE;
  }
  *rules = options->document_rules
               ? gs_document_get_rules (document, 0)
               : gs_cli_override_rules (cli, document->kind, gs_contest_rules (document->kind));
  return TRUE;
}

static GsReport *
run_trial (GsCli *cli, GsTrial trial, const GsDocument *document, GError **error)
{
  _Atomic gint64 last_tick = 0;

  trial.kind = document->kind;
  trial.cases = document->cases;
  trial.threads = cli->threads;
  trial.cancellable = gs_cli_catch_signals (cli);
  trial.progress = gs_console_is_terminal (stderr) ? show_progress : NULL;
  trial.progress_data = (gpointer) &last_tick;

  GsReport *report = gs_trial_run (&trial, error);

  if (trial.progress != NULL)
    g_printerr (CLEAR_LINE);
  gs_cli_suggest_trust (error);
  return report;
}

GsExit
gs_command_test (GsCli *cli, GError **error)
{
  g_auto (Options) options = { 0 };
  GsTrial trial = { .search_seconds = GS_DEFAULT_TRIAL_SECONDS };
  const GOptionEntry entries[] = {
    { "kind", 0, 0, G_OPTION_ARG_STRING, &options.kind, N_ ("surveillance or princesses"), "KIND" },
    { "cases", 0, 0, G_OPTION_ARG_FILENAME, &options.cases, N_ ("Run these cases first"), "FILE" },
    { "document-rules", 0, 0, G_OPTION_ARG_NONE, &options.document_rules,
      N_ ("Test by the rules of the cases, not by the contest’s"), NULL },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, N_ ("Make the boards repeatable"), "S" },
    { "budget", 0, 0, G_OPTION_ARG_STRING, &options.budget,
      N_ ("Seconds to search for (default: 10)"), "S" },
    GS_RUN_TIME_LIMIT_OPTION (&options.time_limit),
    GS_TRUST_OPTION (&trial.trusted),
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_ ("Print the verdict as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GsDocument) document = NULL;
  g_autoptr (GsReport) report = NULL;

  if (!gs_cli_parse (cli, GS_OPTIONS_THREADS, entries, error) ||
      !read_program (cli, &trial, error) || !gs_cli_parse_seed (options.seed, &trial.seed, error) ||
      !gs_cli_parse_seconds ("--budget", options.budget, &trial.search_seconds, error) ||
      !gs_cli_parse_seconds ("--time-limit", options.time_limit, &trial.time_limit, error) ||
      !(document = load_cases (cli, &options, error)) ||
      !choose_rules (cli, &options, document, &trial.rules, error) ||
      !(report = run_trial (cli, trial, document, error)))
    return GS_EXIT_TROUBLE;

  (options.json ? print_json : print_text) (report, trial.seed);
  print_notes (report, document);
  return report->verdict == GS_VERDICT_NO_FAULT ? GS_EXIT_DONE : GS_EXIT_NO;
}
