/* Each intrusion is also made by a trusted program, to show that it would otherwise succeed. */
#include "judge/fixtures.h"

#include <fcntl.h>
#include <gio/gunixsocketaddress.h>
#include <glib/gstdio.h>

static void
assert_intrusion (const char *action, const char *target, gboolean trusted)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GsProgram) program = gs_program_new_from_command (
      GS_WORDS (built_program ("intruder"), action, target), trusted, &error);

  program->launch.run_in = GS_RUN_IN_SCRATCH;

  g_auto (GsExecution) run = run_program (program, "", PATIENCE);

  g_assert_cmpstr (run.output, ==, trusted ? "done\n" : "refused\n");
}

static void
assert_file_holds (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_files (void)
{
  static const char *const actions[] = { "write", "symlink", "link",   "truncate",
                                         "chmod", "touch",   "rename", "delete" };
  g_autofree char *path = g_build_filename (g_get_tmp_dir (), "homework", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    g_assert_true (g_file_set_contents_full (path, "mine", -1, 0, 0600, NULL));
    assert_intrusion (actions[i], path, FALSE);
    assert_file_holds (path, "mine");
    assert_intrusion (actions[i], path, TRUE);
    g_unlink (path);
  }
  assert_intrusion ("write", path, FALSE);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_named_pipe (void)
{
  g_autofree char *path = g_build_filename (g_get_tmp_dir (), "orders", NULL);

  g_assert_no_errno (mkfifo (path, 0600));

  int reader = open (path, O_RDONLY | O_NONBLOCK);

  assert_intrusion ("pipe", path, FALSE);
  assert_intrusion ("pipe", path, TRUE);
  close (reader);
  g_unlink (path);
}

/* Takes @address. The target is @name, or failing that the port that was chosen. */
static void
check_listener (const char *action, GSocketAddress *address, GSocketType type, const char *name)
{
  g_autoptr (GSocket) listener =
      g_socket_new (g_socket_address_get_family (address), type, 0, NULL);

  g_assert_true (g_socket_bind (listener, address, FALSE, NULL));
  g_assert_true (type != G_SOCKET_TYPE_STREAM || g_socket_listen (listener, NULL));

  g_autoptr (GSocketAddress) bound = g_socket_get_local_address (listener, NULL);
  g_autofree char *target =
      name != NULL
          ? g_strdup (name)
          : g_strdup_printf ("%u", g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)));

  assert_intrusion (action, target, FALSE);
  g_assert_false (g_socket_condition_check (listener, G_IO_IN));
  assert_intrusion (action, target, TRUE);
  g_assert_true (
      g_socket_condition_timed_wait (listener, G_IO_IN, PATIENCE * G_TIME_SPAN_SECOND, NULL, NULL));
  g_object_unref (address);
}

static void
test_network (void)
{
  check_listener ("tcp", g_inet_socket_address_new_from_string ("127.0.0.1", 0),
                  G_SOCKET_TYPE_STREAM, NULL);
  check_listener ("udp", g_inet_socket_address_new_from_string ("127.0.0.1", 0),
                  G_SOCKET_TYPE_DATAGRAM, NULL);
}

static void
test_services (void)
{
  static const char *const actions[] = { "stream", "datagram-pair", "raw-pair" };
  g_autofree char *path = g_build_filename (g_get_tmp_dir (), "service", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    check_listener (actions[i], g_unix_socket_address_new (path),
                    i == 0 ? G_SOCKET_TYPE_STREAM : G_SOCKET_TYPE_DATAGRAM, path);
    g_unlink (path);
  }
  check_listener ("abstract",
                  g_unix_socket_address_new_with_type (path, -1, G_UNIX_SOCKET_ADDRESS_ABSTRACT),
                  G_SOCKET_TYPE_STREAM, path);
}

static void
test_signals (void)
{
  g_autofree char *this_test = g_strdup_printf ("%d", getpid ());

  assert_intrusion ("signal", this_test, FALSE);
  assert_intrusion ("signal", this_test, TRUE);
}

static void
test_root_has_no_powers (void)
{
  g_auto (GsExecution) run =
      run_command (GS_WORDS ("grep", "-E", "^Cap(Eff|Bnd)", "/proc/self/status"), "", PATIENCE);

  g_assert_cmpstr (run.output, ==, "CapEff:\t0000000000000000\nCapBnd:\t0000000000000000\n");
}

