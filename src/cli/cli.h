/* What the commands share: options, input, messages and exit codes. */
#pragma once

#include "lib/formats/import.h"
#include "lib/formats/output.h"

typedef enum {
  GS_EXIT_DONE,
  GS_EXIT_NO,      /* the verdict is no */
  GS_EXIT_TROUBLE, /* wrong usage, or input or output that failed */
  GS_EXIT_LIMIT,   /* stopped by a time or memory limit before the answer was proven */
} GsExit;

/* Options that a command may ask for. Every command has those for the puzzles' parameters. */
typedef enum {
  GS_OPTIONS_NONE = 0,
  GS_OPTIONS_CASE = 1 << 0,    /* --case */
  GS_OPTIONS_OUTPUT = 1 << 1,  /* --output, which is then required, and --force */
  GS_OPTIONS_THREADS = 1 << 2, /* --threads */
  GS_OPTIONS_BUDGET = 1 << 3 | GS_OPTIONS_THREADS, /* also --time-limit and --memory-limit */
} GsCliOptions;

typedef struct GsCli GsCli;

typedef struct {
  const char *name;
  const char *arguments; /* as shown by --help */
  const char *summary;   /* to be translated */

  /* An error that it sets is printed by main(), with a hint at --help for a G_OPTION_ERROR. */
  GsExit (*run) (GsCli *cli, GError **error);
} GsCommand;

struct GsCli {
  const GsCommand *command;

  /* After gs_cli_parse(), the words that were not options, of which the last @n_literal came
   * after "--". */
  char **arguments;
  guint n_literal;

  int parameters[GS_N_KINDS][GS_MAX_PARAMETERS]; /* -1 if not given */
  guint case_number;
  char *output;
  GsDestination destination; /* owns its members; the inputs are set by gs_cli_load() */
  double time_limit;
  guint threads;
  gsize memory_limit;

  GCancellable *cancellable; /* NULL until gs_cli_catch_signals() */
};

/* Every command starts with this. The descriptions in @entries, which may be NULL, are translated
 * here. With --help it does not return. */
gboolean gs_cli_parse (GsCli *self, GsCliOptions options, const GOptionEntry *entries,
                       GError **error);
void gs_cli_clear (GsCli *self);

/* Reads the value of a numeric option, or leaves @value alone if @text is NULL. */
gboolean gs_cli_parse_number (const char *option, const char *text, guint64 least, guint64 most,
                              guint64 *value, GError **error);
gboolean gs_cli_parse_seconds (const char *option, const char *text, double *value, GError **error);

/* Sets a G_OPTION_ERROR and returns GS_EXIT_TROUBLE. */
GsExit gs_cli_usage_error (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The exit code for an error: a limit, a proven "no", or trouble. */
GsExit gs_cli_exit_for (const GError *error);

/* @rules, changed by the options for the puzzle's parameters. */
GsRules gs_cli_override_rules (const GsCli *self, GsKind kind, GsRules rules);

/* Its deadline counts from now. */
GsBudget gs_cli_start_budget (const GsCli *self);

/* For commands that must clean up: from now on Ctrl+C, SIGTERM and SIGHUP cancel the returned,
 * borrowed object, and the program dies of the signal only when the command has returned. */
GCancellable *gs_cli_catch_signals (GsCli *self);

/* A line on standard error. */
void gs_cli_note (const char *format, ...) G_GNUC_PRINTF (1, 2);
void gs_cli_note_error (const GError *error);

/* Reads @paths, where none, or "-", is standard input; applies --case and the rules; and prints
 * the warnings. */
GsImport *gs_cli_load (GsCli *self, char **paths, GError **error);

/* The same, for a command that needs a single kind. */
GsDocument *gs_cli_load_document (GsCli *self, char **paths, GError **error);

/* Refuses several cases, asking for --case. */
gboolean gs_cli_require_one_case (guint n_cases, GError **error);

/* "FILE: line N" for a board in a text, and "FILE: case N" for one in a document. */
char *gs_cli_locate_case (const GsImportedCase *imported);
