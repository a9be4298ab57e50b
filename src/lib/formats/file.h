/* Reading and removing files through GIO, so that remote and portal files work too. These calls
 * block. */
#pragma once

#include "lib/formats/read-error.h"

/* The file that a word on the command line names. Only a word with "://" in it can be a URI, so
 * that "case:1.txt" stays the name of a file. */
GFile *gs_file_new_for_argument (const char *argument);

/* The other way round: a path for a local file, and a URI for any other. */
char *gs_file_dup_argument (GFile *file);

/* The file that @file leads to through any symbolic links. It need not exist. */
GFile *gs_file_follow_links (GFile *file);

/* A random name in @folder, for something that will be moved into place. */
GFile *gs_file_new_hidden_child (GFile *folder);

/* Reads to the end, but refuses to go past @limit bytes. @expected is a guess at the size. */
GBytes *gs_read_stream (GInputStream *stream, gsize expected, gsize limit,
                        GCancellable *cancellable, GError **error);

/* The message of its error is the cause alone, without the name of the file. */
GBytes *gs_read_file (GFile *file, gsize limit, GCancellable *cancellable, GError **error);

/* Removes a file, or a folder and all that is in it, as far as it can. It follows no link, and
 * opens up folders that have been made read-only. */
void gs_remove_tree (GFile *file);

/* A string that all the names of one file have in common, through symbolic and hard links alike.
 * It changes when the file does. NULL if there is no such file. */
char *gs_file_dup_identity (GFile *file);

/* Whether @a and @b are the same name, or two names of one file. */
gboolean gs_file_is_same (GFile *a, GFile *b);

/* The end of a message from GIO, such as "Permission denied". The rest names the call that failed
 * and its file, which may be a temporary one. */
const char *gs_io_error_get_cause (const GError *error);
