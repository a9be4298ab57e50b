#include "lib/platform/environment.h"

static GStrv original; /* NULL while nothing has been changed */

static void
set_variable (const char *group, const char *name, const char *value)
{
  const char *old = g_getenv (name);
  g_autofree char *longer = NULL;

  if (g_str_equal (group, "Append") && old != NULL && *old != '\0')
    value = longer = g_strconcat (old, G_SEARCHPATH_SEPARATOR_S, value, NULL);
  g_setenv (name, value, !g_str_equal (group, "Default"));
}

void
gs_environment_load (const char *path, const char *top)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    return;

  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  original = g_get_environ ();
  for (char **group = groups; *group != NULL; group++) {
    g_auto (GStrv) names = g_key_file_get_keys (file, *group, NULL, NULL);

    for (char **name = names; *name != NULL; name++) {
      g_autofree char *written = g_key_file_get_value (file, *group, *name, NULL);
      g_autoptr (GString) value = g_string_new (written);

      g_string_replace (value, "${top}", top, 0);
      set_variable (*group, *name, value->str);
    }
  }
}

GStrv
gs_environment_dup_original (void)
{
  return original != NULL ? g_strdupv (original) : g_get_environ ();
}
