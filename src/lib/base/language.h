/* Start-up for the programs. The library itself never changes the locale. */
#pragma once

/* A path below the build folder if this program is running from there, or NULL. */
char *gs_find_in_build_folder (const char *path);

/* Adopts the user's locale and finds the translations, installed or not. */
void gs_language_init (void);
