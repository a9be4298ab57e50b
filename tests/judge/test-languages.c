/* Sources as people save them. Each reads a board's size, and prints 0 for a square one. A test
 * is skipped where its toolchain is missing. */
#include "judge/fixtures.h"
#include "lib/judge/java.h"
#include "lib/judge/process.h"

typedef struct {
  const char *test;
  const char *tool;
  const char *file_name;
  const char *encoding;
  const char *text;
  GsLeniency leniencies;
} Source;

static const Source sources[] = {
  { "c", "gcc", "-내 풀이 (1).c", "UTF-16",
    "#include <stdio.h>\r\n"
    "int main() { int n, m; // 세로, 가로\r\n"
    "#ifndef ONLINE_JUDGE\r\n"
    "  freopen(\"input.txt\", \"r\", stdin);\r\n"
    "#endif\r\n"
    "  scanf(\"%d %d\", &n, &m); fclose(fopen(\"litter\", \"w\")); printf(\"%d\", n - m); }\r\n",
    0 },
  { "c++", "g++", "감시.c", "CP949",
    "#include <cstdio>\n"
    "int main() { int n, m; std::scanf(\"%d %d\", &n, &m); std::printf(\"%d\", n - m); } // 끝\n",
    GS_LENIENCY_CXX_AS_C },
  { "c++20", "g++", "a.cpp", "UTF-8",
    "#include <cstdio>\n"
    "int first (auto digit) { return digit - '2'; }\n"
    "template <class T> concept Any = true;\n"
    "int main() { std::printf(\"%d\", first (std::getchar ())); }\n",
    GS_LENIENCY_CXX20 },
  { "python", "python3", "copy.py", "CP949",
    "# -*- coding: cp949 -*-\r\n"
    "import copy\r\n"
    "세로, 가로 = map(int, input().split())\r\n"
    "print(copy.deepcopy(세로) - 가로)\r\n",
    0 },
  { "java", "javac", "[BOJ] 15683.java", "CP949",
    "package 알고리즘.week3;\r\n"
    "class Point {}\r\n"
    "public class 감시 { // 풀이\r\n"
    "  public static void main(String[] args) throws Exception {\r\n"
    "    System.out.println(System.in.read() - '2'); } }\r\n",
    GS_LENIENCY_JAVA_PACKAGE | GS_LENIENCY_JAVA_CLASS },
  { "javascript", "node", "풀이.js", "UTF-8",
    "\ufeffconst [n, m] = require('fs').readFileSync('/dev/stdin', 'utf8').split(/\\s+/);\n"
    "console.log(n - m);\n",
    0 },
  { "javascript-module", "node", "solution.txt", "UTF-8",
    "import {\n  readFileSync\n} from 'fs';\n"
    "console.log(readFileSync('dev/stdin')[0] - 50);\n",
    0 },
  { "javascript-deep", "node", "a.js", "UTF-8",
    "/*\nimport fs from 'fs';\n*/\n"
    "const depth = (n) => (n > 0 ? 1 + depth(n - 1) : 0);\n"
    "const levels = process.execPath.endsWith('.exe') ? 50000 : 100000; // by its stack\n"
    "console.log(depth(levels) % require('fs').readFileSync(0)[0]);\n",
    0 },
  { "python-exit", "python3", "a.py", "UTF-8", "print(int(input()[0]) - 2)\nexit()\n", 0 },
  { "ruby", "ruby", "풀이.rb", "CP949",
    "# coding: cp949\n세로, 가로 = gets.split.map(&:to_i)\nputs 세로 - 가로\n", 0 },
  { "go", "go", "my_test.go", "UTF-8",
    "package main\nimport \"fmt\"\n"
    "func main() { var n, m int; fmt.Scan(&n, &m); fmt.Println(n - m) }\n",
    0 },
  { "rust", "rustc", "15683 감시.rs", "UTF-8",
    "use std::io::Read;\n"
    "fn main() { println!(\"{}\", std::io::stdin().bytes().next().unwrap().unwrap() - 50); }\n",
    0 },
  { "c-sharp", "mcs", "Program.cs", "UTF-16",
    "class 풀이 { static void Main() { System.Console.WriteLine(System.Console.Read() - '2'); } }\r\n",
    0 },
  { "kotlin", "kotlinc", "풀이.kt", "UTF-8", "fun main() { println(readLine()!![0] - '2') }\n", 0 },
  { "swift", "swiftc", "풀이.swift", "UTF-8", "print(Int(readLine()!.prefix(1))! - 2)\n", 0 },
};

static GsReport *
test_file (const char *name, const char *contents, gssize length)
{
  g_autofree char *path = write_file (name, contents, length);
  GsTrial trial = usual_trial (GS_KIND_SURVEILLANCE);

  trial.path = path;
  trial.threads = 1;
  return run_trial (trial);
}

