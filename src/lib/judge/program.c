#include "lib/judge/program.h"

#include "lib/judge/languages.h"
#include "lib/judge/source.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/stat.h>

#define NATIVE_TIME_LIMIT 5
#define OTHER_TIME_LIMIT 15

G_DEFINE_QUARK (gs - build - error - quark, gs_build_error)

static GsProgram *
program_new (const char *path, GError **error)
{
  g_autofree char *folder = g_dir_make_tmp ("gridsmith-XXXXXX", error);

  if (folder == NULL)
    return NULL;

  GsProgram *self = g_new0 (GsProgram, 1);

  self->name = g_filename_display_basename (path);
  self->folder = g_canonicalize_filename (folder, NULL);
  self->launch.folder = self->folder;
  return self;
}

/* Follows no link, and opens up folders that the program has closed. */
static void
remove_tree (const char *path)
{
  if (g_unlink (path) == 0 || errno != EISDIR)
    return;
  g_chmod (path, S_IRWXU);

  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    remove_tree (child);
  }
  g_rmdir (path);
}

void
gs_program_free (GsProgram *self)
{
  remove_tree (self->folder);
  g_strfreev (self->launch.argv);
  g_free (self->launch.directory);
  g_free (self->name);
  g_free (self->source);
  g_free (self->folder);
  g_free (self->copy_name);
  g_free (self);
}

static gboolean
file_starts_with (const char *path, const char *magic)
{
  char start[8] = "";
  int fd = g_open (path, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  gboolean was_read = fd >= 0 && read (fd, start, sizeof start - 1) > 0;

  if (fd >= 0)
    close (fd);
  return was_read && g_str_has_prefix (start, magic);
}

static gboolean
is_machine_code (const char *path)
{
  return file_starts_with (path, "\177ELF");
}

GsProgram *
gs_program_new_from_command (const char *const *argv, GError **error)
{
  g_autoptr (GsProgram) self = program_new (argv[0], error);

  if (self == NULL)
    return NULL;

  g_autofree char *path = g_find_program_in_path (argv[0]);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  if (path == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("“%s” was not found, or is not a program. Check its name and its path."),
                 self->name);
    return NULL;
  }
  g_strv_builder_add (words, path);
  gs_add_runtime_flags (words, self->name);
  g_strv_builder_addv (words, (const char **) argv + 1);
  self->launch.argv = g_strv_builder_end (words);
  self->launch.directory = g_get_current_dir ();

  /* With arguments, it is most likely an interpreter. */
  self->is_native = argv[1] == NULL && is_machine_code (path);
  return g_steal_pointer (&self);
}

GsProgram *
gs_program_new_from_file (const char *path, GCancellable *cancellable, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  const GsLanguage *language = gs_language_for_name (path);

  if (language == NULL && g_file_test (path, G_FILE_TEST_IS_EXECUTABLE) &&
      (is_machine_code (path) || file_starts_with (path, "#!")))
    return gs_program_new_from_command ((const char *const[]){ absolute, NULL }, error);

  g_autoptr (GsProgram) self = program_new (path, error);
  g_autofree char *home = g_path_get_dirname (absolute);

  if (self == NULL || (self->source = gs_source_read (path, error)) == NULL)
    return NULL;
  if (language == NULL && (language = gs_language_for_source (self->source)) == NULL) {
    g_set_error (
        error, GS_ERROR, GS_ERROR_INVALID,
        _ ("The language of “%s” is not known. Choose a .c, .cpp, .py, .java or .js file, or give the command that runs it."),
        self->name);
    return NULL;
  }
  if (!language->build (&(GsBuild){ self, home, cancellable }, error))
    return NULL;
  return g_steal_pointer (&self);
}

double
gs_program_get_default_time_limit (const GsProgram *self)
{
  return self->is_native ? NATIVE_TIME_LIMIT : OTHER_TIME_LIMIT;
}

void
gs_program_restore_name (const GsProgram *self, char **messages)
{
  if (self->copy_name == NULL)
    return;

  g_autofree char *prefix = g_strconcat (self->folder, G_DIR_SEPARATOR_S, NULL);
  GString *text = g_string_new (*messages);

  g_string_replace (text, prefix, "", 0);
  g_string_replace (text, self->copy_name, self->name, 0);
  g_free (*messages);
  *messages = g_string_free (text, FALSE);
}
