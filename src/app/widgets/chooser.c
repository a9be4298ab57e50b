#include "app/widgets/chooser.h"

#include "lib/formats/file.h"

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
complete (GTask *task, char **paths)
{
  GtkNativeDialog *chooser = g_task_get_task_data (task);

  g_signal_handlers_disconnect_by_data (chooser, task);
  g_signal_handlers_disconnect_by_data (g_task_get_source_object (task), task);
  gtk_native_dialog_destroy (chooser);
  g_task_return_pointer (task, paths, (GDestroyNotify) g_strfreev);
  g_object_unref (task);
}

static void
respond (GTask *task, int response, GtkFileChooser *chooser)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  if (response == GTK_RESPONSE_ACCEPT) {
    g_autoptr (GListModel) list = gtk_file_chooser_get_files (chooser);

    for (guint i = 0; i < g_list_model_get_n_items (list); i++)
      g_ptr_array_add (files, g_list_model_get_item (list, i));
  }
  complete (task,
            files->len > 0 ? gs_files_dup_paths ((GFile *const *) files->pdata, files->len) : NULL);
}

static void
owner_closed (GTask *task)
{
  complete (task, NULL);
}

void
gs_chooser_run_async (GtkFileChooserNative *chooser, gpointer owner, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  GTask *task = g_task_new (owner, NULL, callback, user_data);

  g_task_set_task_data (task, chooser, g_object_unref);
  g_signal_connect_swapped (chooser, "response", G_CALLBACK (respond), task);
  g_signal_connect_swapped (owner, "unrealize", G_CALLBACK (owner_closed), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

char **
gs_chooser_run_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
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

gboolean
gs_chooser_start_beside (GtkFileChooserNative *chooser, const char *path)
{
  g_autoptr (GFile) file = path != NULL ? gs_file_new_for_argument (path) : NULL;
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;

  /* Asking a server whether its folder is still there could hang the window. */
  if (folder == NULL || (g_file_is_native (folder) && !g_file_query_exists (folder, NULL)))
    return FALSE;
  gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  return TRUE;
}
