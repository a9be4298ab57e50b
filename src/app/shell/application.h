/* What all windows share: the sessions and the app.* actions. */
#pragma once

#include "app/session/session-list.h"

#include <adwaita.h>

#define GS_TYPE_APPLICATION (gs_application_get_type ())
G_DECLARE_FINAL_TYPE (GsApplication, gs_application, GS, APPLICATION, AdwApplication)

GsApplication *gs_application_new (void);

/* NULL until the application is registered. */
GsSessionList *gs_application_get_sessions (GsApplication *self);
