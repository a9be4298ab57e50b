/* Files that are built into the program. */
#pragma once

#include <gio/gio.h>

/* A function that glib-compile-resources writes. Naming it is what gets its files linked in. */
typedef GResource *(*GsResourceFunc) (void);

/* The file must exist. Any thread may call this. */
GBytes *gs_resource_read (GsResourceFunc get_resource, const char *path);
