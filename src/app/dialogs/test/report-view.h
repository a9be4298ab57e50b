/* What a test found: the board with its overlay, beside what was expected and what came. */
#pragma once

#include "app/session/workspace.h"
#include "lib/judge/report.h"

#include <adwaita.h>

#define GS_TYPE_REPORT_VIEW (gs_report_view_get_type ())
G_DECLARE_FINAL_TYPE (GsReportView, gs_report_view, GS, REPORT_VIEW, GtkBox)

/* @solution is that of gs_report_get_board(), with its extras; NULL if there is no board. */
void gs_report_view_show (GsReportView *self, const GsReport *report, const GsSolution *solution);
