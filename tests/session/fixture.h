/* A workspace on some boards, with no window. */
#pragma once

#include "app/session/drag.h"
#include "support/boards.h"
#include "support/scratch.h"

/* @literals has a space between the boards. */
GsWorkspace *open_workspace (GsKind kind, const char *literals);

/* Waits for all background work. */
void settle (GsWorkspace *workspace);

/* Presses on the first of @n_points points, moves through the rest, and lets go. */
void drag (GsWorkspace *workspace, GsPress press, const GsPoint *points, guint n_points);
void click (GsWorkspace *workspace, GsPress press, int row, int column);
