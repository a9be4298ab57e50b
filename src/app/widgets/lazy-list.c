#include "app/widgets/lazy-list.h"

#include "app/widgets/helpers.h"
#include "lib/base/signals.h"

struct _GsLazyList {
  GObject parent_instance;

  const GsLazyListType *type;
  gpointer owner;
  GtkWidget *view;
  GtkSelectionModel *selection;
  guint shown; /* the selected row to keep in view */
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
  if (self->updating)
    return;

  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (guint));
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, selected, &position); more;
       more = gtk_bitset_iter_next (&iter, &position))
    g_array_append_val (positions, position);
  if (!gtk_bitset_contains (selected, self->shown))
    self->shown = gtk_bitset_get_minimum (selected);
  if (self->type->several_chosen != NULL)
    self->type->several_chosen (self->owner, positions);
  else if (positions->len > 0)
    self->type->chosen (self->owner, self->shown);
}

void
gs_lazy_list_reload (GsLazyList *self, guint n_rows)
{
  guint kept = MIN (self->n_rows, n_rows);
  guint removed = self->n_rows - kept;

  /* Only the end ever changes. For any other change GTK would search every new item. */
  self->n_rows = n_rows;
  if (self->shown >= n_rows)
    self->shown = GTK_INVALID_LIST_POSITION;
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

  if (self->shown < self->n_rows)
    gtk_widget_activate_action (view, "list.scroll-to-item", "u", self->shown);
  return --self->scroll_frames > 0;
}

static void
scroll_to (GsLazyList *self, guint position)
{
  if (position == self->shown)
    return;
  self->shown = position;

  /* A new row has no height until one frame has laid it out. */
  if (self->scroll_frames == 0)
    gtk_widget_add_tick_callback (self->view, scroll_to_selection, self, NULL);
  self->scroll_frames = 2;
}

void
gs_lazy_list_select (GsLazyList *self, guint position)
{
  if (position >= self->n_rows)
    position = GTK_INVALID_LIST_POSITION;
  self->updating = TRUE;
  gtk_single_selection_set_selected (GTK_SINGLE_SELECTION (self->selection), position);
  self->updating = FALSE;
  scroll_to (self, position);
}

void
gs_lazy_list_select_several (GsLazyList *self, const GArray *positions, guint shown)
{
  g_autoptr (GtkBitset) selected = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, self->n_rows);

  for (guint i = 0; i < positions->len; i++)
    gtk_bitset_add (selected, g_array_index (positions, guint, i));
  self->updating = TRUE;
  gtk_selection_model_set_selection (self->selection, selected, all);
  self->updating = FALSE;
  scroll_to (self, shown);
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
  g_autoptr (GsLazyList) self = g_object_new (GS_TYPE_LAZY_LIST, NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSelectionModel) selection =
      type->several_chosen != NULL ? g_object_new (GTK_TYPE_MULTI_SELECTION, "model", self, NULL)
                                   : g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE,
                                                   "can-unselect", TRUE, "model", self, NULL);

  self->type = type;
  self->owner = owner;
  self->view = view;
  self->selection = selection;
  self->shown = GTK_INVALID_LIST_POSITION;
  gs_follow (selection, "selection-changed", selection_changed, self);
  gs_follow (factory, "setup", set_up, self);
  gs_follow (factory, "bind", bind, self);
  gs_follow (factory, "unbind", unbind, self);
  g_object_set (view, "factory", factory, "model", selection, NULL);
  return self;
}
