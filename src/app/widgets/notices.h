/* Telling the user about files. Everything here takes plain text. */
#pragma once

#include <adwaita.h>

/* A bar above the document that stays until it is closed, and does not get in the way of work. */
#define GS_TYPE_NOTICE_BAR (gs_notice_bar_get_type ())
G_DECLARE_FINAL_TYPE (GsNoticeBar, gs_notice_bar, GS, NOTICE_BAR, AdwBin)

/* Shows the first notice, and offers a list when there are more. */
void gs_notice_bar_add (GsNoticeBar *self, const char *text);
void gs_notice_bar_add_warning (GsNoticeBar *self, const GError *warning);
void gs_notice_bar_clear (GsNoticeBar *self);

/* A dialog with the cause, its place, and the offending line if it is known. */
void gs_show_refusal (GtkWindow *parent, const char *heading, const GError *refusal);
