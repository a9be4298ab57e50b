/* Where the programs find their files: in the build folder, beside themselves wherever they have
 * been moved, or else under the prefix that they were built for. */
#pragma once

#include <glib.h>

/* The first call of each main(). It adopts the user's locale, which the library itself never does,
 * finds the translations, and sets up the libraries that a download brings along. */
void gs_install_start_program (void);

/* In a download, points the library that owns @domain to the translations that came along. Call it
 * once that library has started, since it names a folder of its own then. */
void gs_install_bind_library_translations (const char *domain);

/* The folder of the compiled settings schema. */
char *gs_install_dup_schema_folder (void);
