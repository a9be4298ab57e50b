/* On Windows a run is a job object, which holds the command and all that it starts, and ends them
 * when it is closed, also if Gridsmith is killed. A job keeps no program from the user's files or
 * from the network, so only a trusted command runs. */
#include "lib/judge/process.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <windows.h>

#include <psapi.h>
#include <shellapi.h>

/* Large, because a pipe cannot be waited on: it is emptied each time the wait for the command is
 * over. */
#define PIPE_SIZE (1 << 20)
#define USUAL_STACK_SIZE (1 << 20)
#define MAX_LISTED_PROCESSES 1024
#define MAX_WAITS_FOR_THE_END 2000

enum {
  STREAM_INPUT,
  STREAM_OUTPUT,
  STREAM_ERRORS,
  N_STREAMS,
};

struct GsProcess {
  char *command_line;
  char *directory;
  char *input_path;
  GArray *environment; /* of gunichar2: each entry ends in a zero, and so does the whole */
  guint64 memory_cap;

  /* Of the run under way. */
  HANDLE job;
  HANDLE child;
  HANDLE streams[N_STREAMS]; /* the input file, and our ends of the pipes */
};

static gboolean
fail (GError **error)
{
  int code = (int) GetLastError ();
  g_autofree char *cause = g_win32_error_message (code);

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_win32_error (code), cause);
  return FALSE;
}

static gunichar2 *
widen (const char *text)
{
  return g_utf8_to_utf16 (text, -1, NULL, NULL, NULL);
}

static void
close_handles (HANDLE *handles, guint count)
{
  for (guint i = 0; i < count; i++)
    g_clear_pointer (&handles[i], CloseHandle);
}

/* A program splits its own command line. Backslashes are special there only before a quotation
 * mark, where they count in pairs. */
static void
append_quoted (GString *line, const char *word)
{
  guint backslashes = 0;

  g_string_append (line, line->len > 0 ? " \"" : "\"");
  for (const char *at = word; *at != '\0'; at++) {
    for (guint i = 0; *at == '"' && i <= backslashes; i++)
      g_string_append_c (line, '\\');
    g_string_append_c (line, *at);
    backslashes = *at == '\\' ? backslashes + 1 : 0;
  }
  for (guint i = 0; i < backslashes; i++)
    g_string_append_c (line, '\\');
  g_string_append_c (line, '"');
}

GStrv
gs_process_split_command (const char *text, GError **error)
{
  g_autofree gunichar2 *wide = widen (text);
  int n_words;
  gunichar2 **wide_words = CommandLineToArgvW (wide, &n_words);

  if (wide_words == NULL) {
    fail (error);
    return NULL;
  }

  GStrv words = g_new0 (char *, n_words + 1);

  for (int i = 0; i < n_words; i++)
    words[i] = g_utf16_to_utf8 (wide_words[i], -1, NULL, NULL, NULL);
  LocalFree (wide_words);
  return words;
}

/* Windows hands a batch file to cmd.exe, for which no quoting keeps these characters plain text. */
static gboolean
check_words (char **argv, GError **error)
{
  g_autofree char *program = g_ascii_strdown (argv[0], -1);

  if (!g_str_has_suffix (program, ".bat") && !g_str_has_suffix (program, ".cmd"))
    return TRUE;
  for (char **word = argv; *word != NULL; word++) {
    if (strpbrk (*word, "\"%\r\n") != NULL) {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("“%s” cannot be passed to a batch file unchanged"), *word);
      return FALSE;
    }
  }
  return TRUE;
}

