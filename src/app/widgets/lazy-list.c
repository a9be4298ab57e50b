#include "app/widgets/lazy-list.h"

#include "app/widgets/helpers.h"
#include "lib/base/signals.h"

struct _GsLazyList {
  GObject parent_instance;

  const GsLazyListType *type;
  gpointer owner;
  GtkWidget *view;
  GtkSingleSelection *selection;
  guint n_rows;
  GPtrArray *in_use;   /* of GtkListItem */
  guint scroll_frames; /* left in which to scroll to the selection */
  gboolean updating;   /* a change of the selection is not the user's */
};

static GType
gs_lazy_list_get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
gs_lazy_list_get_n_items (GListModel *model)
{
  return GS_LAZY_LIST (model)->n_rows;
}

static gpointer
gs_lazy_list_get_item (GListModel *model, guint position)
{
  return position < GS_LAZY_LIST (model)->n_rows ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = gs_lazy_list_get_item_type;
  interface->get_n_items = gs_lazy_list_get_n_items;
  interface->get_item = gs_lazy_list_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GsLazyList, gs_lazy_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
fill (GsLazyList *self, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  guint position = gtk_list_item_get_position (item);
  g_autofree char *name =
      position < self->n_rows ? self->type->fill_row (self->owner, row, position) : NULL;

  /* The focus goes to the widget that GTK wraps around ours. */
  if (name != NULL && gtk_widget_get_parent (row) != NULL)
    gs_widget_set_accessible_name (gtk_widget_get_parent (row), name);
}

static void
set_up (GsLazyList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, self->type->new_row (self->owner));
}

static void
bind (GsLazyList *self, GtkListItem *item)
{
  g_ptr_array_add (self->in_use, item);
  fill (self, item);
}

static void
unbind (GsLazyList *self, GtkListItem *item)
{
  g_ptr_array_remove (self->in_use, item);
}

static void
selection_changed (GsLazyList *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (!self->updating && position != GTK_INVALID_LIST_POSITION)
    self->type->chosen (self->owner, position);
}

void
gs_lazy_list_reload (GsLazyList *self, guint n_rows)
{
  guint kept = MIN (self->n_rows, n_rows);
  guint removed = self->n_rows - kept;

  /* Only the end ever changes. For any other change GTK would search every new item. */
  self->n_rows = n_rows;
  self->updating = TRUE;
  if (removed > 0 || n_rows > kept)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, removed, n_rows - kept);
  self->updating = FALSE;
  for (guint i = 0; i < self->in_use->len; i++)
    fill (self, self->in_use->pdata[i]);
}

void
gs_lazy_list_refill (GsLazyList *self, guint position)
{
  for (guint i = 0; i < self->in_use->len; i++) {
    if (gtk_list_item_get_position (self->in_use->pdata[i]) == position)
      fill (self, self->in_use->pdata[i]);
  }
}

static gboolean
scroll_to_selection (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  GsLazyList *self = data;
  guint position = gtk_single_selection_get_selected (self->selection);

  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (view, "list.scroll-to-item", "u", position);
  return --self->scroll_frames > 0;
}

void
gs_lazy_list_select (GsLazyList *self, guint position)
{
  if (position >= self->n_rows)
    position = GTK_INVALID_LIST_POSITION;
  if (position == gtk_single_selection_get_selected (self->selection))
    return;

  self->updating = TRUE;
  gtk_single_selection_set_selected (self->selection, position);
  self->updating = FALSE;

  /* A new row has no height until one frame has laid it out. */
  if (self->scroll_frames == 0)
    gtk_widget_add_tick_callback (self->view, scroll_to_selection, self, NULL);
  self->scroll_frames = 2;
}

static void
gs_lazy_list_finalize (GObject *object)
{
  g_ptr_array_unref (GS_LAZY_LIST (object)->in_use);
  G_OBJECT_CLASS (gs_lazy_list_parent_class)->finalize (object);
}

static void
gs_lazy_list_class_init (GsLazyListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_lazy_list_finalize;
}

static void
gs_lazy_list_init (GsLazyList *self)
{
  self->in_use = g_ptr_array_new ();
}

GsLazyList *
gs_lazy_list_attach (GtkWidget *view, const GsLazyListType *type, gpointer owner)
{
  GsLazyList *self = g_object_new (GS_TYPE_LAZY_LIST, NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSingleSelection) selection = gtk_single_selection_new (G_LIST_MODEL (self));

  self->type = type;
  self->owner = owner;
  self->view = view;
  self->selection = selection;
  gtk_single_selection_set_autoselect (selection, FALSE);
  gtk_single_selection_set_can_unselect (selection, TRUE);
  gs_follow (selection, "selection-changed", selection_changed, self);
  gs_follow (factory, "setup", set_up, self);
  gs_follow (factory, "bind", bind, self);
  gs_follow (factory, "unbind", unbind, self);
  g_object_set (view, "factory", factory, "model", selection, NULL);
  return self;
}
