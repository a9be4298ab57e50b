/* A workspace on some boards, with no window. */
#pragma once

#include "app/session/drag.h"
#include "support/boards.h"

/* Like g_test_add_func(), but the user's state folder is a temporary one, and is empty at the start
 * of each test. G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks in GLib 2.74. */
void add_test (const char *path, GTestFunc test);

/* @literals has a space between the boards. */
GsWorkspace *open_workspace (GsKind kind, const char *literals);

/* Waits for all background work. */
void settle (GsWorkspace *workspace);

/* Presses on the first of @n_points points, moves through the rest, and lets go. */
void drag (GsWorkspace *workspace, GsPress press, const GsPoint *points, guint n_points);
void click (GsWorkspace *workspace, GsPress press, int row, int column);
