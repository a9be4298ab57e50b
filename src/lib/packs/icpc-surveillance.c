#include "lib/packs/icpc.h"
#include "lib/surveillance/rules.h"

#include <glib/gi18n-lib.h>

/* The solution tries every layout, and each costs it about a row and a column. */
static gboolean
check_solvable (const GsBoard *board, GsRules rules, GError **error)
{
  double steps = board->rows + board->columns;

  for (guint cell = 0; cell < gs_board_area (board) && steps <= GS_ICPC_MAX_STEPS; cell++) {
    if (gs_is_camera (board->cells[cell]))
      steps *= gs_camera_n_facings (board->cells[cell] - '0');
  }
  if (steps <= GS_ICPC_MAX_STEPS)
    return TRUE;
  g_set_error (
      error, GS_ERROR, GS_ERROR_INVALID,
      _ ("The package’s bundled solution tries every layout, and these cameras (%u) have too many. Remove some, or choose another format."),
      gs_board_count (board, GS_CAMERAS));
  return FALSE;
}

static void
fill_in (const GsDocument *document, GHashTable *values)
{
  guint cameras = GS_CONTEST_CAMERAS;

  for (guint i = 0; i < document->cases->len; i++) {
    guint on_board = gs_board_count (gs_document_get_case (document, i)->board, GS_CAMERAS);

    cameras = MAX (cameras, on_board);
  }
  gs_icpc_set_number (values, "MAX_CAMERAS", cameras);
}

const GsIcpcPuzzle gs_surveillance_icpc = { check_solvable, fill_in };
