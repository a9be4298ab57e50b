#include "lib/judge/program.h"

#include "lib/formats/encoding.h"
#include "lib/formats/file.h"
#include "lib/judge/languages.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define NATIVE_TIME_LIMIT 5
#define OTHER_TIME_LIMIT 15
#define MAX_SOURCE_SIZE (8 << 20)

static GsProgram *
program_new (const char *path, gboolean trusted, GError **error)
{
  g_autofree char *folder = g_dir_make_tmp ("gridsmith-XXXXXX", error);

  if (folder == NULL)
    return NULL;

  GsProgram *self = g_new0 (GsProgram, 1);

  self->name = g_filename_display_basename (path);
  self->folder = g_canonicalize_filename (folder, NULL);
  self->launch = (GsLaunch){ .folder = self->folder, .trusted = trusted };
  return self;
}

void
gs_program_free (GsProgram *self)
{
  g_autoptr (GFile) folder = g_file_new_for_path (self->folder);

  gs_remove_tree (folder);
  g_strfreev (self->launch.argv);
  g_free (self->name);
  g_free (self->source);
  g_free (self->warnings);
  g_free (self->folder);
  g_free (self->copy_name);
  g_free (self);
}

static gboolean
file_starts_with (const char *path, const char *magic)
{
  FILE *file = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_fopen (path, "rb") : NULL;
  char start[8] = "";
  gboolean was_read = file != NULL && fread (start, 1, sizeof start - 1, file) > 0;

  if (file != NULL)
    fclose (file);
  return was_read && g_str_has_prefix (start, magic);
}

static gboolean
is_machine_code (const char *path)
{
  return file_starts_with (path, "\177ELF") || file_starts_with (path, "MZ");
}

/* The stand-in for the current folder has another parent. */
static char *
resolve_parent (const char *word)
{
  g_autofree char *current = g_get_current_dir ();
  gboolean leads_up = g_str_equal (word, "..") || g_str_has_prefix (word, "../");

  return leads_up ? g_build_filename (current, word, NULL) : g_strdup (word);
}

GsProgram *
gs_program_new_from_command (const char *const *argv, gboolean trusted, GError **error)
{
  g_autoptr (GsProgram) self = program_new (argv[0], trusted, error);

  if (self == NULL)
    return NULL;

  g_autofree char *path = g_find_program_in_path (argv[0]);
  g_auto (GStrv) arguments = g_new0 (char *, g_strv_length ((char **) argv));

  if (path == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("“%s” was not found, or is not a program. Check its name and its path."),
                 self->name);
    return NULL;
  }
  for (guint i = 1; argv[i] != NULL; i++)
    arguments[i - 1] = resolve_parent (argv[i]);
  gs_launch_set_command (&self->launch, path, (const char **) arguments);
  self->launch.run_in = GS_RUN_IN_CURRENT;

  /* With arguments, it is most likely an interpreter. */
  self->is_native = argv[1] == NULL && is_machine_code (path);
  return g_steal_pointer (&self);
}

static char *
refuse_source (const char *name, GError **error)
{
  g_set_error (error, GS_ERROR, GS_ERROR_INVALID, _ ("“%s” is not a source file"), name);
  return NULL;
}

/* However its editor saved it. */
static char *
read_source (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  GStatBuf status;
  char *contents;
  gsize length;

  if (g_stat (path, &status) != 0) {
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (errno), "%s: %s", name,
                 g_strerror (errno));
    return NULL;
  }
  if (!S_ISREG (status.st_mode) || status.st_size > MAX_SOURCE_SIZE)
    return refuse_source (name, error);
  if (!g_file_get_contents (path, &contents, &length, error))
    return NULL;

  g_autoptr (GBytes) bytes = g_bytes_new_take (contents, length);
  g_autoptr (GBytes) decoded = gs_text_decode (bytes, NULL);

  if (decoded == NULL)
    return refuse_source (name, error);

  GString *text =
      g_string_new_len (g_bytes_get_data (decoded, NULL), (gssize) g_bytes_get_size (decoded));

  g_string_replace (text, "\r\n", "\n", 0);
  return g_string_free (text, FALSE);
}

static gboolean
build_source (GsProgram *self, const GsLanguage *language, const char *path,
              GCancellable *cancellable, GError **error)
{
  g_autofree char *home = g_path_get_dirname (path);
  GsBuild build = { &self->launch, self->name, self->source, home, .cancellable = cancellable };
  gboolean built = language->build (&build, error);

  self->copy_name = build.copy_name;
  self->warnings = build.warnings;
  self->leniencies = build.leniencies;
  self->is_native = build.is_native;
  return built;
}

/* A script most likely starts something that lies beside it. Machine code needs nothing. */
static GsProgram *
take_executable (const char *path, gboolean trusted, GError **error)
{
  GsProgram *self = gs_program_new_from_command (GS_WORDS (path), trusted, error);

  if (self != NULL && self->is_native)
    self->launch.run_in = GS_RUN_IN_SCRATCH;
  return self;
}

GsProgram *
gs_program_new_from_file (const char *path, gboolean trusted, GCancellable *cancellable,
                          GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  const GsLanguage *language = gs_language_for_name (path);

  if (language == NULL && g_file_test (path, G_FILE_TEST_IS_EXECUTABLE) &&
      (is_machine_code (path) || file_starts_with (path, "#!")))
    return take_executable (absolute, trusted, error);

  g_autoptr (GsProgram) self = program_new (path, trusted, error);

  if (self == NULL || (self->source = read_source (path, error)) == NULL)
    return NULL;
  if (language == NULL && (language = gs_language_for_source (self->source)) == NULL) {
    g_set_error (
        error, GS_ERROR, GS_ERROR_INVALID,
        _ ("The language of “%s” is not known. Choose a C, C++, C#, Go, Java, JavaScript, Kotlin, Python, Ruby, Rust or Swift file, or give the command that runs it."),
        self->name);
    return NULL;
  }
  return build_source (self, language, absolute, cancellable, error) ? g_steal_pointer (&self)
                                                                     : NULL;
}

double
gs_program_get_default_time_limit (const GsProgram *self)
{
  return self->is_native ? NATIVE_TIME_LIMIT : OTHER_TIME_LIMIT;
}

void
gs_program_restore_name (const GsProgram *self, char **messages)
{
  gs_restore_source_name (messages, self->folder, self->copy_name, self->name);
}
