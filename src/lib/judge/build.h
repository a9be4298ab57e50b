/* Turning a source into a command: the steps that the languages share. */
#pragma once

#include "lib/judge/runner.h"

/* The message of a GS_BUILD_ERROR is what the compiler said. */
#define GS_BUILD_ERROR (gs_build_error_quark ())

GQuark gs_build_error_quark (void);

#define GS_WORDS(...) ((const char *[]){ __VA_ARGS__, NULL })

/* What Gridsmith puts up with in a source, and a judge may not. */
typedef enum {
  GS_LENIENCY_JAVA_PACKAGE = 1 << 0,
  GS_LENIENCY_JAVA_CLASS = 1 << 1, /* the main class is not Main */
  GS_LENIENCY_CXX_AS_C = 1 << 2,
  GS_LENIENCY_CXX20 = 1 << 3,
} GsLeniency;

typedef struct {
  /* The folder and the trust are given, and a language fills in the rest. */
  GsLaunch *launch;

  const char *name; /* of the user's file, to show */
  const char *source;
  const char *home; /* the folder of the user's file */
  GCancellable *cancellable;

  /* A language may set these for its tools; see GsLaunch. */
  const char *const *variables;
  const char *cache;

  /* Results, for the caller to free. */
  char *copy_name; /* of the source in the folder */
  char *warnings;  /* NULL, or what the compiler said of a source that it built */
  GsLeniency leniencies;
  gboolean is_native;
} GsBuild;

/* The path of the first of @names that is installed. The error names Debian's @package. */
char *gs_find_tool (const char **names, const char *language, const char *package, GError **error);

/* A file in the build's folder. */
char *gs_build_dup_path (const GsBuild *self, const char *name);
gboolean gs_build_write (const GsBuild *self, const char *name, const char *text, GError **error);

/* A name of our own keeps the user's from reading as an option, or from hiding a library. */
gboolean gs_build_write_copy (GsBuild *self, const char *name, const char *text, GError **error);

/* Runs a tool in the build's folder. @output, which may be NULL, receives what it printed. */
gboolean gs_build_run_tool (GsBuild *self, const char **argv, char **output, GError **error);

/* Makes the launch start @path, followed by any flags that it needs and by @arguments. */
void gs_launch_set_command (GsLaunch *self, const char *path, const char **arguments);

/* Makes @messages speak of the user's file @name, not of our copy in @folder. */
void gs_restore_source_name (char **messages, const char *folder, const char *copy_name,
                             const char *name);
