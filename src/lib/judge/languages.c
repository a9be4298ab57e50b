#include "lib/judge/languages.h"

#include "lib/judge/java.h"

#include <glib/gi18n-lib.h>

#define BUILD_TIME_LIMIT 60
#define ADDRESS_SPACE (2 * GS_RUN_MAX_MEMORY)

#define WORDS(...) ((const char *[]){ __VA_ARGS__, NULL })

#define CXX_TELLTALE "^\\s*(using\\s+namespace\\b|#\\s*include\\s*<(bits/stdc\\+\\+\\.h|\\w+)>)"
#define MODULE_TELLTALE "^\\s*import\\b[^(\\n]*['\"]"

static gboolean
source_matches (const char *source, const char *pattern)
{
  return g_regex_match_simple (pattern, source, G_REGEX_MULTILINE, 0);
}

/* The first of @names that is installed. */
static char *
find_tool (const char **names, const char *remedy, GError **error)
{
  for (const char **name = names; *name != NULL; name++) {
    char *path = g_find_program_in_path (*name);

    if (path != NULL)
      return path;
  }
  /* Translators: the name of a program, then a sentence that says what to install. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("“%1$s” was not found. %2$s"), names[0],
               remedy);
  return NULL;
}

/* A name of our own keeps the user's from reading as an option, or from hiding a library. */
static gboolean
write_copy (const GsBuild *build, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (build->program->folder, name, NULL);

  g_free (build->program->copy_name);
  build->program->copy_name = g_strdup (name);
  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

/* Runs a tool in the program's folder, and returns what it printed. */
static char *
run_tool (const GsBuild *build, const char **argv, GError **error)
{
  char *folder = build->program->folder;
  g_autoptr (GsRunner) runner = gs_runner_new (
      &(GsLaunch){ .argv = (char **) argv, .folder = folder, .directory = folder }, error);
  g_auto (GsExecution) run = { 0 };

  if (runner == NULL ||
      !gs_runner_run (runner, "", BUILD_TIME_LIMIT, build->cancellable, &run, error))
    return NULL;
  if (gs_execution_succeeded (&run))
    return g_strstrip (g_steal_pointer (&run.output));

  g_autofree char *messages = g_strjoin (
      "\n", run.output, run.errors,
      run.ending == GS_ENDING_EXIT ? NULL : _ ("The compiler needed too much time or memory."),
      NULL);

  gs_program_restore_name (build->program, &messages);
  g_set_error_literal (error, GS_BUILD_ERROR, 0, g_strstrip (messages));
  return NULL;
}

static gboolean
check_with_tool (const GsBuild *build, const char **argv, GError **error)
{
  g_autofree char *output = run_tool (build, argv, error);

  return output != NULL;
}

void
gs_add_runtime_flags (GStrvBuilder *words, const char *runtime)
{
  if (g_str_equal (runtime, "java"))
    g_strv_builder_add_many (words, "-Xmx512m", "-Xss64m", "-XX:-UsePerfData", NULL);
  else if (g_str_equal (runtime, "node") || g_str_equal (runtime, "nodejs"))
    g_strv_builder_add (words, "--max-old-space-size=512");
}

static void
launch_with (const GsBuild *build, const char *path, const char **arguments)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *runtime = g_path_get_basename (path);

  g_strv_builder_add (words, path);
  gs_add_runtime_flags (words, runtime);
  g_strv_builder_addv (words, arguments);
  build->program->launch.argv = g_strv_builder_end (words);
}

static gboolean
compile (const GsBuild *build, const char *compiler, const char *copy_name, const char *standard,
         GError **error)
{
  GsProgram *program = build->program;
  g_autofree char *executable = g_build_filename (program->folder, "solution", NULL);

  if (compiler == NULL || !write_copy (build, copy_name, program->source, error) ||
      !check_with_tool (build,
                        WORDS (compiler, standard, "-O2", "-w", "-DONLINE_JUDGE", "-DBOJ",
                               "-iquote", build->home, copy_name, "-o", executable, "-lm"),
                        error))
    return FALSE;
  launch_with (build, executable, WORDS (NULL));
  program->launch.address_space = ADDRESS_SPACE;
  program->is_native = TRUE;
  return TRUE;
}

static gboolean
compile_cxx (const GsBuild *build, const char *standard, GError **error)
{
  g_autofree char *compiler =
      find_tool (WORDS ("g++", "c++", "clang++"),
                 _ ("Install a C++ compiler, such as the package g++, and try again."), error);

  return compile (build, compiler, "solution.cpp", standard, error);
}

/* After the failure @first, tries the source as another C++. The first messages are the ones to
 * show, since they come from the likelier dialect. */
static gboolean
retry_as_cxx (const GsBuild *build, const char *standard, const GError *first, GError **error)
{
  if (first->domain == GS_BUILD_ERROR && compile_cxx (build, standard, NULL))
    return TRUE;
  if (!g_cancellable_set_error_if_cancelled (build->cancellable, error))
    g_propagate_error (error, g_error_copy (first));
  return FALSE;
}

static gboolean
build_cxx (const GsBuild *build, GError **error)
{
  g_autoptr (GError) first = NULL;

  return compile_cxx (build, "-std=gnu++17", &first) ||
         retry_as_cxx (build, "-std=gnu++20", first, error);
}

static gboolean
build_c (const GsBuild *build, GError **error)
{
  g_autoptr (GError) first = NULL;

  if (source_matches (build->program->source, CXX_TELLTALE))
    return build_cxx (build, error);

  g_autofree char *compiler =
      find_tool (WORDS ("gcc", "cc", "clang"),
                 _ ("Install a C compiler, such as the package gcc, and try again."), &first);

  return compile (build, compiler, "solution.c", "-std=gnu11", &first) ||
         retry_as_cxx (build, "-std=gnu++17", first, error);
}

static gboolean
build_python (const GsBuild *build, GError **error)
{
  /* It also names the real interpreter: a version manager's wrapper is slow to start. */
  static const char check[] = "import sys\n"
                              "sys.tracebacklimit = 0\n"
                              "compile(open('solution.py', 'rb').read(), 'solution.py', 'exec')\n"
                              "print(sys.executable)";

  /* Our copy is UTF-8, whatever the original declared. */
  g_autoptr (GRegex) coding = g_regex_new ("^[ \\t]*#.*coding[:=].*$", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *text =
      g_regex_replace_literal (coding, build->program->source, -1, 0, "", 0, NULL);
  g_autofree char *script = g_build_filename (build->program->folder, "solution.py", NULL);
  g_autofree char *python =
      find_tool (WORDS ("python3", "python", "pypy3"),
                 _ ("Install Python 3, such as the package python3, and try again."), error);
  g_autofree char *real = NULL;

  if (python == NULL || !write_copy (build, "solution.py", text, error) ||
      (real = run_tool (build, WORDS (python, "-c", check), error)) == NULL)
    return FALSE;
  launch_with (build, g_file_test (real, G_FILE_TEST_IS_EXECUTABLE) ? real : python,
               WORDS (script));
  build->program->launch.address_space = ADDRESS_SPACE;
  return TRUE;
}

static gboolean
build_java (const GsBuild *build, GError **error)
{
  const char *remedy =
      _ ("Install a Java development kit, such as the package default-jdk, and try again.");
  g_auto (GsJavaOutline) outline = gs_java_outline (build->program->source);
  g_autofree char *javac = find_tool (WORDS ("javac"), remedy, error);
  g_autofree char *java = javac != NULL ? find_tool (WORDS ("java"), remedy, error) : NULL;

  if (java == NULL || !write_copy (build, outline.file_name, build->program->source, error) ||
      !check_with_tool (build,
                        WORDS (javac, "-J-Xmx512m", "-J-XX:-UsePerfData",
                               "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn", "-d",
                               ".", outline.file_name),
                        error))
    return FALSE;
  if (outline.main_class == NULL) {
    g_set_error_literal (
        error, GS_BUILD_ERROR, 0,
        _ ("No class has a main method. Add “public static void main(String[] args)”."));
    return FALSE;
  }
  launch_with (build, java,
               WORDS ("-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp",
                      build->program->folder, outline.main_class));
  return TRUE;
}

static gboolean
build_javascript (const GsBuild *build, GError **error)
{
  const GsProgram *program = build->program;
  gboolean is_module =
      g_str_has_suffix (program->name, ".mjs") || source_matches (program->source, MODULE_TELLTALE);
  const char *copy_name = is_module ? "solution.mjs" : "solution.cjs";
  g_autofree char *script = g_build_filename (program->folder, copy_name, NULL);
  g_autofree char *node =
      find_tool (WORDS ("node", "nodejs"),
                 _ ("Install Node.js, such as the package nodejs, and try again."), error);

  if (node == NULL || !write_copy (build, copy_name, program->source, error) ||
      !check_with_tool (build, WORDS (node, "--check", copy_name), error))
    return FALSE;
  launch_with (build, node, WORDS (script));
  return TRUE;
}

const GsLanguage *
gs_languages_get (void)
{
  static const GsLanguage languages[] = {
    { { "cpp", "cc", "cxx", "c++", "cp" }, CXX_TELLTALE, build_cxx },
    { { "c" }, "^\\s*#\\s*include\\s*[<\"]", build_c },
    { { "java" }, "\\bvoid\\s+main\\s*\\(\\s*String\\b", build_java },
    { { "js", "cjs", "mjs" }, "\\bconsole\\.log\\s*\\(", build_javascript },
    { { "py", "py3", "pyw" }, "\\binput\\(\\)|\\bsys\\.stdin\\b", build_python },
    { .build = NULL },
  };

  return languages;
}

const GsLanguage *
gs_language_for_name (const char *path)
{
  const char *dot = strrchr (path, '.');
  g_autofree char *extension = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);

  for (const GsLanguage *language = gs_languages_get (); language->build != NULL; language++) {
    if (g_strv_contains (language->extensions, extension))
      return language;
  }
  return NULL;
}

const GsLanguage *
gs_language_for_source (const char *source)
{
  for (const GsLanguage *language = gs_languages_get (); language->build != NULL; language++) {
    if (source_matches (source, language->telltale))
      return language;
  }
  return NULL;
}
