/* Test a Solution: choose a program, run it, and see the smallest board that it fails on. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_TEST_DIALOG (gs_test_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsTestDialog, gs_test_dialog, GS, TEST_DIALOG, AdwWindow)

/* Closing only hides it, so that it can be shown again as it was. */
GtkWindow *gs_test_dialog_new (GtkWindow *window, GsWorkspace *workspace);
