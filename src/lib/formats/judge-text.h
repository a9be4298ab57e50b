/* A board exactly as a judge feeds it to a program. */
#pragma once

#include "lib/model/board.h"

void gs_judge_text_append (GString *text, const GsBoard *board);
char *gs_judge_text_write (const GsBoard *board);
