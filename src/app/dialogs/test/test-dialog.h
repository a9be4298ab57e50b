/* Test a Solution: choose a program, run it, and see the smallest board that it fails on. */
#pragma once

#include "app/shell/window.h"

#define GS_TYPE_TEST_DIALOG (gs_test_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsTestDialog, gs_test_dialog, GS, TEST_DIALOG, AdwWindow)

/* A document keeps its dialog, so the program and the last result are there when it reopens. */
void gs_show_test_dialog (GsWindow *window);
