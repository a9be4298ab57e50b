#include "app/shell/clipboard.h"

#include "lib/formats/judge-text.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

/* GDK cannot serialise this type, so only our own process ever sees it on the clipboard. */
typedef GsBoard GsBlock;

static GType gs_block_get_type (void);
G_DEFINE_BOXED_TYPE (GsBlock, gs_block, gs_board_ref, gs_board_unref)

static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

void
gs_clipboard_copy_board (GsWorkspace *workspace)
{
  g_autofree char *text = gs_judge_text_write (gs_workspace_get_board (workspace));

  gdk_clipboard_set_text (get_clipboard (), text);
  gs_workspace_say (workspace, _ ("Copied the board as judge text"));
}

void
gs_clipboard_copy_selection (GsWorkspace *workspace)
{
  g_autoptr (GsBoard) block =
      gs_board_crop (gs_workspace_get_board (workspace), gs_workspace_get_target (workspace));
  g_autofree char *text = gs_judge_text_write (block);
  GdkContentProvider *forms[] = {
    gdk_content_provider_new_typed (gs_block_get_type (), block),
    gdk_content_provider_new_typed (G_TYPE_STRING, text),
  };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

  gdk_clipboard_set_content (get_clipboard (), content);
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

gboolean
gs_clipboard_paste_block (GsWorkspace *workspace)
{
  g_autoptr (GsBoard) block = read_block (get_clipboard ());

  if (block == NULL || block->kind != gs_workspace_get_kind (workspace))
    return FALSE;
  gs_workspace_paste (workspace, block);
  return TRUE;
}
