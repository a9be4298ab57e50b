/* The files opened or saved last, newest first, kept in the settings. A remote file is kept as
 * its URI. */
#pragma once

#include <gio/gio.h>

#define GS_RECENT_CHANGED "changed::recent-files"

char **gs_recent_get_paths (GSettings *settings);
void gs_recent_add (GSettings *settings, GFile *file);
void gs_recent_remove (GSettings *settings, GFile *file);

/* A menu of win.open-recent items that follows the settings. */
GMenuModel *gs_recent_menu_new (GSettings *settings);
