#include "app/widgets/chooser.h"

#include "lib/base/signals.h"

#define CHOOSER_KEY "gs-chooser"
#define CHOSEN_KEY "gs-chosen"

char **
gs_files_dup_paths (GFile *const *files, guint n_files)
{
  char **paths = g_new0 (char *, n_files + 1);

  for (guint i = 0; i < n_files; i++) {
    paths[i] = g_file_get_path (files[i]);
    if (paths[i] == NULL)
      paths[i] = g_file_get_uri (files[i]);
  }
  return paths;
}

static void
respond (gpointer owner, int response, GtkNativeDialog *chooser)
{
  GsChosenFunc chosen = g_object_get_data (G_OBJECT (chooser), CHOSEN_KEY);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  if (response == GTK_RESPONSE_ACCEPT) {
    g_autoptr (GListModel) list = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (chooser));

    for (guint i = 0; i < g_list_model_get_n_items (list); i++)
      g_ptr_array_add (files, g_list_model_get_item (list, i));
  }

  g_auto (GStrv) paths = gs_files_dup_paths ((GFile *const *) files->pdata, files->len);

  g_object_set_data (owner, CHOOSER_KEY, NULL);
  chosen (owner, paths);
}

void
gs_chooser_run (GtkFileChooserNative *chooser, gpointer owner, GsChosenFunc chosen)
{
  GtkNativeDialog *dialog = GTK_NATIVE_DIALOG (chooser);

  g_object_set_data_full (owner, CHOOSER_KEY, chooser, g_object_unref);
  g_object_set_data (G_OBJECT (chooser), CHOSEN_KEY, chosen);
  gs_follow (chooser, "response", respond, owner);
  gtk_native_dialog_set_modal (dialog, TRUE);
  gtk_native_dialog_show (dialog);
}

void
gs_chooser_add_filter (GtkFileChooserNative *chooser, const char *name, const char *const *suffixes)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  if (suffixes == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  for (; suffixes != NULL && *suffixes != NULL; suffixes++)
    gtk_file_filter_add_suffix (filter, *suffixes);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
}

void
gs_chooser_start_beside (GtkFileChooserNative *chooser, const char *path)
{
  g_autofree char *folder_path = path != NULL ? g_path_get_dirname (path) : NULL;

  if (folder_path != NULL && g_file_test (folder_path, G_FILE_TEST_IS_DIR)) {
    g_autoptr (GFile) folder = g_file_new_for_path (folder_path);

    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  }
}
