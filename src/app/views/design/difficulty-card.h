/* How hard the board is for a person, with Explain and Make Unique. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_DIFFICULTY_CARD (gs_difficulty_card_get_type ())
G_DECLARE_FINAL_TYPE (GsDifficultyCard, gs_difficulty_card, GS, DIFFICULTY_CARD, GtkBox)

GtkWidget *gs_difficulty_card_new (GsWorkspace *workspace);
