#include "cli/cli.h"

#include "lib/formats/file.h"
#include "lib/platform/console.h"
#include "lib/platform/interrupt.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

#define MAX_THREADS 1024
#define MAX_SECONDS 1e9

/* The shared options as they were typed. */
typedef struct {
  char *parameters[GS_N_KINDS][GS_MAX_PARAMETERS];
  char *case_number;
  char *time_limit;
  char *threads;
  char *memory_limit;
  gboolean force;
} Typed;

static void
clear_typed (Typed *typed)
{
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    for (guint i = 0; i < GS_MAX_PARAMETERS; i++)
      g_free (typed->parameters[kind][i]);
  }
  g_free (typed->case_number);
  g_free (typed->time_limit);
  g_free (typed->threads);
  g_free (typed->memory_limit);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Typed, clear_typed)

GsExit
gs_cli_usage_error (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return GS_EXIT_TROUBLE;
}

gboolean
gs_cli_parse_number (const char *option, const char *text, guint64 least, guint64 most,
                     guint64 *value, GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, value, NULL))
    return TRUE;
  gs_cli_usage_error (error, _ ("%1$s must be a whole number from %2$llu to %3$llu"), option,
                      (unsigned long long) least, (unsigned long long) most);
  return FALSE;
}

gboolean
gs_cli_parse_seconds (const char *option, const char *text, double *value, GError **error)
{
  char *end;

  if (text == NULL)
    return TRUE;
  *value = g_ascii_strtod (text, &end);
  if (*end != '\0' || !isfinite (*value) || *value <= 0) {
    gs_cli_usage_error (error, _ ("%s must be a number of seconds above 0"), option);
    return FALSE;
  }
  *value = MIN (*value, MAX_SECONDS);
  return TRUE;
}

/* A number of MiB, or a number with K, M or G after it. */
static gboolean
parse_memory (const char *text, gsize *bytes, GError **error)
{
  static const char *const units[][3] = { { "K", "KB", "KiB" },
                                          { "M", "MB", "MiB" },
                                          { "G", "GB", "GiB" } };
  char *unit;

  if (text == NULL)
    return TRUE;

  double number = g_ascii_strtod (text, &unit);
  double scale = *unit == '\0' ? 1 << 20 : 0;

  for (guint i = 0; i < G_N_ELEMENTS (units); i++) {
    for (guint j = 0; j < G_N_ELEMENTS (units[i]); j++) {
      if (g_ascii_strcasecmp (unit, units[i][j]) == 0)
        scale = 1 << 10 * (i + 1);
    }
  }
  if (!(number * scale >= 1 && number * scale < (double) G_MAXSSIZE)) {
    gs_cli_usage_error (error, _ ("--memory-limit must be a size such as 512M or 4G"));
    return FALSE;
  }
  *bytes = number * scale;
  return TRUE;
}

static void
add_shared_options (GsCli *self, GOptionContext *context, GsCliOptions options, Typed *typed)
{
  const struct {
    GsCliOptions needs;
    GOptionEntry entry;
  } shared[] = {
    { GS_OPTIONS_OUTPUT,
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output, N_ ("The file to write"), "OUT" } },
    { GS_OPTIONS_OUTPUT,
      { "force", 'f', 0, G_OPTION_ARG_NONE, &typed->force, N_ ("Replace OUT if it exists"),
        NULL } },
    { GS_OPTIONS_CASE,
      { "case", 0, 0, G_OPTION_ARG_STRING, &typed->case_number,
        N_ ("Use only board N, counting from 1"), "N" } },
    { GS_OPTIONS_BUDGET,
      { "time-limit", 0, 0, G_OPTION_ARG_STRING, &typed->time_limit,
        N_ ("Seconds to spend on each board (default: no limit)"), "S" } },
    { GS_OPTIONS_THREADS,
      { "threads", 0, 0, G_OPTION_ARG_STRING, &typed->threads,
        N_ ("Threads to use (default: one for each core)"), "N" } },
    { GS_OPTIONS_BUDGET,
      { "memory-limit", 0, 0, G_OPTION_ARG_STRING, &typed->memory_limit,
        N_ ("Memory for the solver, such as 512M (default: 2G)"), "SIZE" } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (shared); i++) {
    const GOptionEntry entries[] = { shared[i].entry, G_OPTION_ENTRY_NULL };

    if ((shared[i].needs & ~options) == 0)
      g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  }
}

static void
add_parameter_options (GOptionContext *context, Typed *typed)
{
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    for (guint i = 0; i < gs_puzzle_get (kind)->n_parameters; i++) {
      const GsParameter *parameter = &gs_puzzle_get (kind)->parameters[i];
      const GOptionEntry entries[] = {
        { parameter->option, 0, 0, G_OPTION_ARG_STRING, &typed->parameters[kind][i],
          parameter->help, parameter->symbol },
        G_OPTION_ENTRY_NULL,
      };

      g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
    }
  }
}

static gboolean
adopt_parameters (GsCli *self, const Typed *typed, GError **error)
{
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    for (guint i = 0; i < gs_puzzle_get (kind)->n_parameters; i++) {
      const GsParameter *parameter = &gs_puzzle_get (kind)->parameters[i];
      const char *text = typed->parameters[kind][i];
      g_autofree char *option = g_strconcat ("--", parameter->option, NULL);
      guint64 value = 0;

      if (!gs_cli_parse_number (option, text, parameter->least, parameter->most, &value, error))
        return FALSE;
      self->parameters[kind][i] = text != NULL ? (int) value : -1;
    }
  }
  return TRUE;
}

