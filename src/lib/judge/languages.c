#include "lib/judge/languages.h"

#include "lib/judge/csharp.h"
#include "lib/judge/java.h"
#include "lib/judge/process.h"

#include <glib/gi18n-lib.h>

#define ADDRESS_SPACE (2 * GS_RUN_MAX_MEMORY)

/* Windows needs the extension, and no other system minds it. */
#define EXECUTABLE "solution.exe"

#define CXX_PATTERN "^\\s*(using\\s+namespace\\b|#\\s*include\\s*<(bits/stdc\\+\\+\\.h|\\w+)>)"

static gboolean
source_matches (const char *source, const char *pattern)
{
  return g_regex_match_simple (pattern, source, G_REGEX_MULTILINE, 0);
}

/* Builds the source, under the name @copy_name, with a command whose first word is NULL if the
 * compiler was not found. */
static gboolean
compile_to_machine_code (GsBuild *build, const char *copy_name, const char **command,
                         GError **error)
{
  g_autofree char *executable = gs_build_dup_path (build, EXECUTABLE);

  if (command[0] == NULL || !gs_build_write_copy (build, copy_name, build->source, error) ||
      !gs_build_run_tool (build, command, NULL, error) ||
      !gs_process_enlarge_stack (executable, error))
    return FALSE;
  gs_launch_set_command (build->launch, executable, GS_WORDS (NULL));
  build->is_native = TRUE;
  return TRUE;
}

typedef gboolean (*DialectFunc) (GsBuild *build, GError **error);

/* If neither builds, the messages to show are the first, which come from the likelier dialect. */
static gboolean
try_dialects (GsBuild *build, DialectFunc usual, DialectFunc other, GError **error)
{
  g_autoptr (GError) first = NULL;

  if (usual (build, &first) || (first->domain == GS_BUILD_ERROR && other (build, NULL)))
    return TRUE;
  if (!g_cancellable_set_error_if_cancelled (build->cancellable, error))
    g_propagate_error (error, g_steal_pointer (&first));
  return FALSE;
}

/* The warnings that are left on point to faults, not to style. */
static gboolean
compile_c_family (GsBuild *build, const char *compiler, const char *copy_name, const char *standard,
                  GError **error)
{
  build->launch->address_space = ADDRESS_SPACE;
  return compile_to_machine_code (
      build, copy_name,
      GS_WORDS (compiler, standard, "-O2", "-Wall", "-Wno-unused", "-Wno-unused-result",
                "-Wno-sign-compare", "-Wno-char-subscripts", "-Wno-comment", "-Wno-unknown-pragmas",
                "-Wno-misleading-indentation", "-Wno-parentheses", "-DONLINE_JUDGE", "-DBOJ",
                "-iquote", build->home, copy_name, "-o", EXECUTABLE, "-lm"),
      error);
}

static gboolean
compile_cxx (GsBuild *build, const char *standard, GError **error)
{
  g_autofree char *compiler =
      gs_find_tool (GS_WORDS ("g++", "c++", "clang++"), "G++", "g++", error);

  return compile_c_family (build, compiler, "solution.cpp", standard, error);
}

static gboolean
build_cxx17 (GsBuild *build, GError **error)
{
  return compile_cxx (build, "-std=gnu++17", error);
}

static gboolean
build_cxx20 (GsBuild *build, GError **error)
{
  build->leniencies |= GS_LENIENCY_CXX20;
  return compile_cxx (build, "-std=gnu++20", error);
}

static gboolean
build_cxx (GsBuild *build, GError **error)
{
  return try_dialects (build, build_cxx17, build_cxx20, error);
}

static gboolean
build_c11 (GsBuild *build, GError **error)
{
  g_autofree char *compiler = gs_find_tool (GS_WORDS ("gcc", "cc", "clang"), "GCC", "gcc", error);

  return compile_c_family (build, compiler, "solution.c", "-std=gnu11", error);
}

static gboolean
build_c_as_cxx (GsBuild *build, GError **error)
{
  build->leniencies |= GS_LENIENCY_CXX_AS_C;
  return build_cxx17 (build, error);
}

static gboolean
build_c (GsBuild *build, GError **error)
{
  if (!source_matches (build->source, CXX_PATTERN))
    return try_dialects (build, build_c11, build_c_as_cxx, error);
  build->leniencies |= GS_LENIENCY_CXX_AS_C;
  return build_cxx (build, error);
}

