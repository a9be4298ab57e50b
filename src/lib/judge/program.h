/* A user's solution, made ready to run in a temporary folder that goes when it is freed. */
#pragma once

#include "lib/judge/build.h"

typedef struct {
  GsLaunch launch;
  gboolean is_native; /* compiled to machine code */
  char *name;         /* to show */

  /* These are NULL or 0 for a command. */
  char *source;   /* as UTF-8 with plain line ends */
  char *warnings; /* from the compiler, if it gave any */
  GsLeniency leniencies;

  /* Private. */
  char *folder;
  char *copy_name;
} GsProgram;

/* Builds the source at @path with the user's toolchain, or takes an executable as it is. Unless the
 * program is @trusted, both it and its compiler are contained. */
GsProgram *gs_program_new_from_file (const char *path, gboolean trusted, GCancellable *cancellable,
                                     GError **error);

/* Relative paths in the command mean what they do in the current folder. */
GsProgram *gs_program_new_from_command (const char *const *argv, gboolean trusted, GError **error);

void gs_program_free (GsProgram *self);

/* Slow is not wrong, so this is generous. */
double gs_program_get_default_time_limit (const GsProgram *self);

/* Makes messages that speak of our copy of the source speak of the user's file. */
void gs_program_restore_name (const GsProgram *self, char **messages);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsProgram, gs_program_free)