static gboolean
adopt_shared_options (GsCli *self, const Typed *typed, GError **error)
{
  guint64 case_number = 0, threads = 0;

  if (!adopt_parameters (self, typed, error) ||
      !gs_cli_parse_number ("--case", typed->case_number, 1, GS_MAX_CASES, &case_number, error) ||
      !gs_cli_parse_number ("--threads", typed->threads, 1, MAX_THREADS, &threads, error) ||
      !gs_cli_parse_seconds ("--time-limit", typed->time_limit, &self->time_limit, error) ||
      !parse_memory (typed->memory_limit, &self->memory_limit, error))
    return FALSE;
  self->case_number = case_number;
  self->threads = threads;
  self->destination.mode = typed->force ? GS_OUTPUT_REPLACE : GS_OUTPUT_CREATE;
  return TRUE;
}

/* GOptionContext keeps "--" only when an option follows it, so it never gets to see one. */
static gboolean
parse_arguments (GsCli *self, GOptionContext *context, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  char **literal = self->arguments;

  for (; *literal != NULL && !g_str_equal (*literal, "--"); literal++)
    g_strv_builder_add (builder, *literal);

  g_auto (GStrv) words = g_strv_builder_end (builder);

  if (!g_option_context_parse_strv (context, &words, error))
    return FALSE;
  literal += *literal != NULL;
  self->n_literal = g_strv_length (literal);
  for (char **word = words + 1; *word != NULL; word++)
    gs_console_expand_wildcards (*word, builder);
  g_strv_builder_addv (builder, (const char **) literal);
  g_strfreev (self->arguments);
  self->arguments = g_strv_builder_end (builder);
  return TRUE;
}

static gboolean
check_output (GsCli *self, GError **error)
{
  if (self->output == NULL) {
    gs_cli_usage_error (error, _ ("--output is required"));
    return FALSE;
  }
  self->destination.file = gs_file_new_for_argument (self->output);
  for (char **input = self->arguments; *input != NULL; input++) {
    g_autoptr (GFile) file = gs_file_new_for_argument (*input);

    /* The advice to use --force would be wrong. Reading the input leads to the right message. */
    if (gs_file_is_same (file, self->destination.file) &&
        g_file_query_file_type (file, 0, NULL) == G_FILE_TYPE_REGULAR)
      return TRUE;
  }
  if (!gs_destination_check (&self->destination, NULL)) {
    g_autofree char *name = g_filename_display_name (self->output);

    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                 _ ("“%s” already exists; use --force to replace it"), name);
    return FALSE;
  }
  return TRUE;
}

gboolean
gs_cli_parse (GsCli *self, GsCliOptions options, const GOptionEntry *entries, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (self->command->arguments);
  g_auto (Typed) typed = { 0 };

  g_option_context_set_summary (context, _ (self->command->summary));
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  add_shared_options (self, context, options, &typed);
  add_parameter_options (context, &typed);
  return parse_arguments (self, context, error) && adopt_shared_options (self, &typed, error) &&
         (!(options & GS_OPTIONS_OUTPUT) || check_output (self, error));
}

void
gs_cli_clear (GsCli *self)
{
  g_strfreev (self->arguments);
  g_free (self->output);
  g_clear_object (&self->destination.file);
  g_clear_pointer (&self->destination.inputs, g_ptr_array_unref);
}

GsExit
gs_cli_exit_for (const GError *error)
{
  if (g_error_matches (error, GS_ERROR, GS_ERROR_TIME_LIMIT) ||
      g_error_matches (error, GS_ERROR, GS_ERROR_MEMORY_LIMIT) ||
      g_error_matches (error, GS_ERROR, GS_ERROR_OUT_OF_REACH))
    return GS_EXIT_LIMIT;
  return g_error_matches (error, GS_ERROR, GS_ERROR_IMPOSSIBLE) ? GS_EXIT_NO : GS_EXIT_TROUBLE;
}

GsRules
gs_cli_override_rules (const GsCli *self, GsKind kind, GsRules rules)
{
  for (guint i = 0; i < gs_puzzle_get (kind)->n_parameters; i++) {
    if (self->parameters[kind][i] >= 0)
      rules.values[i] = self->parameters[kind][i];
  }
  return rules;
}

GsBudget
gs_cli_start_budget (const GsCli *self)
{
  return (GsBudget){
    .cancellable = self->cancellable,
    .deadline = self->time_limit > 0 ? gs_deadline_after (self->time_limit) : 0,
    .memory_limit = self->memory_limit,
    .threads = self->threads,
  };
}

GCancellable *
gs_cli_catch_signals (GsCli *self)
{
  return self->cancellable = gs_interrupt_catch ();
}

/* Not g_printerr(), which turns a Korean file name into question marks in the C locale. */
void
gs_cli_note (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  fflush (stdout);
  fprintf (stderr, "%s\n", line);
  fflush (stderr);
}

void
gs_cli_note_error (const GError *error)
{
  g_autofree char *line = gs_read_error_format (error);

  gs_cli_note ("%s%s", gs_read_error_get_source (error) != NULL ? "" : "gridsmith-cli: ", line);
}
