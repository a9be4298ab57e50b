/* Files for a test, in an empty folder of its own. */
#pragma once

#include <gio/gio.h>

/* Like g_test_add_func(), but the folder exists while @test runs, and is the user's state folder.
 */
void scratch_add_test (const char *path, GTestFunc test);

const char *scratch_folder (void);

/* Makes the folders that lead to @name. */
char *scratch_path (const char *name);
void scratch_write (const char *name, const char *contents);
