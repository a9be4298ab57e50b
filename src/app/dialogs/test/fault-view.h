/* What a test found: the board with its overlay, beside what was expected and what came. */
#pragma once

#include "app/session/workspace.h"
#include "lib/judge/report.h"

#include <adwaita.h>

#define GS_TYPE_FAULT_VIEW (gs_fault_view_get_type ())
G_DECLARE_FINAL_TYPE (GsFaultView, gs_fault_view, GS, FAULT_VIEW, GtkBox)

/* @solution is that of the failing board, with its extras; NULL for a compile error. */
void gs_fault_view_show (GsFaultView *self, const GsReport *report, const GsSolution *solution);
