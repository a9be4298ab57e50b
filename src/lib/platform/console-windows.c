#include "lib/platform/console.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#define CONSOLE_BUFFER_SIZE (16 << 10)
#define CONTROL_Z 0x1A

/* The console belongs to the shell, which expects to get it back as it was. */
static struct {
  UINT code_page;
  HANDLE screen;
  DWORD mode;
} saved;

static HANDLE
get_handle (FILE *stream)
{
  return (HANDLE) _get_osfhandle (_fileno (stream));
}

static void
restore_console (void)
{
  SetConsoleOutputCP (saved.code_page);
  SetConsoleMode (saved.screen, saved.mode);
}

static void
on_exit_program (void)
{
  fflush (NULL);
  restore_console ();
}

/* Windows asks the newest handler first, so this one runs only if Ctrl+C ends the program. */
static BOOL WINAPI
on_console_event (DWORD event)
{
  restore_console ();
  return FALSE;
}

static void
print_unconverted (const char *text)
{
  fputs (text, stdout);
}

void
gs_console_prepare (void)
{
  FILE *outputs[] = { stdout, stderr };

  for (guint i = 0; i < G_N_ELEMENTS (outputs); i++) {
    _setmode (_fileno (outputs[i]), _O_BINARY);
    if (saved.screen == NULL && GetConsoleMode (get_handle (outputs[i]), &saved.mode))
      saved.screen = get_handle (outputs[i]);
  }
  /* GLib prints --help, and would convert it to the system's code page. */
  g_set_print_handler (print_unconverted);
  if (saved.screen == NULL)
    return;

  saved.code_page = GetConsoleOutputCP ();
  atexit (on_exit_program);
  SetConsoleCtrlHandler (on_console_event, TRUE);
  SetConsoleOutputCP (CP_UTF8);
  SetConsoleMode (saved.screen, saved.mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  /* Otherwise printf() sends a console one byte at a time, which is slow and splits characters. */
  for (guint i = 0; i < G_N_ELEMENTS (outputs); i++)
    setvbuf (outputs[i], NULL, _IOFBF, CONSOLE_BUFFER_SIZE);
}

/* Not _isatty(), which also says yes to NUL. */
gboolean
gs_console_is_terminal (FILE *stream)
{
  DWORD mode;

  return GetConsoleMode (get_handle (stream), &mode) &&
         (stream == stdin || (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING));
}

/* The C library has no errno for a pipe that is still being closed, and gives EINVAL. */
gboolean
gs_console_is_closed_pipe (int code)
{
  return code == EPIPE || (code == EINVAL && GetFileType (get_handle (stdout)) == FILE_TYPE_PIPE);
}

/* GWin32InputStream never gets to the end of a regular file, which is what "< FILE" gives. */
G_DECLARE_FINAL_TYPE (GsStandardInput, gs_standard_input, GS, STANDARD_INPUT, GInputStream)

struct _GsStandardInput {
  GInputStream parent_instance;
};

G_DEFINE_FINAL_TYPE (GsStandardInput, gs_standard_input, G_TYPE_INPUT_STREAM)

static gssize
gs_standard_input_read (GInputStream *stream, void *buffer, gsize size, GCancellable *cancellable,
                        GError **error)
{
  DWORD length = 0;
  DWORD failure = ReadFile (get_handle (stdin), buffer, MIN (size, G_MAXINT), &length, NULL)
                      ? ERROR_SUCCESS
                      : GetLastError ();

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return -1;
  /* A console is read a line at a time. Not every one turns this line into the end by itself. */
  if (length > 0 && *(char *) buffer == CONTROL_Z && gs_console_is_terminal (stdin))
    return 0;
  if (failure == ERROR_SUCCESS || failure == ERROR_BROKEN_PIPE || failure == ERROR_HANDLE_EOF)
    return length;

  g_autofree char *cause = g_win32_error_message (failure);

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_win32_error (failure), cause);
  return -1;
}

static void
gs_standard_input_class_init (GsStandardInputClass *klass)
{
  G_INPUT_STREAM_CLASS (klass)->read_fn = gs_standard_input_read;
}

static void
gs_standard_input_init (GsStandardInput *self)
{
}

GInputStream *
gs_console_open_input (void)
{
  return g_object_new (gs_standard_input_get_type (), NULL);
}

const char *
gs_console_get_end_key (void)
{
  return "Ctrl+Z, Enter";
}

/* Adds what @pattern matches to @found, expanding its first wildcard and then the others. Windows'
 * own matching also looks at short names, by which *.txt takes in a.txt2. */
static void
find_matches (const char *pattern, GPtrArray *found)
{
  const char *start = strpbrk (pattern, "*?");

  if (start == NULL) {
    if (g_file_test (pattern, G_FILE_TEST_EXISTS))
      g_ptr_array_add (found, g_strdup (pattern));
    return;
  }
  while (start > pattern && strchr ("\\/:", start[-1]) == NULL)
    start--;

  const char *rest = start + strcspn (start, "\\/");
  g_autofree char *folder = g_strndup (pattern, start - pattern);
  g_autofree char *wanted = g_utf8_casefold (start, rest - start);
  g_autoptr (GDir) entries = g_dir_open (*folder != '\0' ? folder : ".", 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *folded = g_utf8_casefold (name, -1);
    g_autofree char *path = g_strconcat (folder, name, rest, NULL);

    if (strpbrk (name, "*?") == NULL && g_pattern_match_simple (wanted, folded))
      find_matches (path, found);
  }
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

void
gs_console_expand_wildcards (const char *word, GStrvBuilder *paths)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);

  find_matches (word, found);
  g_ptr_array_sort (found, compare_paths);
  for (guint i = 0; i < found->len; i++)
    g_strv_builder_add (paths, g_ptr_array_index (found, i));
  if (found->len == 0)
    g_strv_builder_add (paths, word);
}
