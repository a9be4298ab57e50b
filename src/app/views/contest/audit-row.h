/* One mistake or wrong solution in the audit. Emits "activated" and "dismissed" for its buttons. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_AUDIT_ROW (gs_audit_row_get_type ())
G_DECLARE_FINAL_TYPE (GsAuditRow, gs_audit_row, GS, AUDIT_ROW, GtkBox)

typedef enum {
  GS_AUDIT_UNKNOWN, /* offers to run */
  GS_AUDIT_BUSY,    /* offers to stop */
  GS_AUDIT_MISSED,  /* offers to add a case */
  GS_AUDIT_CAUGHT,
} GsAuditState;

GsAuditRow *gs_audit_row_new (const char *title, gboolean can_dismiss);

/* @detail may be NULL. */
void gs_audit_row_show (GsAuditRow *self, GsAuditState state, const char *detail);
void gs_audit_row_show_caught (GsAuditRow *self, const GsDocument *document, guint index);
GsAuditState gs_audit_row_get_state (GsAuditRow *self);
