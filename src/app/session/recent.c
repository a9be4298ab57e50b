#include "app/session/recent.h"

#include "lib/base/signals.h"
#include "lib/formats/file.h"

#define KEY "recent-files"
#define MAX_RECENT 8

/* Paths are bytes, which need not be UTF-8. */
char **
gs_recent_get_paths (GSettings *settings)
{
  g_autoptr (GVariant) paths = g_settings_get_value (settings, KEY);

  return g_variant_dup_bytestring_array (paths, NULL);
}

static void
update (GSettings *settings, GFile *file, gboolean keep)
{
  g_autofree char *path = gs_file_dup_argument (file);
  g_auto (GStrv) old = gs_recent_get_paths (settings);
  const char *paths[MAX_RECENT] = { path };
  guint n_paths = keep ? 1 : 0;

  for (guint i = 0; old[i] != NULL && n_paths < MAX_RECENT; i++) {
    if (!g_str_equal (old[i], path))
      paths[n_paths++] = old[i];
  }
  g_settings_set_value (settings, KEY, g_variant_new_bytestring_array (paths, n_paths));
}

void
gs_recent_add (GSettings *settings, GFile *file)
{
  update (settings, file, TRUE);
}

void
gs_recent_remove (GSettings *settings, GFile *file)
{
  update (settings, file, FALSE);
}

static void
fill_menu (GMenu *menu, const char *key, GSettings *settings)
{
  g_auto (GStrv) paths = gs_recent_get_paths (settings);

  g_menu_remove_all (menu);
  for (guint i = 0; paths[i] != NULL; i++) {
    g_autofree char *name = g_filename_display_basename (paths[i]);
    g_autoptr (GString) label = g_string_new (name);

    /* One underscore would mark a mnemonic. */
    g_string_replace (label, "_", "__", 0);

    g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);

    g_menu_item_set_action_and_target (item, "win.open-recent", "^ay", paths[i]);
    g_menu_append_item (menu, item);
  }
}

GMenuModel *
gs_recent_menu_new (GSettings *settings)
{
  GMenu *menu = g_menu_new ();

  gs_follow (settings, GS_RECENT_CHANGED, fill_menu, menu);
  fill_menu (menu, KEY, settings);
  return G_MENU_MODEL (menu);
}
