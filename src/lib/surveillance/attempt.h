/* Solving Surveillance by hand. An attempt is a layout that a person chose. */
#pragma once

#include "lib/surveillance/layout.h"

/* A layout for @board in which the cameras that @earlier also has keep their facings.
 * @earlier may be NULL, or be for a board of another size. */
GsLayout *gs_attempt_carry_over (const GsLayout *earlier, const GsBoard *board);

/* With the camera on @cell turned clockwise, or NULL if there is none. */
GsLayout *gs_attempt_turn (const GsLayout *attempt, guint cell);

/* With one camera, whose cell goes to @turned_cell, facing as it does in @best; so hint after hint
 * ends in a best layout. NULL if the attempt is as good as @best already. */
GsLayout *gs_attempt_hint (const GsLayout *attempt, const GsLayout *best, guint *turned_cell);
