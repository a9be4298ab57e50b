/* How each language is built and started. The flags are those usual on judges. */
#pragma once

#include "lib/judge/program.h"

typedef struct {
  GsProgram *program; /* has its folder and source; a build fills in the rest */
  const char *home;   /* the folder of the user's file */
  GCancellable *cancellable;
} GsBuild;

typedef struct {
  const char *extensions[6];
  const char *telltale; /* a regular expression that its sources match and others do not */
  gboolean (*build) (const GsBuild *build, GError **error);
} GsLanguage;

/* Ends with one that has no build function. */
const GsLanguage *gs_languages_get (void);

/* NULL if there is no telling. */
const GsLanguage *gs_language_for_name (const char *path);
const GsLanguage *gs_language_for_source (const char *source);

/* Adds the flags that cap the heap, if @runtime names Java or Node. These two reserve so much
 * address space that a limit on it would stop them from starting. */
void gs_add_runtime_flags (GStrvBuilder *words, const char *runtime);
