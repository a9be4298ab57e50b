/* What all windows share: the scheduler, the settings and the app.* actions. */
#pragma once

#include "lib/solve/scheduler.h"

#include <adwaita.h>

#define GS_RESOURCE_PATH "/app/gridsmith/Gridsmith/"

#define GS_TYPE_APPLICATION (gs_application_get_type ())
G_DECLARE_FINAL_TYPE (GsApplication, gs_application, GS, APPLICATION, AdwApplication)

GsApplication *gs_application_new (void);
GsScheduler *gs_application_get_scheduler (GsApplication *self);
GSettings *gs_application_get_settings (GsApplication *self);
