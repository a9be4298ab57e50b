/* A board exactly as a judge feeds it to a program. */
#pragma once

#include "lib/model/document.h"

void gs_judge_text_append (GString *text, const GsBoard *board);
char *gs_judge_text_write (const GsBoard *board);

/* Every case, with an empty line between them. */
GBytes *gs_judge_text_write_all (const GsDocument *document);
