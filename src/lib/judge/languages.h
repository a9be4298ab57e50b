/* How each language is built and started. The flags are those usual on judges. */
#pragma once

#include "lib/judge/build.h"

typedef struct {
  const char *extensions[6];
  const char *pattern; /* a regular expression that tells its sources from those of later ones */
  gboolean (*build) (GsBuild *build, GError **error);
} GsLanguage;

/* Ends with one that has no build function. */
const GsLanguage *gs_languages_get (void);

/* NULL if there is no telling. */
const GsLanguage *gs_language_for_name (const char *path);
const GsLanguage *gs_language_for_source (const char *source);
