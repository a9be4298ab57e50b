/* What a program has to ask of the system, or tell it, as it starts. */
#pragma once

#include <glib.h>

/* Makes the system report a failure to the program, where it would end it or show a dialog. */
void gs_startup_prepare (void);

/* The arguments of main(), in GLib's encoding for file names. */
GStrv gs_startup_dup_arguments (char **argv);

/* The path of the running program, or NULL if the system does not tell. */
char *gs_startup_dup_program_path (void);

/* Tells gettext that the translations of @domain are in @folder. */
void gs_startup_bind_translations (const char *domain, const char *folder);

/* Makes the size of a new window fit the screen, on a system that does not do so itself. Returns
 * whether it was too large. */
gboolean gs_startup_shrink_to_screen (int *width, int *height);
