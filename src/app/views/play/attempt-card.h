/* How an attempt by hand is going, with one button. Emits "clicked". */
#pragma once

#include <adwaita.h>

#define GS_TYPE_ATTEMPT_CARD (gs_attempt_card_get_type ())
G_DECLARE_FINAL_TYPE (GsAttemptCard, gs_attempt_card, GS, ATTEMPT_CARD, GtkBox)

void gs_attempt_card_set_button (GsAttemptCard *self, const char *label, gboolean sensitive);
void gs_attempt_card_show (GsAttemptCard *self, const char *verdict, const char *remark,
                           gboolean succeeded);
