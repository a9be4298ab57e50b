/* Sources as people save them. Each reads a board's size and prints a wrong answer, 0, for "0". */
#include "judge/fixtures.h"
#include "lib/judge/java.h"

typedef struct {
  const char *test;
  const char *tool;
  const char *file_name;
  const char *encoding;
  const char *text;
} Source;

static const Source sources[] = {
  { "c", "gcc", "-내 풀이 (1).c", "UTF-16",
    "#include <stdio.h>\r\n"
    "int main() { int n, m; // 세로, 가로\r\n"
    "#ifndef ONLINE_JUDGE\r\n"
    "  freopen(\"input.txt\", \"r\", stdin);\r\n"
    "#endif\r\n"
    "  scanf(\"%d %d\", &n, &m); fclose(fopen(\"litter\", \"w\")); printf(\"%d\", n - m); }\r\n" },
  { "c++", "g++", "감시.c", "CP949",
    "#include <cstdio>\n"
    "int main() { int n, m; std::scanf(\"%d %d\", &n, &m); std::printf(\"%d\", n - m); } // 끝\n" },
  { "python", "python3", "copy.py", "CP949",
    "# -*- coding: cp949 -*-\r\n"
    "import copy\r\n"
    "세로, 가로 = map(int, input().split())\r\n"
    "print(copy.deepcopy(세로) - 가로)\r\n" },
  { "java", "javac", "[BOJ] 15683.java", "CP949",
    "package 알고리즘.week3;\r\n"
    "class Point {}\r\n"
    "public class 감시 { // 풀이\r\n"
    "  public static void main(String[] args) throws Exception {\r\n"
    "    System.out.println(System.in.read() - '1'); } }\r\n" },
  { "javascript", "node", "풀이.js", "UTF-8",
    "\ufeffconst [n, m] = require('fs').readFileSync('/dev/stdin', 'utf8').split(/\\s+/);\n"
    "console.log(n - m);\n" },
  { "javascript-module", "node", "solution.txt", "UTF-8",
    "import fs from 'fs';\n"
    "console.log(fs.readFileSync(0)[0] - 49);\n" },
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

static gboolean
skip_without (const char *tool)
{
  g_autofree char *path = g_find_program_in_path (tool);

  if (path == NULL)
    g_test_skip_printf ("%s is not installed", tool);
  return path == NULL;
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

  g_autoptr (GsReport) report = test_file (source->file_name, bytes, (gssize) length);

  g_assert_cmpstr (report->build_messages, ==, NULL);
  g_assert_cmpstr (report->fault->run.errors, ==, "");
  g_assert_cmpint (report->verdict, ==, GS_VERDICT_WRONG_ANSWER);
  g_assert_cmpstr (report->fault->got, ==, "0");
  g_assert_cmpstr (report->advice, ==, NULL);
  assert_board_is (gs_outcome_get_board (report->fault), "0");
}

static void
test_compile_error_names_the_users_file (void)
{
  g_autoptr (GsReport) report = test_file ("my try.c", "\nint main() { return oops; }\n", -1);

  g_assert_cmpint (report->verdict, ==, GS_VERDICT_COMPILE_ERROR);
  g_assert_nonnull (strstr (report->build_messages, "my try.c:2:"));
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
test_missing_toolchain (void)
{
  g_autofree char *path = write_file ("Main.java", "class Main {}", -1);
  g_autofree char *search_path = g_strdup (g_getenv ("PATH"));
  g_autoptr (GError) error = NULL;

  g_setenv ("PATH", g_get_tmp_dir (), TRUE);
  g_assert_null (gs_program_new_from_file (path, FALSE, NULL, &error));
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (sources); i++) {
    g_autofree char *path = g_strconcat ("/languages/source/", sources[i].test, NULL);

    g_test_add_data_func (path, &sources[i], test_source);
  }
  g_test_add_func ("/languages/compile-error", test_compile_error_names_the_users_file);
  g_test_add_func ("/languages/fixed-file", test_fixed_file_is_noticed);
  g_test_add_func ("/languages/missing-toolchain", test_missing_toolchain);
  g_test_add_func ("/languages/java-outline", test_java_outline);
  return run_tests_tidily ();
}
