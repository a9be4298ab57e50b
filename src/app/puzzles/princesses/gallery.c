#include "app/puzzles/princesses/gallery.h"

#include "app/widgets/board-picture.h"
#include "app/widgets/helpers.h"
#include "app/widgets/lazy-list.h"
#include "draw/princesses/overlay.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>

#define TILE_SIZE 72

/* Redrawing every tile would cost a stroke its frame rate, so a new board waits for a pause. */
#define PAUSE_MS 120

struct _GsGallery {
  GtkBox parent_instance;

  GsWorkspace *workspace;
  GsGroupBrowser *browser;
  GsLazyList *tiles;
  guint pause;

  GtkLabel *heading;
  GtkToggleButton *filter;
  GtkPopover *finder;
  GtkEditable *number;
  GtkLabel *range;
  GtkStack *pages;
  GtkLabel *status;
  GtkWidget *view;
  GtkWidget *pager;
  GtkLabel *page_label;
  GtkWidget *previous_page;
  GtkWidget *next_page;
};

G_DEFINE_FINAL_TYPE (GsGallery, gs_gallery, GTK_TYPE_BOX)

static GtkWidget *
new_tile (gpointer owner)
{
  return GTK_WIDGET (gs_board_picture_new (TILE_SIZE, TILE_SIZE, TRUE));
}

static char *
format_number (const mpz_t base, guint offset)
{
  g_auto (GsCount) number = GS_COUNT_INIT (number);

  mpz_add_ui (number, base, offset);
  return gs_count_format (number);
}

static char *
fill_tile (gpointer owner, GtkWidget *area, guint position)
{
  GsGallery *self = owner;
  GsBoardPicture *tile = GS_BOARD_PICTURE (area);
  GArray *group = gs_group_browser_look_up (self->browser, position);

  if (group == gs_seat_overlay (gs_board_picture_get_overlay (tile))->group)
    return NULL;
  if (group == NULL) {
    gs_board_picture_show (tile, NULL, NULL);
    return NULL;
  }

  g_autoptr (GsOverlay) overlay = &gs_seat_overlay_new (NULL, group)->base;

  gs_board_picture_show (tile, gs_workspace_get_board (self->workspace), overlay);

  g_autofree char *number =
      format_number (gs_group_browser_get_state (self->browser)->page_start, position + 1);

  return g_strdup_printf (_ ("Group %s"), number);
}

static void
tile_chosen (gpointer owner, guint position)
{
  GsGroupBrowser *browser = GS_GALLERY (owner)->browser;

  gs_group_browser_select (browser, gs_group_browser_get_state (browser)->page_start, position);
}

static void
show_pager (GsGallery *self, const GsBrowsing *state)
{
  g_autofree char *first = format_number (state->page_start, 1);
  g_autofree char *last = format_number (state->page_start, state->page_length);
  g_autofree char *count = gs_count_format (state->count);
  g_autofree char *page = g_strdup_printf ("%s – %s", first, last);
  g_autofree char *range = g_strdup_printf (_ ("From 1 to %s"), count);

  gtk_widget_set_visible (self->pager,
                          state->ready && mpz_cmp_ui (state->count, GS_GROUPS_PER_PAGE) > 0);
  gtk_widget_set_sensitive (self->previous_page, mpz_sgn (state->page_start) > 0);
  gtk_widget_set_sensitive (self->next_page, !g_str_equal (last, count));
  gtk_label_set_text (self->page_label, page);
  gs_label_show_text (self->range, state->ready && state->page_length > 0 ? range : NULL);
}

static void
reload (gpointer data)
{
  GsGallery *self = data;
  const GsBrowsing *state = gs_group_browser_get_state (self->browser);
  const char *status = state->error != NULL ? state->error : "";

  if (state->ready)
    status = state->filter != GS_NO_CELL ? _ ("No valid group passes through this cell")
                                         : _ ("No valid groups");
  else if (state->error == NULL &&
           gs_live_answer_get_proven (gs_workspace_get_answer (self->workspace)) != NULL)
    status = _ ("Finding the groups…");
  self->pause = 0;
  gtk_label_set_text (self->status, status);
  gtk_stack_set_visible_child_name (self->pages,
                                    state->ready && state->page_length > 0 ? "some" : "none");
  gs_widget_set_css_class (self->view, "outdated", FALSE);
  gs_lazy_list_reload (self->tiles, state->ready ? state->page_length : 0);
  gs_lazy_list_select (self->tiles, state->selected_position);
  show_pager (self, state);
}