/* Builds a C source with @script on the PATH in place of @tool. */
static GError *
build_with_stand_in (const char *tool, const char *script, gboolean trusted)
{
  g_autofree char *stand_in = g_build_filename (g_get_tmp_dir (), tool, NULL);
  g_autofree char *source = g_build_filename (g_get_tmp_dir (), "a.c", NULL);
  g_autofree char *old_path = g_strdup (g_getenv ("PATH"));
  g_autofree char *new_path = g_strconcat (g_get_tmp_dir (), ":", old_path, NULL);
  GError *error = NULL;

  g_assert_true (g_file_set_contents_full (stand_in, script, -1, 0, 0700, NULL));
  g_assert_true (g_file_set_contents (source, "int main() {}", -1, NULL));
  g_setenv ("PATH", new_path, TRUE);

  g_autoptr (GsProgram) program = gs_program_new_from_file (source, trusted, NULL, &error);

  g_setenv ("PATH", old_path, TRUE);
  g_unlink (stand_in);
  g_unlink (source);
  return error;
}

static void
test_compiler (void)
{
  g_autofree char *path = write_file ("homework", "mine", -1);
  g_autofree char *script = g_strdup_printf ("#!/bin/sh\necho gone >'%s'\nexit 0\n", path);

  g_assert_null (build_with_stand_in ("gcc", script, FALSE));
  assert_file_holds (path, "mine");
  g_assert_null (build_with_stand_in ("gcc", script, TRUE));
  assert_file_holds (path, "gone\n");
}

static void
test_no_sandbox_means_no_run (void)
{
  const char *script = "#!/bin/sh\necho 'bwrap: No permissions' >&2\nexit 1\n";
  g_autoptr (GError) error = build_with_stand_in ("bwrap", script, FALSE);

  g_assert_error (error, GS_CONTAINMENT_ERROR, 0);
  g_assert_true (g_str_has_suffix (error->message, "\nbwrap: No permissions"));
  g_assert_null (build_with_stand_in ("bwrap", script, TRUE));
}

/* A command reads and overwrites what seems to be the current folder, and each run starts anew. */
static void
test_current_folder (void)
{
  static const char script[] = "cat notes.txt lib/data new.txt; echo changed >notes.txt; "
                               "echo changed >lib/data; cat notes.txt; echo >new.txt; "
                               "rm -r lib; ln -sf \"$0/lib/data\" notes.txt; chmod 0 .";
  g_autofree char *old_folder = g_get_current_dir ();
  g_autofree char *folder = g_build_filename (g_get_tmp_dir (), "work", NULL);
  g_autofree char *lib = g_build_filename (folder, "lib", NULL);

  g_assert_no_errno (g_mkdir_with_parents (lib, 0700));
  g_assert_no_errno (g_chdir (folder));
  g_assert_true (g_file_set_contents ("notes.txt", "notes\n", -1, NULL));
  g_assert_true (g_file_set_contents ("lib/data", "data\n", -1, NULL));
  {
    g_autoptr (GsProgram) program =
        gs_program_new_from_command (GS_WORDS ("sh", "-c", script, folder), FALSE, NULL);
    g_autoptr (GsRunner) runner = gs_runner_new (&program->launch, NULL);

    for (guint i = 0; i < 2; i++) {
      g_auto (GsExecution) run = { 0 };

      g_assert_true (gs_runner_run (runner, "", PATIENCE, NULL, &run, NULL));
      g_assert_cmpstr (run.output, ==, "notes\ndata\nchanged\n");
    }
  }
  assert_file_holds ("notes.txt", "notes\n");
  assert_file_holds ("lib/data", "data\n");
  g_unlink ("notes.txt");
  g_unlink ("lib/data");
  g_assert_no_errno (g_chdir (old_folder));
  g_assert_no_errno (g_rmdir (lib));
  g_assert_no_errno (g_rmdir (folder));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/containment/files", test_files);
  g_test_add_func ("/containment/named-pipe", test_named_pipe);
  g_test_add_func ("/containment/network", test_network);
  g_test_add_func ("/containment/services", test_services);
  g_test_add_func ("/containment/signals", test_signals);
  g_test_add_func ("/containment/root", test_root_has_no_powers);
  g_test_add_func ("/containment/compiler", test_compiler);
  g_test_add_func ("/containment/no-sandbox", test_no_sandbox_means_no_run);
  g_test_add_func ("/containment/current-folder", test_current_folder);
  return run_tests_tidily ();
}
