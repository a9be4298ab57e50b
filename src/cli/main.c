#include "cli/commands.h"
#include "config.h"
#include "lib/base/install.h"
#include "lib/platform/console.h"
#include "lib/platform/interrupt.h"
#include "lib/platform/startup.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static const GsCommand commands[] = {
  { "solve", "[FILE…]", N_ ("Print the answer of each board"), gs_command_solve },
  { "explain", "[FILE…]", N_ ("Show how a person can solve each board, and how hard it is"),
    gs_command_explain },
  { "groups", "[FILE]", N_ ("List the valid groups of a Seven Princesses board"),
    gs_command_groups },
  { "trace", "[FILE]", N_ ("Print each step of a textbook search"), gs_command_trace },
  { "validate", "[FILE…]", N_ ("List each breach of the contest limits"), gs_command_validate },
  { "convert", "[FILE…] --output OUT", N_ ("Write boards in the format that OUT’s extension names"),
    gs_command_convert },
  { "pack", "[FILE…] --format FORMAT --output OUT",
    N_ ("Write cases and their answers as a test pack for a judge"), gs_command_pack },
  { "generate", "--kind KIND", N_ ("Make puzzles, random boards, boards to order, or a test set"),
    gs_command_generate },
  { "audit", "[FILE…]", N_ ("Show which mistakes the cases would let through"), gs_command_audit },
  { "test", "--kind KIND (SOURCE | -- COMMAND…)",
    N_ ("Find the smallest board that a program fails on"), gs_command_test },
};

static char *
describe_usage (void)
{
  GString *usage = g_string_new (NULL);

  g_string_append_printf (usage, "%s\n\n%s\n", _ ("Usage: gridsmith-cli COMMAND [OPTION…] [FILE…]"),
                          _ ("Commands:"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (usage, "  %-10s%s\n", commands[i].name, _ (commands[i].summary));
  g_string_append_printf (
      usage, "\n%s\n%s",
      _ ("FILE is a document, any text with boards in it, a zip or a folder.\n"
         "With no FILE, or with -, standard input is read."),
      _ ("“gridsmith-cli COMMAND --help” lists a command’s options; --version prints the version."));
  return g_string_free (usage, FALSE);
}

static const GsCommand *
find_command (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (g_str_equal (name, commands[i].name))
      return &commands[i];
  }
  return NULL;
}

static GsExit
run_without_command (const char *word, GError **error)
{
  g_autofree char *usage = describe_usage ();

  if (word == NULL) {
    gs_cli_note ("%s", usage);
    return GS_EXIT_TROUBLE;
  }
  if (g_str_equal (word, "--version")) {
    puts ("gridsmith-cli " GS_VERSION);
    return GS_EXIT_DONE;
  }
  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, word)) {
    puts (usage);
    return GS_EXIT_DONE;
  }

  g_autofree char *shown = g_utf8_make_valid (word, -1);

  return gs_cli_usage_error (error, _ ("“%s” is not a command"), shown);
}

int
main (int argc, char **argv)
{
  GsCli cli = { 0 };
  g_autoptr (GError) error = NULL;

  gs_install_start_program ();
  gs_console_prepare ();

  g_auto (GStrv) words = gs_startup_dup_arguments (argv);

  cli.command = words[1] != NULL ? find_command (words[1]) : NULL;
  cli.arguments = g_strdupv (words + 1);

  g_autofree char *name =
      g_strjoin (" ", "gridsmith-cli", cli.command != NULL ? cli.command->name : NULL, NULL);

  g_set_prgname (name);

  GsExit status = cli.command != NULL ? cli.command->run (&cli, &error)
                                      : run_without_command (words[1], &error);

  if (error != NULL && !g_cancellable_is_cancelled (cli.cancellable))
    gs_cli_note_error (error);
  if (error != NULL && error->domain == G_OPTION_ERROR)
    gs_cli_note (_ ("Try “%s --help”."), name);
  /* A reader such as `head` closes the pipe when it has all that it wants. */
  if ((fflush (stdout) != 0 || ferror (stdout)) && !gs_console_is_closed_pipe (errno)) {
    gs_cli_note (_ ("gridsmith-cli: Cannot write the results: %s"), g_strerror (errno));
    status = GS_EXIT_TROUBLE;
  }
  gs_cli_clear (&cli);
  gs_interrupt_resume ();
  return status;
}