/* Before 1.20 Go came with its library compiled. Now that takes many seconds, so it is kept. */
static gboolean
build_go (GsBuild *build, GError **error)
{
  g_autofree char *go = gs_find_tool (GS_WORDS ("go"), "Go", "golang-go", error);
  g_autofree char *cache = g_build_filename (g_get_user_cache_dir (), "gridsmith", "go", NULL);

  build->cache = go != NULL && g_mkdir_with_parents (cache, 0700) == 0 ? cache : NULL;
  build->variables = GS_WORDS ("GOCACHE", build->cache != NULL ? cache : build->launch->folder,
                               "GO111MODULE", "off", "GOTOOLCHAIN", "local", "CGO_ENABLED", "0");

  gboolean built = compile_to_machine_code (
      build, "solution.go", GS_WORDS (go, "build", "-o", EXECUTABLE, "solution.go"), error);

  build->cache = NULL;
  build->variables = NULL;
  return built;
}

static gboolean
compile_rust (GsBuild *build, const char *edition, GError **error)
{
  g_autofree char *rustc = gs_find_tool (GS_WORDS ("rustc"), "Rust", "rustc", error);

  return compile_to_machine_code (build, "solution.rs",
                                  GS_WORDS (rustc, edition, "-O", "-Aunused", "-Anonstandard-style",
                                            "-o", EXECUTABLE, "solution.rs"),
                                  error);
}

static gboolean
build_rust_2021 (GsBuild *build, GError **error)
{
  return compile_rust (build, "--edition=2021", error);
}

static gboolean
build_rust_2024 (GsBuild *build, GError **error)
{
  return compile_rust (build, "--edition=2024", error);
}

static gboolean
build_rust (GsBuild *build, GError **error)
{
  return try_dialects (build, build_rust_2021, build_rust_2024, error);
}

static gboolean
build_swift (GsBuild *build, GError **error)
{
  g_autofree char *swiftc = gs_find_tool (GS_WORDS ("swiftc"), "Swift", "swiftlang", error);

  /* A file of this name may have statements at its top level, but then no @main. */
  gboolean has_main = source_matches (build->source, "^\\s*@main\\b");

  return compile_to_machine_code (build, "main.swift",
                                  GS_WORDS (swiftc, "-O", "-module-cache-path", "modules", "-o",
                                            EXECUTABLE, "main.swift",
                                            has_main ? "-parse-as-library" : NULL),
                                  error);
}

/* Runs @check, which reports any syntax error and prints the path of the real interpreter, since a
 * version manager's wrapper is slow to start. On a second line it may print an option. */
static gboolean
check_script (GsBuild *build, const char **check, GError **error)
{
  g_autofree char *script = gs_build_dup_path (build, build->copy_name);
  g_autofree char *output = NULL;

  if (!gs_build_run_tool (build, check, &output, error))
    return FALSE;

  g_auto (GStrv) lines = g_strsplit (output, "\n", 2);

  if (lines[0] == NULL || !g_file_test (lines[0], G_FILE_TEST_IS_EXECUTABLE))
    gs_launch_set_command (build->launch, check[0], GS_WORDS (script));
  else
    gs_launch_set_command (build->launch, lines[0],
                           lines[1] != NULL ? GS_WORDS (lines[1], script) : GS_WORDS (script));
  return TRUE;
}

