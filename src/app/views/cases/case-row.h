/* One case in the list: its thumbnail, name and answer. It can be dragged to another's place. */
#pragma once

#include "app/session/case-answers.h"

#include <gtk/gtk.h>

#define GS_TYPE_CASE_ROW (gs_case_row_get_type ())
G_DECLARE_FINAL_TYPE (GsCaseRow, gs_case_row, GS, CASE_ROW, GtkBox)

/* Both return the row's accessible name, or NULL if nothing changed. */
char *gs_case_row_show (GsCaseRow *self, const GsCase *shown, guint index,
                        const GsCaseAnswer *answer);

/* For a player, with no name, answer or overlay. */
char *gs_case_row_show_puzzle (GsCaseRow *self, const GsCase *shown, guint index,
                               GsDifficulty difficulty, gboolean solved);

/* Selects the row alone, unless it is one of the selected rows already. */
void gs_case_row_select (GsCaseRow *self);
