/* A report in words, translated, for the window and for the command line's standard error. */
#pragma once

#include "lib/judge/trial.h"

/* What a trial is doing, for a progress line. */
char *gs_phase_describe (GsPhase phase, guint boards_tried);

/* "Wrong answer", or "No fault found in 1,000 boards". */
char *gs_report_dup_title (const GsReport *self);

/* The sentences that say what happened, a line each. Possibly empty. */
char *gs_report_dup_summary (const GsReport *self);

/* Likewise for the mistake, if one is named, and what to do. */
char *gs_report_dup_advice (const GsReport *self);

/* Which rules the program was tested by, as a sentence; NULL if the puzzle has only one set. */
char *gs_report_dup_rules (const GsReport *self);

/* That a program with right answers is too slow for a judge, or too large; or NULL. The boards are
 * in the report's peaks. */
char *gs_report_dup_time_note (const GsReport *self);
char *gs_report_dup_memory_note (const GsReport *self);

/* What else a judge may reject, a sentence a line. Possibly empty. */
char *gs_report_dup_judge_notes (const GsReport *self);

/* What the compiler or the program printed, beyond an answer. Not translated; possibly empty. */
char *gs_report_dup_transcript (const GsReport *self);

/* The board that the title is about, or NULL. */
const GsBoard *gs_report_get_board (const GsReport *self);

/* That board, named and with a note of what went wrong. */
GsCase *gs_report_new_case (const GsReport *self);
