#include "session/fixture.h"

#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

GsWorkspace *
open_workspace (GsKind kind, const char *literals)
{
  g_auto (GStrv) parts = g_strsplit (literals, " ", -1);
  GsDocument *document = gs_document_new (kind);

  for (char **literal = parts; *literal != NULL; literal++) {
    g_autoptr (GsBoard) board = gs_board_new_from_literal (kind, *literal);

    gs_document_add (document, board, "");
  }

  g_autoptr (GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory (
      g_test_get_filename (G_TEST_BUILT, "..", "data", NULL), NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (source, GS_APP_ID, FALSE);
  g_autoptr (GSettingsBackend) memory = g_memory_settings_backend_new ();
  g_autoptr (GSettings) settings = g_settings_new_full (schema, memory, NULL);
  g_autoptr (GsEditor) editor = gs_editor_new (document);
  g_autoptr (GsScheduler) scheduler = gs_scheduler_new ();
  GsWorkspace *workspace = gs_workspace_new (editor, scheduler, settings);

  settle (workspace);
  return workspace;
}

void
settle (GsWorkspace *workspace)
{
  gs_scheduler_drain (gs_workspace_get_scheduler (workspace));
}

void
drag (GsWorkspace *workspace, GsPress press, const GsPoint *points, guint n_points)
{
  GsDrag stroke;

  gs_drag_begin (&stroke, workspace, points[0], press);
  for (guint i = 1; i < n_points; i++)
    gs_drag_move (&stroke, points[i]);
  gs_drag_end (&stroke);
  settle (workspace);
}

void
click (GsWorkspace *workspace, GsPress press, int row, int column)
{
  drag (workspace, press, &(GsPoint){ row, column }, 1);
}
