/* Shorthands for declaring and following signals. */
#pragma once

#include <glib-object.h>

static inline guint
gs_signal_new (const char *name, GType type)
{
  return g_signal_new (name, type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static inline guint
gs_signal_new_with (const char *name, GType type, GType parameter)
{
  return g_signal_new (name, type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                       parameter);
}

/* Calls @callback with the object @follower first, for as long as that lives. */
#define gs_follow(source, signal, callback, follower)                                              \
  g_signal_connect_object (source, signal, G_CALLBACK (callback), follower, G_CONNECT_SWAPPED)
