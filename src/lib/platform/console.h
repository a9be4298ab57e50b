/* The standard streams of the command line, and the terminal behind them. */
#pragma once

#include <gio/gio.h>
#include <stdio.h>

/* Makes the standard streams carry bytes unchanged, and a terminal understand UTF-8 and ANSI
 * escapes until the program ends. A terminal may then hold back standard error until a flush. */
void gs_console_prepare (void);

/* Whether a person reads @stream, or types into it. If an output is, it takes ANSI escapes. */
gboolean gs_console_is_terminal (FILE *stream);

/* Whether a write that failed with the errno @code did so because the pipe's reader is gone. */
gboolean gs_console_is_closed_pipe (int code);

/* Standard input, which closing the stream leaves open. */
GInputStream *gs_console_open_input (void);

/* The keys that end typed input, such as "Ctrl+D". */
const char *gs_console_get_end_key (void);

/* Adds to @paths the files that the argument @word stands for. Where the shell does not expand *
 * and ?, this does. A pattern that matches nothing stays as it is. */
void gs_console_expand_wildcards (const char *word, GStrvBuilder *paths);
