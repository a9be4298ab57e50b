#include "lib/judge/build.h"

#include "lib/judge/process.h"

#include <glib/gi18n-lib.h>

#define BUILD_TIME_LIMIT 120

G_DEFINE_QUARK (gs - build - error - quark, gs_build_error)

char *
gs_find_tool (const char **names, const char *language, const char *package, GError **error)
{
  for (const char **name = names; *name != NULL; name++) {
    g_autofree char *path = g_find_program_in_path (*name);

    if (path != NULL)
      return g_canonicalize_filename (path, NULL);
  }
  g_set_error (
      error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
      /* Translators: a program such as "javac", a language such as "Java", and a package. */
      _ ("“%1$s” was not found. Install %2$s (on Debian, the package %3$s), check that it is on the PATH, and try again."),
      names[0], language, package);
  return NULL;
}

char *
gs_build_dup_path (const GsBuild *self, const char *name)
{
  return g_build_filename (self->launch->folder, name, NULL);
}

gboolean
gs_build_write (const GsBuild *self, const char *name, const char *text, GError **error)
{
  g_autofree char *path = gs_build_dup_path (self, name);

  /* This replaces the file by renaming, so it follows no link that a tool may have left. */
  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

gboolean
gs_build_write_copy (GsBuild *self, const char *name, const char *text, GError **error)
{
  g_free (self->copy_name);
  self->copy_name = g_strdup (name);
  return gs_build_write (self, name, text, error);
}

gboolean
gs_build_run_tool (GsBuild *self, const char **argv, char **output, GError **error)
{
  const GsLaunch launch = {
    .argv = (char **) argv,
    .folder = self->launch->folder,
    .run_in = GS_RUN_IN_BUILD,
    .trusted = self->launch->trusted,
    .variables = self->variables,
    .cache = self->cache,
  };
  g_autoptr (GsRunner) runner = gs_runner_new (&launch, error);
  g_auto (GsExecution) run = { 0 };

  if (runner == NULL ||
      !gs_runner_run (runner, "", BUILD_TIME_LIMIT, self->cancellable, &run, error))
    return FALSE;

  g_autofree char *messages = g_strjoin (
      "\n", run.output, run.errors,
      run.ending == GS_ENDING_EXIT ? NULL : _ ("The compiler needed too much time or memory."),
      NULL);

  gs_restore_source_name (&messages, launch.folder, self->copy_name, self->name);
  g_strstrip (messages);
  if (!gs_execution_succeeded (&run)) {
    g_set_error_literal (error, GS_BUILD_ERROR, 0, messages);
    return FALSE;
  }
  g_clear_pointer (&self->warnings, g_free);
  if (output != NULL)
    *output = g_strstrip (g_steal_pointer (&run.output));
  else if (strstr (messages, "warning") != NULL)
    self->warnings = g_steal_pointer (&messages);
  return TRUE;
}

/* Node does not make a stack of this size, but trusts that it has one, so it must be told less than
 * it really has. */
static void
add_node_flags (GStrvBuilder *words, const char *node)
{
  guint kibibytes = (guint) (gs_process_get_stack_size (node) / 1024);
  g_autofree char *stack = g_strdup_printf ("--stack-size=%u", kibibytes - kibibytes / 12);

  g_strv_builder_add_many (words, "--max-old-space-size=512", stack, NULL);
}

/* Java and Node reserve so much address space that a limit on it would stop them from starting, so
 * their heaps are capped instead. Java's starts small, or its garbage would count as memory that
 * the program needs. Both take the size of their stack from a flag. */
void
gs_launch_set_command (GsLaunch *self, const char *path, const char **arguments)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *name = g_filename_display_basename (path);

  g_strv_builder_add (words, path);
  if (g_regex_match_simple ("^java(\\.exe)?$", name, G_REGEX_CASELESS, 0))
    g_strv_builder_add_many (words, "-XX:InitialRAMPercentage=0.1", "-Xmx512m", "-Xss64m",
                             "-XX:-UsePerfData", NULL);
  else if (g_regex_match_simple ("^node(js)?(\\.exe)?$", name, G_REGEX_CASELESS, 0))
    add_node_flags (words, path);
  g_strv_builder_addv (words, arguments);
  self->argv = g_strv_builder_end (words);
}

void
gs_restore_source_name (char **messages, const char *folder, const char *copy_name,
                        const char *name)
{
  if (copy_name == NULL)
    return;

  g_autofree char *prefix = g_strconcat (folder, G_DIR_SEPARATOR_S, NULL);
  GString *text = g_string_new (*messages);

  g_string_replace (text, prefix, "", 0);
  g_string_replace (text, copy_name, name, 0);
  g_free (*messages);
  *messages = g_string_free (text, FALSE);
}
