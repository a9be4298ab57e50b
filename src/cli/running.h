/* What the commands that run people's programs share. */
#pragma once

#include "lib/judge/runner.h"

#include <glib/gi18n.h>

#define GS_RUN_TIME_LIMIT_OPTION(text)                                                             \
  {                                                                                                \
    "time-limit", 0, 0, G_OPTION_ARG_STRING, text,                                                 \
        N_ ("Seconds for each run (default: 5 for machine code, otherwise 15)"), "S"               \
  }

#define GS_TRUST_OPTION(flag)                                                                      \
  {                                                                                                \
    "trust", 0, 0, G_OPTION_ARG_NONE, flag,                                                        \
        N_ ("Let the program change your files and use the network"), NULL                         \
  }

/* Adds the way out to a GS_CONTAINMENT_ERROR. */
static inline void
gs_cli_suggest_trust (GError **error)
{
  g_autoptr (GError) refusal =
      *error != NULL && (*error)->domain == GS_CONTAINMENT_ERROR ? g_steal_pointer (error) : NULL;

  if (refusal != NULL)
    g_set_error (error, refusal->domain, refusal->code, "%s\n%s", refusal->message,
                 _ ("If you trust the program, add --trust to run it anyway."));
}
