#include "app/shell/application.h"

#include "app/shell/recovery.h"
#include "app/widgets/chooser.h"
#include "app/widgets/wrapping.h"
#include "config.h"
#include "lib/base/language.h"

#include <glib/gi18n.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

struct _GsApplication {
  AdwApplication parent_instance;

  GsScheduler *scheduler;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (GsApplication, gs_application, ADW_TYPE_APPLICATION)

/* Also finds the schema in the build folder, and in a prefix that XDG_DATA_DIRS does not list. */
static GSettings *
open_settings (void)
{
  g_autofree char *uninstalled = gs_find_in_build_folder ("data");
  g_autoptr (GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory (
      uninstalled != NULL ? uninstalled : GS_SCHEMA_DIR, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, GS_APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (GS_APP_ID);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (gtk_application_get_active_window (self), "application-name", "Gridsmith",
                         "application-icon", GS_APP_ID, "version", GS_VERSION, "developer-name",
                         _ ("The Gridsmith developers"), "comments",
                         _ ("Paint a puzzle and see its answer as you paint"), "license-type",
                         GTK_LICENSE_MIT_X11, NULL);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

/* Every frame allocates and frees images as large as the window. Left to itself, glibc returns
 * them to the kernel each time, and faulting them in again takes half of the frame. */
static void
keep_freed_images (void)
{
#ifdef __GLIBC__
  mallopt (M_MMAP_THRESHOLD, 32 << 20);
  mallopt (M_TRIM_THRESHOLD, 32 << 20);
#endif
}

static void
gs_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "about", .activate = show_about },
    { .name = "quit", .activate = quit },
  };
  GsApplication *self = GS_APPLICATION (application);

  G_APPLICATION_CLASS (gs_application_parent_class)->startup (application);
  keep_freed_images ();
  gs_labels_keep_words_whole ();
  g_set_application_name ("Gridsmith");
  gtk_window_set_default_icon_name (GS_APP_ID);
  self->scheduler = gs_scheduler_new ();
  self->settings = open_settings ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

static void
gs_application_activate (GApplication *application)
{
  gs_recover_and_open ((char *[]){ NULL });
}

static void
gs_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_auto (GStrv) paths = gs_files_dup_paths (files, n_files);

  gs_recover_and_open (paths);
}

static void
gs_application_shutdown (GApplication *application)
{
  GsApplication *self = GS_APPLICATION (application);

  /* No worker may outlive main(). */
  gs_scheduler_cancel_all (self->scheduler);
  gs_scheduler_drain (self->scheduler);
  g_clear_object (&self->scheduler);
  g_clear_object (&self->settings);
  G_APPLICATION_CLASS (gs_application_parent_class)->shutdown (application);
}

static int
gs_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("gridsmith %s\n", GS_VERSION);
  return 0;
}

static void
gs_application_class_init (GsApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = gs_application_startup;
  application_class->activate = gs_application_activate;
  application_class->open = gs_application_open;
  application_class->shutdown = gs_application_shutdown;
  application_class->handle_local_options = gs_application_handle_local_options;
}

static void
gs_application_init (GsApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Print the version and exit"), NULL);
}

GsApplication *
gs_application_new (void)
{
  return g_object_new (GS_TYPE_APPLICATION, "application-id", GS_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

GsScheduler *
gs_application_get_scheduler (GsApplication *self)
{
  return self->scheduler;
}

GSettings *
gs_application_get_settings (GsApplication *self)
{
  return self->settings;
}
