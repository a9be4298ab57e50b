/* A user's solution, made ready to run in a temporary folder that goes when it is freed. */
#pragma once

#include "lib/judge/runner.h"

/* The message of a GS_BUILD_ERROR is what the compiler said. */
#define GS_BUILD_ERROR (gs_build_error_quark ())

GQuark gs_build_error_quark (void);

typedef struct {
  GsLaunch launch;
  gboolean is_native; /* compiled to machine code */
  char *name;         /* to show */
  char *source;       /* as UTF-8 with plain line ends; NULL for a command */

  /* Private. */
  char *folder;
  char *copy_name; /* of the source in the folder */
} GsProgram;

/* Builds the source at @path with the user's toolchain. An executable is taken as a command. */
GsProgram *gs_program_new_from_file (const char *path, GCancellable *cancellable, GError **error);

/* It runs in the current directory, so that relative paths mean what the user meant. */
GsProgram *gs_program_new_from_command (const char *const *argv, GError **error);

void gs_program_free (GsProgram *self);

/* Slow is not wrong, so this is generous. */
double gs_program_get_default_time_limit (const GsProgram *self);

/* Makes messages that speak of our copy of the source speak of the user's file. */
void gs_program_restore_name (const GsProgram *self, char **messages);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsProgram, gs_program_free)