GsProcess *
gs_process_new (const GsProcessSetup *setup, GError **error)
{
  if (!setup->trusted) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("Windows has no sandbox that Gridsmith can use."));
    return NULL;
  }
  if (!check_words (setup->argv, error))
    return NULL;

  GsProcess *self = g_new0 (GsProcess, 1);
  GString *line = g_string_new (NULL);
  g_autofree char *input_name = g_uuid_string_random ();

  for (char **word = setup->argv; *word != NULL; word++)
    append_quoted (line, *word);
  self->command_line = g_string_free (line, FALSE);
  self->directory = g_strdup (setup->directory);
  self->input_path = g_build_filename (setup->folder, input_name, NULL);
  self->memory_cap = setup->address_space;
  self->environment = g_array_new (TRUE, TRUE, sizeof (gunichar2));
  for (char **entry = setup->envp; *entry != NULL; entry++) {
    g_autofree gunichar2 *wide = widen (*entry);

    if (wide != NULL)
      g_array_append_vals (self->environment, wide, wcslen (wide) + 1);
  }
  return self;
}

static void
close_run (GsProcess *self)
{
  close_handles (&self->job, 1);
  close_handles (&self->child, 1);
  close_handles (self->streams, N_STREAMS);
}

void
gs_process_free (GsProcess *self)
{
  close_run (self);
  g_unlink (self->input_path);
  g_free (self->command_line);
  g_free (self->directory);
  g_free (self->input_path);
  g_array_unref (self->environment);
  g_free (self);
}

/* This and the next two leave the cause of a failure in GetLastError(). */
static gboolean
open_streams (GsProcess *self, const char *input, HANDLE *theirs)
{
  g_autofree gunichar2 *path = widen (self->input_path);
  HANDLE file = CreateFileW (path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, NULL,
                             CREATE_ALWAYS, FILE_ATTRIBUTE_TEMPORARY, NULL);
  DWORD written;

  if (file == INVALID_HANDLE_VALUE)
    return FALSE;
  self->streams[STREAM_INPUT] = file;

  /* A duplicate shares its position with the original, which shows whether it was read. */
  return WriteFile (file, input, strlen (input), &written, NULL) &&
         SetFilePointer (file, 0, NULL, FILE_BEGIN) == 0 &&
         DuplicateHandle (GetCurrentProcess (), file, GetCurrentProcess (), &theirs[STREAM_INPUT],
                          FILE_GENERIC_READ, FALSE, 0) &&
         CreatePipe (&self->streams[STREAM_OUTPUT], &theirs[STREAM_OUTPUT], NULL, PIPE_SIZE) &&
         CreatePipe (&self->streams[STREAM_ERRORS], &theirs[STREAM_ERRORS], NULL, PIPE_SIZE);
}

static gboolean
open_job (GsProcess *self)
{
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
    .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                        JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                        (self->memory_cap > 0 ? JOB_OBJECT_LIMIT_JOB_MEMORY : 0),
    .JobMemoryLimit = self->memory_cap,
  };

  self->job = CreateJobObjectW (NULL, NULL);
  return self->job != NULL && SetInformationJobObject (self->job, JobObjectExtendedLimitInformation,
                                                       &limits, sizeof limits);
}

/* The command starts suspended, so that it is in the job before it can start anything. It gets a
 * hidden console, without which each program that it starts would open a window. */
