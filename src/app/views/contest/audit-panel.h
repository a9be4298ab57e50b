/* In the Checks panel: which mistakes the document's cases would let through. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_AUDIT_PANEL (gs_audit_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsAuditPanel, gs_audit_panel, GS, AUDIT_PANEL, GtkBox)

GtkWidget *gs_audit_panel_new (GsWorkspace *workspace);
