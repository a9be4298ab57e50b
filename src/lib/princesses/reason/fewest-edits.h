/* Reaching a design's goal with as few changed cells as possible. */
#pragma once

#include "lib/princesses/reason/design.h"

typedef enum {
  GS_EDITS_FOUND,
  GS_EDITS_IMPOSSIBLE, /* every allowed edit was tried */
  GS_EDITS_NOT_FOUND,
} GsEditsOutcome;

/* Tries every board with the allowed edits, within @effort, and leaves one that meets the goal. */
GsEditsOutcome gs_seat_design_try_all (GsSeatDesign *design, guint64 effort);

/* Appends to @boards up to @max_boards different ones that meet the goal and have the fewest
 * changes that it can find. Those are proven to be the fewest when they are few. Taking a seat away
 * puts a board outside the contest limits, so that is done only to save changes or where nothing
 * else works; such boards then come first, with up to @max_boards of the others after them.
 *
 * @new_values are those that a cell may take besides GS_NO_SEAT. The design's search holds the
 * error, if the budget ran out. */
GsEditsOutcome gs_seat_design_find_fewest (GsSeatDesign *design, const char *new_values,
                                           guint max_boards, GPtrArray *boards);
