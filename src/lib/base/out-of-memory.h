/* What a program does when it cannot get memory. The library leaves this to its caller. */
#pragma once

/* From now on a failed allocation prints a message and ends the program with status 3, as any other
 * limit does. Call it once the language is set up, since there will be no memory to translate with.
 */
void gs_out_of_memory_install (void);
