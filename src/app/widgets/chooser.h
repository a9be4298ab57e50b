/* Asking for files. */
#pragma once

#include <gtk/gtk.h>

/* Shows @chooser, and takes it. The widget @owner is the source object of @callback. */
void gs_chooser_run_async (GtkFileChooserNative *chooser, gpointer owner,
                           GAsyncReadyCallback callback, gpointer user_data);

/* The chosen paths. NULL if the user cancelled, or if the owner's window closed first. */
char **gs_chooser_run_finish (GAsyncResult *result);

/* @suffixes are without their dots, and NULL means any file. */
void gs_chooser_add_filter (GtkFileChooserNative *chooser, const char *name,
                            const char *const *suffixes);

/* Starts in the folder of @path. FALSE if @path is NULL, or its folder has gone. */
gboolean gs_chooser_start_beside (GtkFileChooserNative *chooser, const char *path);

/* The paths of the GFiles in @files. One that has no path is given as its URI, so
 * gs_file_new_for_argument() leads back to each. */
char **gs_files_dup_paths (GFile *const *files, guint n_files);
