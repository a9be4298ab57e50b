/* Feeds a GtkListView or GtkGridView from a count alone. Its items carry nothing: a row is filled
 * from its position when it comes into use, so a million rows cost no more than a hundred. */
#pragma once

#include <gtk/gtk.h>

#define GS_TYPE_LAZY_LIST (gs_lazy_list_get_type ())
G_DECLARE_FINAL_TYPE (GsLazyList, gs_lazy_list, GS, LAZY_LIST, GObject)

typedef struct {
  GtkWidget *(*new_row) (gpointer owner);

  /* Returns the row's accessible name, or NULL to keep the one it has. */
  char *(*fill_row) (gpointer owner, GtkWidget *row, guint position);

  /* The user selected a row. */
  void (*chosen) (gpointer owner, guint position);

  /* Instead of that, in a list where several can be selected: their guint positions, in order. */
  void (*several_chosen) (gpointer owner, const GArray *positions);
} GsLazyListType;

/* Becomes the model of @view, which owns it. */
GsLazyList *gs_lazy_list_attach (GtkWidget *view, const GsLazyListType *type, gpointer owner);

/* Sets the number of rows, and fills those in use again. */
void gs_lazy_list_reload (GsLazyList *self, guint n_rows);
void gs_lazy_list_refill (GsLazyList *self, guint position);

/* Selects a row and scrolls to it; GTK_INVALID_LIST_POSITION selects none. */
void gs_lazy_list_select (GsLazyList *self, guint position);

/* Selects these guint positions, and scrolls to @shown if that is another than before. */
void gs_lazy_list_select_several (GsLazyList *self, const GArray *positions, guint shown);
