/* The errors a user can cause. Cancellation is GIO's G_IO_ERROR_CANCELLED. */
#pragma once

#include <gio/gio.h>

#define GS_ERROR (gs_error_quark ())

typedef enum {
  GS_ERROR_INVALID,      /* input that cannot be understood, or a request that makes no sense */
  GS_ERROR_TOO_LARGE,    /* past one of the limits in model/limits.h */
  GS_ERROR_TIME_LIMIT,   /* the budget's deadline passed */
  GS_ERROR_MEMORY_LIMIT, /* the work needs more memory than the budget allows */
  GS_ERROR_OUT_OF_REACH, /* no method could finish in any reasonable time */
  GS_ERROR_IMPOSSIBLE,   /* proven not to exist */
} GsError;

GQuark gs_error_quark (void);
