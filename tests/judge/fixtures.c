#include "judge/fixtures.h"

#include "lib/setter/setter.h"

#include <glib/gstdio.h>

const char *
built_program (const char *name)
{
  return g_test_get_filename (G_TEST_BUILT, "judge", name, NULL);
}

gboolean
skip_without (const char *tool)
{
  g_autofree char *path = g_find_program_in_path (tool);

  if (path == NULL)
    g_test_skip_printf ("%s is not installed", tool);
  return path == NULL;
}

static void
remove_file (gpointer path)
{
  g_assert_no_errno (g_unlink (path));
  g_free (path);
}

char *
write_file (const char *name, const char *contents, gssize length)
{
  char *path = g_build_filename (g_get_tmp_dir (), name, NULL);

  g_assert_true (
      g_file_set_contents_full (path, contents, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_test_queue_destroy (remove_file, g_strdup (path));
  return path;
}

GsExecution
run_program (const GsProgram *program, const char *input, double time_limit)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GsRunner) runner = gs_runner_new (&program->launch, &error);
  GsExecution run = { 0 };

  g_assert_no_error (error);
  gs_runner_run (runner, input, time_limit, NULL, &run, &error);
  g_assert_no_error (error);
  return run;
}

GsExecution
run_command (const char **command, const char *input, double time_limit)
{
  g_autoptr (GsProgram) program = gs_program_new_from_command (command, MUST_TRUST, NULL);

  return run_program (program, input, time_limit);
}

GsTrial
usual_trial (GsKind kind)
{
  return (GsTrial){ .kind = kind,
                    .rules = gs_contest_rules (kind),
                    .trusted = MUST_TRUST,
                    .seed = 1,
                    .search_seconds = 60 };
}

GsReport *
run_trial (GsTrial trial)
{
  g_autoptr (GError) error = NULL;
  GsReport *report = gs_trial_run (&trial, &error);

  g_assert_no_error (error);
  return report;
}

GsReport *
run_with_bug (GsTrial trial, const char *bug)
{
  trial.command = GS_WORDS (built_program (gs_puzzle_get (trial.kind)->id), bug);
  return run_trial (trial);
}

const GsMistake *
find_mistake (GsKind kind, const char *id)
{
  const GsMistake *mistake = gs_setter_get (kind)->mistakes;

  while (!g_str_equal (mistake->id, id))
    mistake++;
  return mistake;
}

gint64
right_answer (const GsBoard *board, GsRules rules)
{
  GsQuestion question;

  g_assert_true (gs_question_init (&question, board, rules, NULL));
  return question.right;
}

int
run_tests_tidily (void)
{
  /* GLib reads TMPDIR once, so it must not be asked for this folder. */
  g_autofree char *folder = g_build_filename (
      g_getenv ("TMPDIR") != NULL ? g_getenv ("TMPDIR") : "/tmp", "test-judge-XXXXXX", NULL);

  g_assert_nonnull (g_mkdtemp (folder));
  g_setenv ("TMPDIR", folder, TRUE);
  g_setenv ("TEMP", folder, TRUE);
  g_setenv ("XDG_CACHE_HOME", g_test_get_dir (G_TEST_BUILT), TRUE);
  g_assert_cmpstr (g_get_tmp_dir (), ==, folder);
  g_assert_no_errno (g_chdir (folder));

  int status = g_test_run ();

  g_assert_no_errno (g_chdir (".."));
  g_assert_no_errno (g_rmdir (folder));
  return status;
}
