#include "lib/platform/console.h"

#include <errno.h>
#include <gio/gunixinputstream.h>
#include <unistd.h>

void
gs_console_prepare (void)
{
}

gboolean
gs_console_is_terminal (FILE *stream)
{
  return isatty (fileno (stream));
}

gboolean
gs_console_is_closed_pipe (int code)
{
  return code == EPIPE;
}

GInputStream *
gs_console_open_input (void)
{
  return g_unix_input_stream_new (STDIN_FILENO, FALSE);
}

const char *
gs_console_get_end_key (void)
{
  return "Ctrl+D";
}

void
gs_console_expand_wildcards (const char *word, GStrvBuilder *paths)
{
  g_strv_builder_add (paths, word);
}
