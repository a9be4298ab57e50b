/* Ties a window's document to the disk: its origin, its draft, and the state of saving it. */
#pragma once

#include "app/session/draft.h"
#include "app/shell/window.h"
#include "app/widgets/notices.h"

typedef struct {
  GsNoticeBar *notices;
  GsDraft *draft; /* NULL until the window is given a document through gs_storage_show() */

  gboolean busy;       /* saving, or asking about it */
  gboolean closing;    /* the window closes once the document is saved */
  char *target;        /* the path being saved to, while busy */
  gboolean save_again; /* Save was asked for while busy */
} GsStorage;

void gs_storage_attach (GsWindow *window, GsNoticeBar *notices);
GsStorage *gs_storage_get (GsWindow *window);

/* Never NULL. */
const GsOrigin *gs_storage_get_origin (GsWindow *window);
void gs_storage_set_origin (GsWindow *window, const GsOrigin *origin);

/* Replaces the document of @window, dropping the old one's draft. Takes @recovered; both it and
 * @origin may be NULL. */
void gs_storage_show (GsWindow *window, GsEditor *editor, const GsOrigin *origin,
                      GsDraftFile *recovered);

/* Whether @window shows nothing that anyone could miss. */
gboolean gs_storage_is_vacant (GsWindow *window);

/* The window whose Save writes to @path, or NULL. */
GsWindow *gs_storage_find_window (GtkApplication *application, const char *path);

/* The paths that Save writes to in the windows besides @window. */
char **gs_storage_dup_other_files (GsWindow *window);

static inline GSettings *
gs_storage_get_settings (void)
{
  return gs_application_get_settings (GS_APPLICATION (g_application_get_default ()));
}
