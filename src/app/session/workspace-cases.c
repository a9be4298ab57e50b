#include "app/session/workspace-cases.h"

#include "lib/model/commands.h"

#include <glib/gi18n.h>

gboolean
gs_workspace_find_unsolved_case (GsWorkspace *self, guint *index)
{
  GsEditor *editor = gs_workspace_get_editor (self);
  const GsDocument *document = gs_editor_get_document (editor);

  for (guint i = 0; i < document->cases->len; i++) {
    *index = (gs_editor_get_current (editor) + i) % document->cases->len;

    const GsCase *item = gs_document_get_case (document, *index);

    if (!gs_board_is_blank (item->board) &&
        !gs_game_has_solved (gs_workspace_get_game (self), item->board, item->rules))
      return TRUE;
  }
  return FALSE;
}

static guint
hash_problem (gconstpointer item)
{
  return gs_board_hash (((const GsCase *) item)->board);
}

static gboolean
is_same_problem (gconstpointer a, gconstpointer b)
{
  const GsCase *first = a;
  const GsCase *second = b;

  return gs_rules_equal (first->rules, second->rules) &&
         gs_board_equal (first->board, second->board);
}

gboolean
gs_workspace_add_cases (GsWorkspace *self, const GPtrArray *cases)
{
  GsEditor *editor = gs_workspace_get_editor (self);
  const GsDocument *document = gs_editor_get_document (editor);
  g_autoptr (GHashTable) known = g_hash_table_new (hash_problem, is_same_problem);
  g_autoptr (GPtrArray) added = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  gpointer twin = NULL;

  for (guint i = 0; i < document->cases->len && !gs_document_is_blank (document); i++)
    g_hash_table_insert (known, gs_document_get_case (document, i), GUINT_TO_POINTER (i));
  for (guint i = 0; i < cases->len; i++) {
    if (!g_hash_table_lookup_extended (known, cases->pdata[i], NULL, &twin)) {
      g_hash_table_add (known, cases->pdata[i]);
      g_ptr_array_add (added, cases->pdata[i]);
    }
  }

  if (added->len == 0) {
    gs_editor_set_current (editor, GPOINTER_TO_UINT (twin));
    gs_workspace_say (self, ngettext ("The document already has this board",
                                      "The document already has these boards", cases->len));
  } else if (gs_editor_append_cases (editor, added, &error)) {
    g_autofree char *text =
        g_strdup_printf (ngettext ("Added %u case", "Added %u cases", added->len), added->len);

    gs_workspace_say (self, text);
  } else {
    gs_workspace_say (self, error->message);
  }
  return error == NULL;
}
