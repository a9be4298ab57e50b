/* Putting off Ctrl+C until a command has cleaned up. */
#pragma once

#include <gio/gio.h>

/* From now on Ctrl+C, a request to end, or closing the terminal cancels the returned object instead
 * of ending the program. The object is borrowed, and lasts as long as the program. */
GCancellable *gs_interrupt_catch (void);

/* If an interruption was caught, ends the program the way it would have, so that the shell knows.
 */
void gs_interrupt_resume (void);