static void
follow_browser (GsGallery *self)
{
  const GsBrowsing *state = gs_group_browser_get_state (self->browser);
  GsPoint cursor = gs_workspace_get_state (self->workspace)->cursor;
  g_autofree char *through =
      g_strdup_printf (_ ("Through row %1$d, col %2$d"), cursor.row + 1, cursor.column + 1);

  gtk_label_set_text (self->heading, state->filter != GS_NO_CELL ? through : _ ("All Groups"));
  gtk_toggle_button_set_active (self->filter, state->filter != GS_NO_CELL);
  if (!state->ready) {
    gs_widget_set_css_class (self->view, "outdated", TRUE);
    g_clear_handle_id (&self->pause, g_source_remove);
    self->pause = g_timeout_add_once (PAUSE_MS, reload, self);
  } else if (self->pause == 0) {
    reload (self);
  }
}

static void
filter_toggled (GsGallery *self)
{
  gboolean wanted = gtk_toggle_button_get_active (self->filter);

  if (wanted != gs_workspace_get_state (self->workspace)->probing)
    gs_workspace_set_probing (self->workspace, wanted);
}

static void
turn_page (GsGallery *self, GtkWidget *button)
{
  gs_group_browser_select (self->browser, gs_group_browser_get_state (self->browser)->page_start,
                           button == self->next_page ? GS_GROUPS_PER_PAGE : -GS_GROUPS_PER_PAGE);
}

static void
go_to_number (GsGallery *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->number)));
  g_auto (GsCount) number = GS_COUNT_INIT (number);
  gboolean found =
      gs_count_parse (number, text) && gs_group_browser_select (self->browser, number, -1);

  gs_widget_set_css_class (self->number, "error", !found);
  gs_widget_set_css_class (self->range, "error", !found);
  if (found)
    gtk_popover_popdown (self->finder);
}

static void
go_to_random (GsGallery *self)
{
  const GsBrowsing *state = gs_group_browser_get_state (self->browser);
  g_auto (GsCount) index = GS_COUNT_INIT (index);
  gmp_randstate_t random;

  if (!state->ready || state->page_length == 0)
    return;
  gmp_randinit_default (random);
  gmp_randseed_ui (random, g_random_int ());
  mpz_urandomm (index, random, state->count);
  gmp_randclear (random);
  gs_group_browser_select (self->browser, index, 0);
}

static void
gs_gallery_dispose (GObject *object)
{
  g_clear_handle_id (&GS_GALLERY (object)->pause, g_source_remove);
  G_OBJECT_CLASS (gs_gallery_parent_class)->dispose (object);
}

static void
gs_gallery_finalize (GObject *object)
{
  GsGallery *self = GS_GALLERY (object);

  g_clear_object (&self->browser);
  G_OBJECT_CLASS (gs_gallery_parent_class)->finalize (object);
}

static void
gs_gallery_class_init (GsGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_gallery_finalize;
  G_OBJECT_CLASS (klass)->dispose = gs_gallery_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "puzzles/princesses/gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, GsGallery, heading);
  gtk_widget_class_bind_template_child (widget_class, GsGallery, filter);
  gtk_widget_class_bind_template_child (widget_class, GsGallery, finder);
  gtk_widget_class_bind_template_child (widget_class, GsGallery, number);
  gtk_widget_class_bind_template_child (widget_class, GsGallery, range);
  gtk_widget_class_bind_template_child (widget_class, GsGallery, pages);
  gtk_widget_class_bind_template_child (widget_class, GsGallery, status);
  gtk_widget_class_bind_template_child (widget_class, GsGallery, view);
  gtk_widget_class_bind_template_child (widget_class, GsGallery, pager);
  gtk_widget_class_bind_template_child (widget_class, GsGallery, page_label);
  gtk_widget_class_bind_template_child (widget_class, GsGallery, previous_page);
  gtk_widget_class_bind_template_child (widget_class, GsGallery, next_page);
  gtk_widget_class_bind_template_callback (widget_class, filter_toggled);
  gtk_widget_class_bind_template_callback (widget_class, turn_page);
  gtk_widget_class_bind_template_callback (widget_class, go_to_number);
  gtk_widget_class_bind_template_callback (widget_class, go_to_random);
}

static void
gs_gallery_init (GsGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_gallery_new (GsWorkspace *workspace, GsGroupBrowser *browser)
{
  static const GsLazyListType tiles = { new_tile, fill_tile, .chosen = tile_chosen };
  GsGallery *self = g_object_new (GS_TYPE_GALLERY, NULL);

  self->workspace = workspace;
  self->browser = g_object_ref (browser);
  self->tiles = gs_lazy_list_attach (self->view, &tiles, self);
  gs_follow (browser, "changed", follow_browser, self);
  follow_browser (self);
  return GTK_WIDGET (self);
}
