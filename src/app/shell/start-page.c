#include "app/shell/start-page.h"

#include "app/session/recent.h"
#include "app/shell/examples.h"
#include "app/views/puzzle-view.h"
#include "app/widgets/board-picture.h"
#include "app/widgets/helpers.h"
#include "draw/painter.h"
#include "lib/base/signals.h"
#include "lib/solve/solver.h"

#include <glib/gi18n.h>

#define CARD_PICTURE_SIDE 104
#define ROW_PICTURE_SIDE 36
#define MAX_RECENT_ROWS 5

struct _GsStartPage {
  AdwBin parent_instance;

  GtkBox *cards;
  GtkWidget *recent_group;
  GtkListBox *recent;
  GtkListBox *examples;
};

G_DEFINE_FINAL_TYPE (GsStartPage, gs_start_page, ADW_TYPE_BIN)

static GtkWidget *
new_picture (int side, gboolean sketch, const GsBoard *board, const GsOverlay *overlay)
{
  GsBoardPicture *picture = gs_board_picture_new (side, side, sketch);

  gs_board_picture_show (picture, board, overlay);
  return GTK_WIDGET (picture);
}

/* The board is small enough to solve as the page is built. */
static void
add_card (GsStartPage *self, GsKind kind)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (GS_RESOURCE_PATH "shell/start-card.ui");
  g_autoptr (GsBoard) board = gs_board_new_from_literal (kind, gs_puzzle_view_get (kind)->sample);
  g_autoptr (GsSolution) answer = gs_solve (board, gs_contest_rules (board->kind), NULL);
  g_autoptr (GsSolution) solution = gs_solve_extras (answer, NULL);
  g_autoptr (GsOverlay) overlay = gs_overlay_new_for_solution (solution, TRUE);
  /* Translators: %s is the name of a puzzle. */
  g_autofree char *action = g_strdup_printf (_ ("New %s Document"), _ (gs_puzzle_get (kind)->name));
  GtkWidget *card = GTK_WIDGET (gtk_builder_get_object (builder, "card"));

  gtk_box_prepend (GTK_BOX (gtk_button_get_child (GTK_BUTTON (card))),
                   new_picture (CARD_PICTURE_SIDE, FALSE, board, overlay));
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "name")),
                      _ (gs_puzzle_get (kind)->name));
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "summary")),
                      _ (gs_puzzle_view_get (kind)->summary));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "s", gs_puzzle_get (kind)->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (card), "win.new-document");
  gs_widget_set_accessible_name (card, action);
  gtk_box_append (self->cards, card);
}

static AdwActionRow *
add_row (GtkListBox *list, const char *title, const char *subtitle, const char *action,
         GVariant *target)
{
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle, -1);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                    "title-lines", 1, "subtitle-lines", 1, "activatable", TRUE, "action-target",
                    target, "action-name", action, NULL);

  gtk_list_box_append (list, row);
  return ADW_ACTION_ROW (row);
}

static void
add_examples (GsStartPage *self)
{
  for (guint i = 0;; i++) {
    g_autoptr (GsDocument) example = gs_example_load (i);

    if (example == NULL)
      return;

    AdwActionRow *row =
        add_row (self->examples, example->title, _ (gs_puzzle_get (example->kind)->name),
                 "win.open-example", g_variant_new_uint32 (i));

    adw_action_row_add_prefix (
        row, new_picture (ROW_PICTURE_SIDE, TRUE, gs_document_get_case (example, 0)->board, NULL));
  }
}

static char *
describe_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  gsize home = strlen (g_get_home_dir ());
  gboolean in_home = g_str_has_prefix (path, g_get_home_dir ()) && G_IS_DIR_SEPARATOR (path[home]);
  g_autofree char *shortened = in_home ? g_strconcat ("~", folder + home, NULL) : NULL;

  return g_filename_display_name (in_home ? shortened : folder);
}

static void
show_recent (GsStartPage *self, const char *key, GSettings *settings)
{
  g_auto (GStrv) paths = gs_recent_get_paths (settings);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->recent, 0)) != NULL;)
    gtk_list_box_remove (self->recent, GTK_WIDGET (row));
  for (guint i = 0; i < MAX_RECENT_ROWS && paths[i] != NULL; i++) {
    g_autofree char *name = g_filename_display_basename (paths[i]);
    g_autofree char *folder = describe_folder (paths[i]);

    add_row (self->recent, name, folder, "win.open-recent", g_variant_new_bytestring (paths[i]));
  }
  gtk_widget_set_visible (self->recent_group, paths[0] != NULL);
}

static void
gs_start_page_class_init (GsStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "shell/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GsStartPage, cards);
  gtk_widget_class_bind_template_child (widget_class, GsStartPage, recent_group);
  gtk_widget_class_bind_template_child (widget_class, GsStartPage, recent);
  gtk_widget_class_bind_template_child (widget_class, GsStartPage, examples);
}

static void
gs_start_page_init (GsStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++)
    add_card (self, kind);
  add_examples (self);
}

GtkWidget *
gs_start_page_new (GSettings *settings)
{
  GsStartPage *self = g_object_new (GS_TYPE_START_PAGE, NULL);

  gs_follow (settings, GS_RECENT_CHANGED, show_recent, self);
  show_recent (self, NULL, settings);
  return GTK_WIDGET (self);
}
