/* Whether the case on show keeps to the contest limits, and differs from the others. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_CHECKS (gs_checks_get_type ())
G_DECLARE_FINAL_TYPE (GsChecks, gs_checks, GS, CHECKS, GtkBox)

GtkWidget *gs_checks_new (GsWorkspace *workspace);