/* Our copy is UTF-8, whatever the original declared. */
static gboolean
write_copy_without_coding (GsBuild *build, const char *name, GError **error)
{
  g_autoptr (GRegex) coding = g_regex_new ("^[ \\t]*#.*coding[:=].*$", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *text = g_regex_replace_literal (coding, build->source, -1, 0, "", 0, NULL);

  return gs_build_write_copy (build, name, text, error);
}

/* Setting up the installed packages can take Python longer than a board does, so -S leaves that out
 * for a source that needs neither them nor the names that come with them. */
static const char python_check[] =
    "import ast, sys\n"
    "sys.tracebacklimit = 0\n"
    "source = open('solution.py', 'rb').read()\n"
    "compile(source, 'solution.py', 'exec')\n"
    "modules, names = set(), set()\n"
    "for node in ast.walk(ast.parse(source)):\n"
    "    if isinstance(node, ast.Import): modules |= {each.name for each in node.names}\n"
    "    if isinstance(node, ast.ImportFrom): modules.add(node.module or '')\n"
    "    if isinstance(node, ast.Name): names.add(node.id)\n"
    "standard = set(getattr(sys, 'stdlib_module_names', ())) - {'builtins', 'importlib'}\n"
    "print(sys.executable)\n"
    "if ({name.split('.')[0] for name in modules} <= standard\n"
    "        and not names & {'exit', 'quit', 'eval', 'exec', '__import__'}): print('-S')";

/* On Windows "py" is the launcher, and the other names may only open the Microsoft Store. */
static gboolean
build_python (GsBuild *build, GError **error)
{
  g_autofree char *launcher = g_find_program_in_path ("py.exe");
  g_autofree char *python =
      launcher != NULL
          ? g_steal_pointer (&launcher)
          : gs_find_tool (GS_WORDS ("python3", "python", "pypy3"), "Python 3", "python3", error);

  build->launch->address_space = ADDRESS_SPACE;
  return python != NULL && write_copy_without_coding (build, "solution.py", error) &&
         check_script (build, GS_WORDS (python, "-c", python_check), error);
}

static gboolean
build_ruby (GsBuild *build, GError **error)
{
  /* As with Python, loading the packages takes longest. */
  static const char check[] =
      "begin\n"
      "  RubyVM::InstructionSequence.compile_file('solution.rb')\n"
      "rescue SyntaxError => error\n"
      "  abort error.message\n"
      "end\n"
      "puts RbConfig.ruby\n"
      "puts '--disable-gems' unless File.read('solution.rb').include?('require')";
  g_autofree char *ruby = gs_find_tool (GS_WORDS ("ruby"), "Ruby", "ruby", error);

  return ruby != NULL && write_copy_without_coding (build, "solution.rb", error) &&
         check_script (build, GS_WORDS (ruby, "-e", check), error);
}

/* Solutions are written for a judge that runs Linux in its root folder: they read "/dev/stdin" or
 * "dev/stdin", often only if the platform is Linux. This makes those work everywhere. */
static const char node_prelude[] =
    "const fs = require('fs');\n"
    "const isInput = (path) => /^\\.?\\/?dev\\/stdin$/.test(path);\n"
    "const { readFileSync, openSync, createReadStream } = fs;\n"
    "fs.readFileSync = (path, options) => readFileSync(isInput(path) ? 0 : path, options);\n"
    "fs.openSync = (path, ...rest) => (isInput(path) ? 0 : openSync(path, ...rest));\n"
    "fs.createReadStream = (path, options) =>\n"
    "  (isInput(path) ? process.stdin : createReadStream(path, options));\n"
    "Object.defineProperty(process, 'platform', { value: 'linux' });\n";

static gboolean
check_javascript (GsBuild *build, const char *copy_name, GError **error)
{
  /* Where this is set, Node reads certificates for longer than a board takes. */
  static const char *const variables[] = { "NODE_EXTRA_CA_CERTS", "", NULL };
  g_autofree char *node = gs_find_tool (GS_WORDS ("node", "nodejs"), "Node.js", "nodejs", error);
  g_autofree char *prelude = gs_build_dup_path (build, "prelude.cjs");
  g_autofree char *script = gs_build_dup_path (build, copy_name);

  if (node == NULL || !gs_build_write (build, "prelude.cjs", node_prelude, error) ||
      !gs_build_write_copy (build, copy_name, build->source, error) ||
      !gs_build_run_tool (build, GS_WORDS (node, "--check", copy_name), NULL, error))
    return FALSE;
  build->launch->variables = variables;
  gs_launch_set_command (build->launch, node, GS_WORDS ("--require", prelude, script));
  return TRUE;
}

static gboolean
build_commonjs (GsBuild *build, GError **error)
{
  return check_javascript (build, "solution.cjs", error);
}

static gboolean
build_module (GsBuild *build, GError **error)
{
  return check_javascript (build, "solution.mjs", error);
}

/* Only Node's own parser can tell a module: a source is one if it is not valid CommonJS. */
static gboolean
build_javascript (GsBuild *build, GError **error)
{
  g_autoptr (GError) as_commonjs = NULL;

  if (g_str_has_suffix (build->name, ".mjs"))
    return build_module (build, error);
  if (build_commonjs (build, &as_commonjs))
    return TRUE;
  if (as_commonjs->domain == GS_BUILD_ERROR &&
      source_matches (as_commonjs->message, "^SyntaxError: .*\\b(import|export|await)\\b"))
    return build_module (build, error);
  g_propagate_error (error, g_steal_pointer (&as_commonjs));
  return FALSE;
}

static char *
find_java_tool (const char *name, GError **error)
{
  return gs_find_tool (GS_WORDS (name), "Java (JDK)", "default-jdk", error);
}

static gboolean
launch_java (GsBuild *build, const char *option, const char *value, const char *main_class,
             GError **error)
{
  g_autofree char *java = find_java_tool ("java", error);

  if (java != NULL)
    gs_launch_set_command (
        build->launch, java,
        GS_WORDS ("-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1", option, value, main_class));
  return java != NULL;
}

static gboolean
build_java (GsBuild *build, GError **error)
{
  g_auto (GsJavaOutline) outline = gs_java_outline (build->source);
  g_autofree char *javac = find_java_tool ("javac", error);

  if (javac == NULL || !gs_build_write_copy (build, outline.file_name, build->source, error) ||
      !gs_build_run_tool (build,
                          GS_WORDS (javac, "-J-Xmx512m", "-J-XX:-UsePerfData",
                                    "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn",
                                    "-d", ".", outline.file_name),
                          NULL, error))
    return FALSE;
  if (outline.main_class == NULL) {
    g_set_error_literal (
        error, GS_BUILD_ERROR, 0,
        _ ("No class has a main method. Add “public static void main(String[] args)”."));
    return FALSE;
  }

  const char *dot = strrchr (outline.main_class, '.');

  if (dot != NULL)
    build->leniencies |= GS_LENIENCY_JAVA_PACKAGE;
  if (!g_str_equal (dot != NULL ? dot + 1 : outline.main_class, "Main") ||
      !g_str_equal (outline.file_name, "Main.java"))
    build->leniencies |= GS_LENIENCY_JAVA_CLASS;
  return launch_java (build, "-cp", build->launch->folder, outline.main_class, error);
}

static gboolean
build_kotlin (GsBuild *build, GError **error)
{
  g_autofree char *kotlinc = gs_find_tool (GS_WORDS ("kotlinc"), "Kotlin", "kotlin", error);
  g_autofree char *jar = gs_build_dup_path (build, "solution.jar");
  g_autofree char *temporary = g_strconcat ("-Djava.io.tmpdir=", build->launch->folder, NULL);

  return kotlinc != NULL && gs_build_write_copy (build, "Main.kt", build->source, error) &&
         gs_build_run_tool (build,
                            GS_WORDS (kotlinc, temporary, "-J-XX:-UsePerfData",
                                      "-J-XX:TieredStopAtLevel=1", "-nowarn", "-include-runtime",
                                      "-d", "solution.jar", "Main.kt"),
                            NULL, error) &&
         launch_java (build, "-jar", jar, NULL, error);
}

const GsLanguage *
gs_languages_get (void)
{
  static const GsLanguage languages[] = {
    { { "cpp", "cc", "cxx", "c++", "cp" }, CXX_PATTERN, build_cxx },
    { { "c" }, "^\\s*#\\s*include\\s*[<\"]", build_c },
    { { "java" }, "\\bvoid\\s+main\\s*\\(\\s*String\\b", build_java },
    { { "cs" }, "\\bConsole\\.(Write|ReadLine|Open)", gs_build_csharp },
    { { "go" }, "^func\\s+main\\s*\\(", build_go },
    { { "kt" }, "\\bfun\\s+main\\s*\\(", build_kotlin },
    { { "rs" }, "\\bfn\\s+main\\s*\\(", build_rust },
    { { "js", "cjs", "mjs" }, "\\bconsole\\.log\\s*\\(", build_javascript },
    { { "swift" }, "\\breadLine\\(\\)[!?]", build_swift },
    { { "py", "py3", "pyw" }, "\\binput\\(\\)|\\bsys\\.stdin\\b", build_python },
    { { "rb" }, "\\b(gets|STDIN\\.read\\w*)\\.\\w", build_ruby },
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
    if (source_matches (source, language->pattern))
      return language;
  }
  return NULL;
}
