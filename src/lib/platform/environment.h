/* The downloads bring their own libraries, which learn from environment variables where their
 * fonts, icons and modules are. The program sets those for itself alone: what it starts must not
 * get them. */
#pragma once

#include <glib.h>

/* Sets the variables in the file @path, if there is one. It is a key file with up to three groups:
 * [Set] replaces a variable, [Default] keeps one that the user has set, and [Append] adds to a list
 * of folders. In a value, ${top} stands for @top. Call this once, before there are threads. */
void gs_environment_load (const char *path, const char *top);

/* The environment without those changes, for starting another program. */
GStrv gs_environment_dup_original (void);