static void
test_source (gconstpointer data)
{
  const Source *source = data;
  gsize length;
  g_autofree char *bytes =
      g_convert (source->text, -1, source->encoding, "UTF-8", NULL, &length, NULL);

  if (skip_without (source->tool))
    return;

  g_autofree char *path = write_file (source->file_name, bytes, (gssize) length);
  g_autoptr (GError) error = NULL;
  g_autoptr (GsProgram) program = gs_program_new_from_file (path, MUST_TRUST, NULL, &error);

  g_assert_no_error (error);

  g_auto (GsExecution) run = run_program (program, "2 2\n0 0\n0 0\n", PATIENCE);

  g_assert_cmpstr (run.errors, ==, "");
  g_assert_true (gs_execution_succeeded (&run));
  g_assert_true (run.read_input);
  g_assert_cmpstr (g_strchomp (run.output), ==, "0");
  g_assert_cmpint (program->leniencies, ==, source->leniencies);
}

static void
test_compile_error_names_the_users_file (void)
{
  if (skip_without ("gcc"))
    return;

  g_autoptr (GsReport) report = test_file ("my try.c", "\nint main() { return oops; }\n", -1);

  g_assert_cmpint (report->verdict, ==, GS_VERDICT_COMPILE_ERROR);
  g_assert_nonnull (strstr (report->build_messages, "my try.c:2:"));
}

static void
test_warning_is_shown (void)
{
  if (skip_without ("g++"))
    return;

  g_autoptr (GsReport) report = test_file ("a.cpp",
                                           "#include <cstdio>\n"
                                           "int check (int c) { if (c > 0) return 7; }\n"
                                           "int main () { return check (getchar ()); }\n",
                                           -1);

  g_assert_nonnull (strstr (report->build_messages, "a.cpp:2:"));
  g_assert_nonnull (strstr (report->advice, "without returning a value"));
}

static void
test_fixed_file_is_noticed (void)
{
  if (skip_without ("python3"))
    return;

  g_autoptr (GsReport) report = test_file (
      "fixed.py", "import sys\n# sys.stdin = open('old.txt')\nsys.stdin = open('감시.in')\n", -1);

  g_assert_cmpint (report->verdict, ==, GS_VERDICT_CRASH);
  g_assert_nonnull (strstr (report->advice, "reads the file “감시.in”"));
  g_assert_nonnull (strstr (report->fault->run.errors, "File \"fixed.py\", line 3"));
}

static void
test_containment_is_named_as_the_cause (void)
{
  g_autofree char *log = write_file ("log.txt", "", 0);
  g_autofree char *source = g_strdup_printf ("open('%s', 'w')\n", log);

  if (MUST_TRUST || skip_without ("python3"))
    return;

  g_autoptr (GsReport) report = test_file ("log.py", source, -1);

  g_assert_nonnull (strstr (report->advice, "outside its own folder"));
}

static void
test_missing_toolchain (void)
{
  g_autofree char *path = write_file ("Main.java", "class Main {}", -1);
  g_autofree char *search_path = g_strdup (g_getenv ("PATH"));
  g_autoptr (GError) error = NULL;

  g_setenv ("PATH", g_get_tmp_dir (), TRUE);
  g_assert_null (gs_program_new_from_file (path, MUST_TRUST, NULL, &error));
  g_setenv ("PATH", search_path, TRUE);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_nonnull (strstr (error->message, "default-jdk"));
}

static void
test_java_outline (void)
{
  static const char *const examples[][3] = {
    { "class A { static void main(String... a) {} }", "Main.java", "A" },
    { "/* public class Old { */ // package no;\n public final class B<T> { String s = \"class X {\";"
      " char c = '}'; Object o = B.class; public static void main(final String a[]) {} }",
      "B.java", "B" },
    { "package a.b; class P { public int x; } public class Q { public static class R {"
      " public static void main(String[] a) {} } }",
      "Q.java", "a.b.Q$R" },
    { "class Test { static void main(String[] a) {} } class Main { static void main(String[] a) {} }",
      "Main.java", "Main" },
    { "public class C { void main(int depth) {} }", "C.java", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_auto (GsJavaOutline) outline = gs_java_outline (examples[i][0]);

    g_assert_cmpstr (outline.file_name, ==, examples[i][1]);
    g_assert_cmpstr (outline.main_class, ==, examples[i][2]);
  }
}

#define BARE_PATH G_DIR_SEPARATOR_S "tools" G_DIR_SEPARATOR_S "python"
#define SPACED_PATH "내 풀이" G_DIR_SEPARATOR_S "a.py"

static void
test_typed_command_keeps_its_paths (void)
{
  g_auto (GStrv) words = gs_process_split_command (BARE_PATH "  -O \"" SPACED_PATH "\"", NULL);

  g_assert_cmpstrv (words, ((const char *[]){ BARE_PATH, "-O", SPACED_PATH, NULL }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (sources); i++) {
    g_autofree char *path = g_strconcat ("/languages/source/", sources[i].test, NULL);

    g_test_add_data_func (path, &sources[i], test_source);
  }
  g_test_add_func ("/languages/compile-error", test_compile_error_names_the_users_file);
  g_test_add_func ("/languages/warning", test_warning_is_shown);
  g_test_add_func ("/languages/fixed-file", test_fixed_file_is_noticed);
  g_test_add_func ("/languages/contained", test_containment_is_named_as_the_cause);
  g_test_add_func ("/languages/missing-toolchain", test_missing_toolchain);
  g_test_add_func ("/languages/java-outline", test_java_outline);
  g_test_add_func ("/languages/typed-command", test_typed_command_keeps_its_paths);
  return run_tests_tidily ();
}
