/* A setter's own wrong solution in the audit. It is not saved with the document, and it runs once
 * when added and then only on a click. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_WRONG_SOLUTION (gs_wrong_solution_get_type ())
G_DECLARE_FINAL_TYPE (GsWrongSolution, gs_wrong_solution, GS, WRONG_SOLUTION, AdwBin)

GtkWidget *gs_wrong_solution_new (GsWorkspace *workspace, const char *path);
