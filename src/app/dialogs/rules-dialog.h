/* The rules of every puzzle, each with a solved board. */
#pragma once

#include "lib/model/document.h"

#include <adwaita.h>

#define GS_TYPE_RULES_DIALOG (gs_rules_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsRulesDialog, gs_rules_dialog, GS, RULES_DIALOG, AdwWindow)

void gs_show_rules_dialog (GtkWindow *parent, GsKind first_shown);
