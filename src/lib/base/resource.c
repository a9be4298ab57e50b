#include "lib/base/resource.h"

GBytes *
gs_resource_read (GsResourceFunc get_resource, const char *path)
{
  /* GLib sets all resources up at the first use of any. Meanwhile get_resource() gives other
   * threads NULL, whereas a search of all resources waits. */
  g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
  return g_resource_lookup_data (get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}
