/* Asking for files. */
#pragma once

#include <gtk/gtk.h>

/* @paths is empty if the user cancelled. */
typedef void (*GsChosenFunc) (gpointer owner, char **paths);

/* Shows @chooser, and takes it. If the widget @owner closes first, @chosen is not called. */
void gs_chooser_run (GtkFileChooserNative *chooser, gpointer owner, GsChosenFunc chosen);

/* @suffixes are without their dots, and NULL means any file. */
void gs_chooser_add_filter (GtkFileChooserNative *chooser, const char *name,
                            const char *const *suffixes);

/* Starts in the folder of @path, if that is not NULL. */
void gs_chooser_start_beside (GtkFileChooserNative *chooser, const char *path);

/* The paths of the GFiles in @files. One that is not on this computer is given as its address,
 * which then fails to open under that name. */
char **gs_files_dup_paths (GFile *const *files, guint n_files);
