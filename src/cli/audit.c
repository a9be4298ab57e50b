#include "lib/judge/audit.h"
#include "cli/commands.h"
#include "cli/running.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* Returns whether it was caught. */
static gboolean
print_finding (const char *name, const GsFinding *finding)
{
  gboolean is_caught = finding->first_case != GS_NO_CASE;
  g_autofree char *remark = gs_finding_dup_remark (finding);

  if (!is_caught)
    printf ("%s: not caught\n", name);
  else if (finding->mistake != NULL)
    printf ("%s: caught by case %u\n", name, finding->first_case + 1);
  else
    printf ("%s: caught by case %u (%s)\n", name, finding->first_case + 1,
            gs_verdict_id (finding->verdict));
  fflush (stdout);
  if (remark != NULL)
    gs_cli_note ("  %s", remark);
  return is_caught;
}

static GsExit
audit_program (GsCli *cli, const GsDocument *document, const char *path, gboolean trusted,
               double time_limit)
{
  const GsBudget budget = { .cancellable = cli->cancellable, .threads = cli->threads };
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;
  GsFinding finding;

  if (gs_audit_program (document, path, trusted, time_limit, &budget, &finding, &error))
    return print_finding (name, &finding) ? GS_EXIT_DONE : GS_EXIT_NO;

  if (error->domain == GS_BUILD_ERROR) {
    printf ("%s: %s\n", name, gs_verdict_id (GS_VERDICT_COMPILE_ERROR));
    gs_cli_note ("%s", error->message);
    return GS_EXIT_NO;
  }
  gs_cli_suggest_trust (&error);
  if (!g_cancellable_is_cancelled (cli->cancellable))
    gs_cli_note_error (error);
  return GS_EXIT_TROUBLE;
}

GsExit
gs_command_audit (GsCli *cli, GError **error)
{
  g_auto (GStrv) sources = NULL;
  g_autofree char *typed_limit = NULL;
  gboolean trusted = FALSE;
  const GOptionEntry entries[] = {
    { "wrong", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &sources,
      N_ ("A wrong solution that the cases should catch; may be repeated"), "SOURCE" },
    GS_RUN_TIME_LIMIT_OPTION (&typed_limit),
    GS_TRUST_OPTION (&trusted),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GsDocument) document = NULL;
  g_autoptr (GArray) findings = NULL;
  GsExit status = GS_EXIT_DONE;
  double time_limit = 0;

  if (!gs_cli_parse (cli, GS_OPTIONS_THREADS, entries, error) ||
      !gs_cli_parse_seconds ("--time-limit", typed_limit, &time_limit, error) ||
      !(document = gs_cli_load_document (cli, cli->arguments, error)) ||
      !(findings = gs_audit_mistakes (
            document, &(GsBudget){ .cancellable = gs_cli_catch_signals (cli) }, error)))
    return GS_EXIT_TROUBLE;

  if (findings->len == 0)
    gs_cli_note (_ ("Gridsmith knows no common mistakes for this puzzle."));
  for (guint i = 0; i < findings->len; i++) {
    const GsFinding *finding = &g_array_index (findings, GsFinding, i);

    if (!print_finding (finding->mistake->id, finding))
      status = GS_EXIT_NO;
  }
  for (char **path = sources; path != NULL && *path != NULL; path++) {
    GsExit program_status = audit_program (cli, document, *path, trusted, time_limit);

    status = MAX (status, program_status);
  }
  return status;
}
