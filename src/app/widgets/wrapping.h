/* Makes every label that wraps keep Korean words whole, libadwaita's own labels included. */
#pragma once

/* Call once, before any window is shown. */
void gs_labels_keep_words_whole (void);
