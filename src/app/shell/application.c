#include "app/shell/application.h"

#include "app/shell/dialog-actions.h"
#include "app/shell/file-actions.h"
#include "app/shell/keys.h"
#include "app/shell/opening.h"
#include "app/widgets/chooser.h"
#include "app/widgets/wrapping.h"
#include "config.h"
#include "lib/base/install.h"
#include "lib/platform/interrupt.h"

#include <glib/gi18n.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#define PLAY_HINT "play"

struct _GsApplication {
  AdwApplication parent_instance;

  GsSessionList *sessions;
};

/* One start of the program, which may have been handed over by another process. */
typedef struct {
  GsOpener opener;
  char **paths;
} Launch;

G_DEFINE_FINAL_TYPE (GsApplication, gs_application, ADW_TYPE_APPLICATION)

/* Also finds the schema in the build folder, and in a prefix that XDG_DATA_DIRS does not list. */
static GSettings *
open_settings (void)
{
  g_autofree char *folder = gs_install_dup_schema_folder ();
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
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

/* Shutting down writes the drafts, and asks no questions that nobody is there to answer. */
static gboolean
interrupted (GCancellable *cancellable, gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_REMOVE;
}

static void
prepare_for_logout (GsApplication *self)
{
  gs_session_list_flush_drafts (self->sessions);
}

static void
watch_for_the_end (GsApplication *self)
{
  g_autoptr (GSource) source = g_cancellable_source_new (gs_interrupt_catch ());

  g_source_set_callback (source, G_SOURCE_FUNC (interrupted), self, NULL);
  g_source_attach (source, NULL);
  g_signal_connect (self, "query-end", G_CALLBACK (prepare_for_logout), NULL);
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
  gs_install_bind_library_translations ("gtk40");
  gs_install_bind_library_translations ("libadwaita");
  keep_freed_images ();
  gs_labels_keep_words_whole ();
  g_set_application_name ("Gridsmith");
  gtk_window_set_default_icon_name (GS_APP_ID);

  g_autoptr (GSettings) settings = open_settings ();

  self->sessions = gs_session_list_new (settings);
  watch_for_the_end (self);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

static void
finish_launch (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Launch *launch = data;
  g_auto (GStrv) paths = launch->paths;
  GsOpener opener = launch->opener;
  g_autoptr (GPtrArray) failures = NULL;
  g_autoptr (GPtrArray) recovered =
      gs_session_list_recover_finish (opener.sessions, result, &failures);

  for (guint i = 0; i < recovered->len; i++) {
    GsWindow *window = gs_window_new (opener.application, opener.sessions);

    gs_window_show_session (window, recovered->pdata[i]);
    gs_window_show_toast (window, _ ("Recovered unsaved changes"));
  }
  for (guint i = 0; i < failures->len; i++) {
    GtkWindow *window = GTK_WINDOW (gs_window_new (opener.application, opener.sessions));

    gtk_window_present (window);
    gs_show_refusal (window, _ ("Could Not Recover a Draft"), failures->pdata[i]);
  }
  if (paths[0] != NULL)
    gs_open_paths (opener, paths);
  else if (recovered->len + failures->len == 0)
    gtk_window_present (GTK_WINDOW (gs_window_new (opener.application, opener.sessions)));
  g_application_release (G_APPLICATION (opener.application));
}

/* Drafts come first, so that a file with a draft opens with its unsaved changes. */
static void
launch (GsApplication *self, GFile **files, int n_files, GsView view)
{
  Launch launch = { { GTK_APPLICATION (self), self->sessions, NULL, view },
                    gs_files_dup_paths (files, n_files) };

  g_application_hold (G_APPLICATION (self));
  gs_session_list_recover_async (self->sessions, finish_launch, g_memdup2 (&launch, sizeof launch));
}

static void
gs_application_activate (GApplication *application)
{
  launch (GS_APPLICATION (application), NULL, 0, GS_VIEW_DESIGN);
}

static void
gs_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  launch (GS_APPLICATION (application), files, n_files,
          g_str_equal (hint, PLAY_HINT) ? GS_VIEW_PLAY : GS_VIEW_DESIGN);
}

static void
gs_application_window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (gs_application_parent_class)->window_added (application, window);
  if (GS_IS_WINDOW (window)) {
    gs_file_actions_install (GS_WINDOW (window));
    gs_dialog_actions_install (GS_WINDOW (window));
    gs_keys_install (GS_WINDOW (window));
  }
}

static void
gs_application_shutdown (GApplication *application)
{
  GsApplication *self = GS_APPLICATION (application);

  /* No worker may outlive main(). */
  gs_session_list_shut_down (self->sessions);
  g_clear_object (&self->sessions);
  G_APPLICATION_CLASS (gs_application_parent_class)->shutdown (application);
  gs_interrupt_resume ();
}

/* The hint goes with the file to an editor that is running already. */
static gboolean
open_to_play (GApplication *application, const char *argument)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argument);
  g_autoptr (GError) error = NULL;

  if (!g_application_register (application, NULL, &error)) {
    g_printerr ("gridsmith: %s\n", error->message);
    return FALSE;
  }
  g_application_open (application, &file, 1, PLAY_HINT);
  return TRUE;
}

static int
gs_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  const char *argument;

  if (g_variant_dict_lookup (options, "play", "^&ay", &argument))
    return open_to_play (application, argument) ? EXIT_SUCCESS : EXIT_FAILURE;
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("gridsmith %s\n", GS_VERSION);
  return EXIT_SUCCESS;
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
  GTK_APPLICATION_CLASS (klass)->window_added = gs_application_window_added;
}

static void
gs_application_init (GsApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Print the version and exit"), NULL);
  g_application_add_main_option (G_APPLICATION (self), "play", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_FILENAME, _ ("Open FILE in the Play view"), "FILE");
}

GsApplication *
gs_application_new (void)
{
  return g_object_new (GS_TYPE_APPLICATION, "application-id", GS_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "register-session", TRUE, NULL);
}

GsSessionList *
gs_application_get_sessions (GsApplication *self)
{
  return self->sessions;
}
