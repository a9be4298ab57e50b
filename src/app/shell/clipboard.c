#include "app/shell/clipboard.h"

#include "app/shell/opening.h"
#include "lib/formats/judge-text.h"
#include "lib/model/commands.h"

#include <glib/gi18n.h>

/* GDK cannot serialise this type, so only our own process ever sees it on the clipboard. */
typedef GsBoard GsBlock;

static GType gs_block_get_type (void);
G_DEFINE_BOXED_TYPE (GsBlock, gs_block, gs_board_ref, gs_board_unref)

static GdkClipboard *
get_clipboard (GsWindow *window)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (window));
}

void
gs_clipboard_copy_board (GsWindow *window)
{
  g_autofree char *text = gs_judge_text_write (gs_editor_get_board (gs_window_get_editor (window)));

  gdk_clipboard_set_text (get_clipboard (window), text);
  gs_window_show_toast (window, _ ("Copied the board as judge text"));
}

void
gs_clipboard_copy_selection (GsWindow *window)
{
  GsWorkspace *workspace = gs_window_get_workspace (window);
  g_autoptr (GsBoard) block =
      gs_board_crop (gs_workspace_get_board (workspace), gs_workspace_get_target (workspace));
  g_autofree char *text = gs_judge_text_write (block);
  GdkContentProvider *forms[] = {
    gdk_content_provider_new_typed (gs_block_get_type (), block),
    gdk_content_provider_new_typed (G_TYPE_STRING, text),
  };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

  gdk_clipboard_set_content (get_clipboard (window), content);
}

static GsBoard *
read_block (GdkClipboard *clipboard)
{
  GdkContentProvider *content = gdk_clipboard_get_content (clipboard);
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, gs_block_get_type ());
  if (content == NULL || !gdk_content_provider_get_value (content, &value, NULL))
    return NULL;
  return g_value_dup_boxed (&value);
}

static void
paste_block (GsWorkspace *workspace, const GsBoard *block)
{
  const GsInteraction *state = gs_workspace_get_state (workspace);
  GsRect place = { state->cursor.row, state->cursor.column, (int) block->rows,
                   (int) block->columns };
  g_autoptr (GsBoard) after = gs_board_copy (gs_workspace_get_board (workspace));

  if (state->mode == GS_MODE_ATTEMPT) {
    gs_workspace_say (workspace, _ ("Leave My Attempt to change the board"));
    return;
  }
  gs_board_stamp (after, block, place.row, place.column);
  gs_editor_set_cells (gs_workspace_get_editor (workspace), GS_OWN_STEP, after);
  gs_workspace_select (workspace, place);
  if (state->selection.rows < place.rows || state->selection.columns < place.columns)
    gs_workspace_say (workspace, _ ("Part of the block did not fit on the board"));
}

void
gs_clipboard_paste (GsWindow *window)
{
  GsWorkspace *workspace = gs_window_get_workspace (window);
  g_autoptr (GsBoard) block = read_block (get_clipboard (window));

  if (block != NULL && block->kind == gs_workspace_get_kind (workspace))
    paste_block (workspace, block);
  else
    gs_open_clipboard (window);
}
