#include "lib/trace/trace.h"
#include "cli/commands.h"
#include "lib/model/shapes.h"
#include "lib/trace/size.h"
#include "lib/trace/verdict.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
print_step (const GsTrace *trace)
{
  static const char *const names[] = {
    [GS_TRACE_TRY] = "try",
    [GS_TRACE_UNDO] = "undo",
    [GS_TRACE_PRUNE] = "prune",
  };

  /* An undo has the depth of the try that it takes back. */
  printf ("{\"step\":\"%s\",\"depth\":%u",
          gs_trace_is_at_leaf (trace) ? "leaf" : names[trace->event],
          trace->path->len + (trace->event == GS_TRACE_UNDO));
  if (gs_trace_has_move (trace)) {
    GsPoint at = gs_board_locate (trace->board, trace->move.cell);

    printf (",\"row\":%d,\"column\":%d", at.row + 1, at.column + 1);
  }
  trace->method->puzzle->print_members (stdout, trace);
  puts ("}");
}

static void
note_if_long (const GsTrace *trace)
{
  g_autoptr (GsTraceSize) size = gs_trace_size_new (trace->method, trace->board, trace->rules);
  g_autofree char *time = gs_trace_size_describe_time (size);
  g_autofree char *leaves = gs_trace_size_describe (size);

  if (time != NULL)
    gs_cli_note (_ ("This search has %1$s leaves. %2$s"), leaves, time);
}

static void
note_if_wrong (const GsTrace *trace)
{
  GsBudget budget = { .deadline = gs_deadline_after (GS_TRACE_VERDICT_SECONDS) };
  g_autoptr (GError) error = NULL;
  g_autoptr (GsTraceVerdict) verdict = NULL;
  guint64 result;

  gs_trace_get_result (trace, &result);
  verdict =
      gs_trace_verdict_new (trace->method, trace->board, trace->rules, result, &budget, &error);
  if (verdict == NULL) {
    gs_cli_note ("%s", error->message);
  } else if (!verdict->is_right) {
    g_autoptr (GString) text = g_string_new (verdict->text);

    for (guint i = 0; i < verdict->cells->len; i++) {
      GsPoint at = gs_board_locate (trace->board, g_array_index (verdict->cells, guint, i));

      g_string_append_printf (text, "%c%d,%d", i == 0 ? '\n' : ' ', at.row + 1, at.column + 1);
    }
    gs_cli_note ("%s", text->str);
  }
}

/* In the form from which the shell completes them. */
static char *
list_all_methods (void)
{
  GString *list = g_string_new (NULL);

  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    for (const GsTraceMethod *const *method = gs_trace_list_methods (kind); *method; method++)
      g_string_append_printf (list, "%s%s", list->len > 0 ? "|" : "", (*method)->id);
  }
  return g_string_free (list, FALSE);
}

GsExit
gs_command_trace (GsCli *cli, GError **error)
{
  g_autofree char *methods = list_all_methods ();
  g_autofree char *method_id = NULL;
  g_autofree char *count_text = NULL;
  const GOptionEntry entries[] = {
    { "method", 0, 0, G_OPTION_ARG_STRING, &method_id,
      N_ ("The search to follow (default: the first that is for the board’s puzzle)"), methods },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count_text, N_ ("Print at most N steps (default: all)"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GsCount) n_left = GS_COUNT_INIT (n_left);
  g_autoptr (GsImport) import = NULL;

  if (!gs_cli_parse (cli, GS_OPTIONS_CASE, entries, error))
    return GS_EXIT_TROUBLE;
  if (count_text != NULL && !gs_count_parse (n_left, count_text))
    return gs_cli_usage_error (error, _ ("--count must be a whole number"));
  if (!(import = gs_cli_load (cli, cli->arguments, error)) ||
      !gs_cli_require_one_case (import->cases->len, error))
    return GS_EXIT_TROUBLE;

  const GsCase *item = gs_import_get_case (import, 0)->item;
  const GsTraceMethod *method = gs_trace_find_method (item->board->kind, method_id, error);

  if (method == NULL)
    return GS_EXIT_TROUBLE;

  g_autoptr (GsTrace) trace = gs_trace_new (method, item->board, item->rules);

  note_if_long (trace);
  while (!ferror (stdout) && gs_trace_step (trace, GS_TRACE_FORWARDS) &&
         trace->event != GS_TRACE_END && (count_text == NULL || mpz_sgn (n_left) > 0)) {
    print_step (trace);
    mpz_sub_ui (n_left, n_left, 1);
  }
  if (trace->event == GS_TRACE_END && method->explain_error != NULL && fflush (stdout) == 0)
    note_if_wrong (trace);
  return GS_EXIT_DONE;
}
