/* The answer in large digits, how far its proof has come, and the buttons that step through its
 * layouts or groups. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

/* A total that only puts another number in proportion is rounded beyond this many digits. */
#define GS_ASIDE_DIGITS 12

#define GS_TYPE_ANSWER_CARD (gs_answer_card_get_type ())
G_DECLARE_FINAL_TYPE (GsAnswerCard, gs_answer_card, GS, ANSWER_CARD, GtkBox)

GsAnswerCard *gs_answer_card_new (GsWorkspace *workspace);

/* What the answer is out of, as in "of 48 floor cells"; or NULL. */
void gs_answer_card_set_total (GsAnswerCard *self, const char *text);

/* The text between the buttons, and which of them work. */
void gs_answer_card_set_position (GsAnswerCard *self, const char *text, gboolean has_previous,
                                  gboolean has_next);
