/* What a launch does. */
#pragma once

/* Reopens the drafts that a crash left behind, and then opens @paths. With neither, it shows the
 * start page. */
void gs_recover_and_open (char **paths);
