#include "lib/packs/icpc.h"
#include "lib/princesses/rules.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The number of polyominoes of n cells is close to SCALE * GROWTH^n / n. */
#define POLYOMINO_SCALE 0.317
#define POLYOMINO_GROWTH 4.063

/* The solution visits every connected set of up to K seats. Those are no more than all the sets
 * of seats, nor than a polyomino of each shape at each seat. */
static gboolean
check_solvable (const GsBoard *board, GsRules rules, GError **error)
{
  guint seats = gs_board_count (board, "SY");
  double shapes = 0;

  for (guint n = 1; n <= gs_group_size (rules); n++)
    shapes += POLYOMINO_SCALE * pow (POLYOMINO_GROWTH, n) / n;
  if (MIN (seats * shapes, exp2 (seats)) <= GS_ICPC_MAX_STEPS)
    return TRUE;
  g_set_error (
      error, GS_ERROR, GS_ERROR_INVALID,
      _ ("The package’s bundled solution lists every group, and a %1$u × %2$u board has too many for K = %3$u. Make either smaller, or choose another format."),
      board->rows, board->columns, gs_group_size (rules));
  return FALSE;
}

static void
fill_in (const GsDocument *document, GHashTable *values)
{
  guint side = gs_puzzle_get (document->kind)->contest_side;
  gboolean has_sizes = FALSE;
  gboolean has_gaps = FALSE;

  for (guint i = 0; i < document->cases->len; i++) {
    const GsBoard *board = gs_document_get_case (document, i)->board;

    has_sizes |= board->rows != side || board->columns != side;
    has_gaps |= gs_board_count (board, ".") > 0;
  }
  gs_icpc_set_number (values, "GROUP_SIZE", gs_group_size (gs_document_get_rules (document, 0)));
  gs_icpc_set_number (values, "MIN_S", gs_min_s (gs_document_get_rules (document, 0)));
  gs_icpc_set_number (values, "HAS_SIZES", has_sizes);
  gs_icpc_set_number (values, "HAS_GAPS", has_gaps);
}

const GsIcpcPuzzle gs_princesses_icpc = { check_solvable, fill_in };
