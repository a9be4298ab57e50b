/* The answer in one line, for where the answer card is not on show. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_ANSWER_LINE (gs_answer_line_get_type ())
G_DECLARE_FINAL_TYPE (GsAnswerLine, gs_answer_line, GS, ANSWER_LINE, AdwBin)

GtkWidget *gs_answer_line_new (GsWorkspace *workspace);