static gboolean
spawn (GsProcess *self, HANDLE *streams)
{
  const DWORD flags = CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT |
                      EXTENDED_STARTUPINFO_PRESENT;
  g_autofree gunichar2 *command_line = widen (self->command_line);
  g_autofree gunichar2 *directory = widen (self->directory);
  STARTUPINFOEXW startup = { .StartupInfo = { .cb = sizeof startup,
                                              .dwFlags = STARTF_USESTDHANDLES,
                                              .hStdInput = streams[STREAM_INPUT],
                                              .hStdOutput = streams[STREAM_OUTPUT],
                                              .hStdError = streams[STREAM_ERRORS] } };
  PROCESS_INFORMATION child;
  SIZE_T size = 0;

  /* Other threads start commands too, and each must inherit only its own streams. */
  InitializeProcThreadAttributeList (NULL, 1, 0, &size);
  startup.lpAttributeList = g_alloca (size);
  if (!InitializeProcThreadAttributeList (startup.lpAttributeList, 1, 0, &size))
    return FALSE;
  for (guint i = 0; i < N_STREAMS; i++)
    SetHandleInformation (streams[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

  gboolean created =
      UpdateProcThreadAttribute (startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                 streams, N_STREAMS * sizeof *streams, NULL, NULL) &&
      CreateProcessW (NULL, command_line, NULL, NULL, TRUE, flags, self->environment->data,
                      directory, &startup.StartupInfo, &child);
  gboolean running = created && AssignProcessToJobObject (self->job, child.hProcess) &&
                     ResumeThread (child.hThread) != (DWORD) -1;
  DWORD cause = GetLastError ();

  DeleteProcThreadAttributeList (startup.lpAttributeList);
  if (created) {
    self->child = child.hProcess;
    CloseHandle (child.hThread);
    if (!running)
      TerminateProcess (self->child, 1);
  }
  SetLastError (cause);
  return running;
}

gboolean
gs_process_start (GsProcess *self, const char *input, GError **error)
{
  HANDLE theirs[N_STREAMS] = { NULL };
  gboolean started = open_streams (self, input, theirs) && open_job (self) && spawn (self, theirs);

  if (!started) {
    fail (error);
    close_run (self);
  }
  close_handles (theirs, N_STREAMS);
  return started;
}

/* FALSE if nothing was waiting. */
static gboolean
read_some (HANDLE pipe, GString *text)
{
  char bytes[65536];
  DWORD length = 0;

  if (!PeekNamedPipe (pipe, NULL, 0, NULL, &length, NULL) || length == 0 ||
      !ReadFile (pipe, bytes, MIN (length, sizeof bytes), &length, NULL))
    return FALSE;
  g_string_append_len (text, bytes, length);
  return TRUE;
}

static gboolean
read_outputs (const GsProcess *self, GString *output, GString *errors)
{
  gboolean printed = read_some (self->streams[STREAM_OUTPUT], output);

  return read_some (self->streams[STREAM_ERRORS], errors) || printed;
}

gboolean
gs_process_wait (GsProcess *self, guint milliseconds, GString *output, GString *errors)
{
  gboolean printed = read_outputs (self, output, errors);

  return WaitForSingleObject (self->child, printed ? 0 : milliseconds) == WAIT_OBJECT_0;
}

static PROCESS_MEMORY_COUNTERS
get_memory (HANDLE process)
{
  PROCESS_MEMORY_COUNTERS counters = { 0 };

  K32GetProcessMemoryInfo (process, &counters, sizeof counters);
  return counters;
}

GsProcessUsage
gs_process_get_usage (GsProcess *self)
{
  gsize size = sizeof (JOBOBJECT_BASIC_PROCESS_ID_LIST) + MAX_LISTED_PROCESSES * sizeof (ULONG_PTR);
  g_autofree JOBOBJECT_BASIC_PROCESS_ID_LIST *list = g_malloc0 (size);
  const ULONG_PTR *ids = list->ProcessIdList;
  GsProcessUsage usage = { 0 };

  QueryInformationJobObject (self->job, JobObjectBasicProcessIdList, list, size, NULL);
  usage.processes = list->NumberOfAssignedProcesses;
  for (guint i = 0; i < list->NumberOfProcessIdsInList; i++) {
    HANDLE process = OpenProcess (PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, ids[i]);

    if (process != NULL) {
      usage.resident_bytes += get_memory (process).WorkingSetSize;
      CloseHandle (process);
    }
  }
  return usage;
}

/* Ending takes a moment, and until it is over the processes' files cannot be deleted. */
static void
end_job (HANDLE job)
{
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account;

  TerminateJobObject (job, 1);
  for (guint i = 0; i < MAX_WAITS_FOR_THE_END; i++) {
    if (!QueryInformationJobObject (job, JobObjectBasicAccountingInformation, &account,
                                    sizeof account, NULL) ||
        account.ActiveProcesses == 0)
      break;
    Sleep (1);
  }
}

/* A process that dies of an exception exits with its code. The system's errors start with 0xC; a
 * main() that returns -1 does not. */
static gboolean
is_exception (DWORD code)
{
  return code >> 28 == 0xC || code == STATUS_BREAKPOINT;
}

gboolean
gs_process_finish (GsProcess *self, GString *output, GString *errors, GsProcessExit *result,
                   GError **error)
{
  DWORD code = 0;

  result->peak_bytes = get_memory (self->child).PeakWorkingSetSize;
  end_job (self->job);
  WaitForSingleObject (self->child, INFINITE);
  GetExitCodeProcess (self->child, &code);
  while (read_outputs (self, output, errors))
    continue;

  result->crashed = is_exception (code);
  result->code = (int) code;
  result->read_input = SetFilePointer (self->streams[STREAM_INPUT], 0, NULL, FILE_CURRENT) != 0;
  close_run (self);
  if (code == STATUS_DLL_NOT_FOUND) {
    SetLastError (ERROR_DLL_NOT_FOUND);
    return fail (error);
  }
  return TRUE;
}

/* The field of a program's header that holds the size of its stack, or NULL if it has no header. In
 * a 64-bit program it is the lower half of a wider field. */
static DWORD *
find_stack_size (char *image, gsize size)
{
  gsize start = size > sizeof (IMAGE_DOS_HEADER) ? ((IMAGE_DOS_HEADER *) image)->e_lfanew : -1;

  if (start > size || size - start < sizeof (IMAGE_NT_HEADERS64))
    return NULL;

  IMAGE_NT_HEADERS32 *headers = (IMAGE_NT_HEADERS32 *) (image + start);

  G_STATIC_ASSERT (offsetof (IMAGE_NT_HEADERS32, OptionalHeader.SizeOfStackReserve) ==
                   offsetof (IMAGE_NT_HEADERS64, OptionalHeader.SizeOfStackReserve));
  return headers->Signature == IMAGE_NT_SIGNATURE ? &headers->OptionalHeader.SizeOfStackReserve
                                                  : NULL;
}

/* Compilers give a program 1 or 2 MiB, and each has its own option for more. */
gboolean
gs_process_enlarge_stack (const char *executable, GError **error)
{
  g_autofree char *image = NULL;
  gsize size;

  if (!g_file_get_contents (executable, &image, &size, error))
    return FALSE;

  DWORD *stack_size = find_stack_size (image, size);

  if (stack_size == NULL)
    return TRUE;
  *stack_size = GS_PROCESS_STACK_SIZE;
  return g_file_set_contents (executable, image, size, error);
}

guint64
gs_process_get_stack_size (const char *executable)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (executable, FALSE, NULL);
  const DWORD *stack_size = file != NULL ? find_stack_size (g_mapped_file_get_contents (file),
                                                            g_mapped_file_get_length (file))
                                         : NULL;

  return stack_size != NULL ? *stack_size : USUAL_STACK_SIZE;
}

static const char *
name_exception (DWORD code)
{
  switch (code) {
  case STATUS_ACCESS_VIOLATION:
    return _ ("access violation");
  case STATUS_STACK_OVERFLOW:
    return _ ("stack overflow");
  case STATUS_INTEGER_DIVIDE_BY_ZERO:
    return _ ("division by zero");
  default:
    return _ ("unhandled exception");
  }
}

char *
gs_process_describe_crash (int code)
{
  return g_strdup_printf (_ ("The program crashed with code 0x%1$08X (%2$s)."), (guint) code,
                          name_exception (code));
}

gboolean
gs_process_is_memory_fault (int code)
{
  return (DWORD) code == STATUS_ACCESS_VIOLATION || (DWORD) code == STATUS_STACK_OVERFLOW;
}
