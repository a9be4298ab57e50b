/* Answers stated beside the boards. Only clear statements count, since a wrong guess would tell
 * the user that their answer differs from ours. */
#pragma once

#include "lib/formats/text/findings.h"

typedef struct GsAnswers GsAnswers;

GsAnswers *gs_answers_new (GsFindings *findings);
void gs_answers_free (GsAnswers *self);

/* Is told of each line that is no part of a board, after the boards before it have been added.
 * @scanner is just past it. */
void gs_answers_add_line (GsAnswers *self, const GsLine *line, GsScanner scanner);

/* Is told of each row, or of the last one of a board. */
void gs_answers_add_row (GsAnswers *self, const GsLine *line);

/* Is told of a board that was not read row by row. */
void gs_answers_add_board (GsAnswers *self);

/* Whether @text is words such as "Expected output". */
gboolean gs_answers_is_heading (GsSpan text);

/* Gives the boards their answers, and checks a leading count of cases. */
void gs_answers_finish (GsAnswers *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsAnswers, gs_answers_free)
